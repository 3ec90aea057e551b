// What an author waits for: `luz build`, and the page after an edit under `luz serve`.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { newSite } from "../../cli/author/new.js";
import { readFolder, writeTogether } from "../../cli/files.js";
import { duration, judged } from "../report.js";
import { median } from "../statistics.js";

const LUZ = resolve("cli/luz.js");
const STARTER = "three-lamps";

/** @type {import("../lab.js").Section} */
export const authoring = {
  head: ["Work", "Required", "Time"],
  isOnce: true,
  async *measure(lab) {
    const env = { ...process.env, LUZ_RENDERER: lab.renderer };
    /** @type {(lessons: number, ...words: string[]) => Promise<number>} */
    const timeBuild = (lessons, ...words) =>
      inSite(lessons, async (cwd) => {
        const start = performance.now();
        await promisify(execFile)(process.execPath, [LUZ, "build", ...words], { cwd, env });
        return performance.now() - start;
      });

    const one = await timeBuild(1, "--no-posters");
    yield ["First `luz build --no-posters`, 1 lesson", "3 s", judged(duration(one), one <= 3000)];
    const five = await timeBuild(5, "--no-posters");
    yield ["The same, 5 lessons", "", duration(five)];
    const fifty = await timeBuild(50, "--no-posters");
    const ratio = `${duration(fifty)}, ${(fifty / five).toFixed(1)} times`;
    yield ["The same, 50 lessons", "10 times 5's", judged(ratio, fifty <= 10 * five)];
    yield ["First `luz build`, 1 lesson and its 3 posters", "", duration(await timeBuild(1))];

    const edit = await inSite(1, (folder) => timeEdits(lab, folder));
    const figure = judged(duration(edit), edit <= 1000);
    yield ["`luz serve`: from saving a shader to its ready player", "1 s", figure];
  },
};

/**
 * Runs `work` in a new site, whose lessons are the starter's with a shader of their own each.
 * @param {number} count
 * @param {(folder: string) => Promise<number>} work
 */
async function inSite(count, work) {
  const folder = await mkdtemp(join(tmpdir(), "luz-bench-"));
  try {
    await newSite(folder);
    const starter = [...readFolder(folder)].filter(([name]) => name.includes(STARTER));
    const ids = Array.from({ length: count }, (_, index) => `lesson-${index}`);
    for (const [index, id] of ids.entries()) {
      const renamed = (/** @type {string} */ text) =>
        text.replaceAll(STARTER, id).replace("RADIUS = 0.44", `RADIUS = 0.44${index}1`);
      await writeTogether(
        folder,
        starter.map(([name, bytes]) => [renamed(name), renamed(`${bytes}`)]),
      );
    }
    await writeFile(
      join(folder, "luz.toml"),
      ids.map((id) => `[[lessons]]\nid = "${id}"\n`),
    );
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/**
 * @param {import("../lab.js").Lab} lab
 * @param {string} folder
 */
async function timeEdits(lab, folder) {
  const server = spawn(process.execPath, [LUZ, "serve", "--port", "0"], { cwd: folder });
  const { page, close } = await lab.newTab();
  const stageIsReady = () =>
    page.$eval("#stage luz-player", (player) => /** @type {any} */ (player).ready.then(() => {}));
  try {
    const [greeting] = await once(server.stdout, "data");
    await page.goto(`${/http\S+/.exec(`${greeting}`)}lesson-0/?t=6`);
    await stageIsReady();
    const path = join(folder, "shaders/lesson-0/wall.frag");
    const shader = await readFile(path, "utf8");
    const times = [];
    for (let run = 1; run <= lab.runs; run++) {
      const reloaded = page.waitForNavigation();
      const start = performance.now();
      await writeFile(path, shader.replace("RADIUS = 0.44", `RADIUS = 0.3${run}`));
      await reloaded;
      await stageIsReady();
      times.push(performance.now() - start);
    }
    return median(times);
  } finally {
    server.kill();
    await close();
  }
}
