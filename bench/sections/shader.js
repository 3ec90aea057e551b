// What Luz adds to the time of an author's shader, and how long a heavy one holds up the page.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { writeTogether } from "../../cli/files.js";
import { serve } from "../../cli/server.js";
import { FULL_HD } from "../lab.js";
import { duration, judged } from "../report.js";

const LIGHT = `#version 300 es
precision highp float;
uniform vec2 size;
uniform float time;
out vec4 pixel;
void main() {
  float ring = 40.0 * length(gl_FragCoord.xy - 0.5 * size) / size.y - time;
  pixel = vec4(0.5 + 0.5 * cos(ring * vec3(1.0, 1.1, 1.2)), 1.0);
}`;

/** @type {import("../lab.js").Section} */
export const shader = {
  head: ["An author's shader", "Required"],
  async *measure({ open, isQuick, renderer }) {
    const heavy = (await readFile("bench/plain-prism.frag", "utf8")).replace(
      /^in vec2 fromCentre;.*/m,
      "#define fromCentre (gl_FragCoord.xy - 0.5 * size)",
    );
    const folder = await mkdtemp(join(tmpdir(), "luz-bench-"));
    await buildSite(folder, { light: LIGHT, heavy }, renderer);
    const server = await serve(join(folder, "dist"));
    const { authored, close } = await open("blank");
    try {
      await authored.load(`${server.url}luz.js`);
      const stall = await authored.longestStall("heavy", FULL_HD);
      yield ["The plain prism: longest stall", "250 ms", judged(duration(stall), stall <= 250)];
      for (const [name, lesson, code, runs] of /** @type {const} */ ([
        ["The plain prism", "heavy", heavy, 2],
        ["Two lines", "light", LIGHT, 21],
      ])) {
        const times = await authored.againstBareCanvas(lesson, code, FULL_HD, isQuick ? 1 : runs);
        const ratio = times.ours / times.bare;
        const figure = `${duration(times.ours)}, ${ratio.toFixed(2)}`;
        yield [`${name}, 1080p: time, ratio to a bare canvas`, "1.1", judged(figure, ratio <= 1.1)];
      }
    } finally {
      await close();
      await server.close();
      await rm(folder, { recursive: true });
    }
  },
};

/**
 * @param {string} folder
 * @param {Record<string, string>} shaders By lesson.
 * @param {string} renderer
 */
async function buildSite(folder, shaders, renderer) {
  const ids = Object.keys(shaders);
  /** @type {[string, string][]} */
  const files = [["luz.toml", ids.map((id) => `[[lessons]]\nid = "${id}"\n`).join("")]];
  for (const id of ids) {
    const manifest = `title = "${id}"\nshader = "shaders/${id}.frag"\nduration = 12\nuniforms.size = "resolution"\n`;
    files.push([`shaders/${id}.frag`, shaders[id]], [`content/${id}/lesson.toml`, manifest]);
  }
  await writeTogether(folder, files);
  const env = { ...process.env, LUZ_RENDERER: renderer };
  execFileSync(process.execPath, [resolve("cli/luz.js"), "build", "--no-posters"], {
    cwd: folder,
    env,
  });
}
