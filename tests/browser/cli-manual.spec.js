// An author with only the tarball, Node, Chrome and ffmpeg: the manual, to the letter, and then a
// shader of each kind.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import which from "which";
import { findChrome } from "../../cli/chrome.js";
import { serve } from "../../cli/server.js";
import { install, test } from "./cli-support.js";
import { expect, frameOf, ROOT } from "./support.js";

/** Each block of code in a manual, with the file that the sentence before it names, if any. */
function blocksOf(page) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  const blocks = text.matchAll(/(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```/gs);
  return [...blocks].map(([, file, language, code]) => ({ file, language, code }));
}

/** Options for `shell.luz` that run the installed command with no Rust within reach. */
function asAuthor(shell) {
  const folders = process.env.PATH.split(":");
  const PATH = folders.filter((folder) => !existsSync(join(folder, "cargo"))).join(":");
  return {
    ...install(shell),
    env: { PATH, LUZ_CHROME: findChrome(), LUZ_FFMPEG: which.sync("ffmpeg") },
  };
}

const pixelAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];

function expectColour(actual, expected, tolerance = 2) {
  const errors = actual.map((value, channel) => Math.abs(value - 255 * expected[channel]));
  expect(Math.max(...errors), `${actual} against ${expected}`).toBeLessThan(tolerance);
}

test("both manuals give the same files and commands", () => {
  expect(blocksOf("your-own-lesson.es.md")).toEqual(blocksOf("your-own-lesson.md"));
});

test("the manual leads to a lesson that is published, embedded and rendered", async ({
  shell,
  page,
  host,
}) => {
  const author = asAuthor(shell);
  const published = await serve(join(shell.folder, "host"));
  const address = `${published.url}optics/`;
  const blocks = blocksOf("your-own-lesson.md");
  for (const { file, language, code } of blocks) {
    if (file) shell.write(file, code);
    for (const [, line] of language === "sh" ? code.matchAll(/^npx luz (.*)/gm) : []) {
      // cli-serve.spec.js follows `luz serve`.
      if (line === "serve") continue;
      await shell.succeed(line.replace("https://example.edu/optics/", address), author);
    }
  }
  expect(shell.read("shaders/soap/soap.frag")).toEqual(shell.read("soap.frag"));
  expect(shell.files(join(shell.folder, "content/film"))).toContain("science.md");

  // At the centre the film is 300 nm thick, so the two reflections differ in phase by 4π·n·d/λ.
  const contrast = Math.exp(-((300 / 700) ** 2));
  const expected = [610, 550, 465].map(
    (nm) => (0.3 - 0.3 * contrast * Math.cos((4 * Math.PI * 1.33 * 300) / nm)) ** (1 / 2.2),
  );
  expectColour(pixelAt(PNG.sync.read(shell.read("soap.png")), 960, 540), expected, 3);
  const probe = "-v error -show_entries stream=nb_frames,height -of csv=p=0 soap.mp4".split(" ");
  expect(execFileSync("ffprobe", probe, { cwd: shell.folder }).toString().trim()).toBe("720,30");
  expect(shell.read("soap.es.vtt", "utf8")).toContain("Muy delgada");

  mkdirSync(join(shell.folder, "host"));
  symlinkSync(join(shell.folder, "dist"), join(shell.folder, "host/optics"));
  await page.goto(`${address}soap/`);
  await expect(page.locator("h1")).toContainText("A soap film");
  await expect(page.locator("#excerpt-phase")).toContainText("0.5 - 0.5 * contrast * cos(phase)");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect((await fetch(preview)).headers.get("content-type")).toBe("image/webp");

  const snippet = blocks.find(({ language }) => language === "html").code;
  const player = await host(snippet.replace("https://example.edu/optics/", address), {
    script: "",
  });
  await player.evaluate((element) => element.ready);
  expectColour((await frameOf(player, 321, 181, { thickness: 300 })).at(160, 90), expected);

  await page.goto("about:blank");
  await published.close();
  await page.goto(pathToFileURL(join(shell.folder, "dist/offline/soap.html")).href);
  const stage = page.locator("#stage luz-player");
  await stage.evaluate((element) => element.ready);
  expectColour((await frameOf(stage, 321, 181, { thickness: 300 })).at(160, 90), expected);
});

test("a shader of each kind runs unchanged, from the manifest that Luz drafts", async ({
  shell,
  page,
  mount,
}) => {
  const author = asAuthor(shell);
  const luz = (line) => shell.succeed(line, author);
  await luz("new .");
  for (const file of ["marble.frag", "rings.glsl", "polarisers.frag"]) {
    const id = file.split(".")[0];
    copyFileSync(join(import.meta.dirname, "cli-shaders", file), join(shell.folder, file));
    await luz(`add ${id} --from ${file}`);
    expect(shell.read(`shaders/${id}/${file}`)).toEqual(shell.read(file));
  }
  shell.write(
    "content/marble/code.md",
    "excerpt: shaders/marble/marble.frag#march\nes: El rayo avanza.\nen: The ray steps on.\n",
  );
  await luz("copy public --no-posters");
  expect(shell.read("public/marble/index.html", "utf8")).toContain("The ray steps on.");

  const published = await serve(join(shell.folder, "public"));
  const embed = (lesson) => mount({ lesson }, { script: `${published.url}luz.js` });

  // The marble's colour is its normal, which at the centre points at the camera.
  const view = { radius: 1, glow: 1, distance: 4, azimuth: 90, elevation: 0, t: 4 };
  const marble = await frameOf(await embed("marble"), 81, 45, view);
  expectColour(marble.at(40, 22), [1, 0.5, 0.5]);
  expectColour(marble.at(0, 0), [0, 0, 0.2]);
  expect(marble.at(40, 12)[1], "y is up").toBeGreaterThan(160);
  expect(marble.at(50, 22)[2], "seen from +x, right is -z").toBeLessThan(96);
  expect(marble.data[3], "the picture is opaque").toBe(255);

  const pointer = { "pointer-x": 0.25, "pointer-y": 0.75, t: 2 };
  const rings = await frameOf(await embed("rings"), 82, 42, pointer);
  expectColour(rings.at(20, 10), [0, 0.2, 0.2]);
  expectColour(rings.at(32, 10), [0.5 - 0.5 * Math.cos(40 * (12 / 42) ** 2), 0.2, 0.2]);
  await page.goto("about:blank");
  await published.close();

  // A parameter may have the name of one of the command's options.
  shell.replace("content/polarisers/lesson.toml", "parameters.turn", "parameters.size");
  shell.replace("content/polarisers/lesson.toml", 'turn = "turn"', 'turn = "size"');
  await luz("render polarisers --t 5 --size 16x8 --out malus.png -- --size 0,125");
  const malus = PNG.sync.read(shell.read("malus.png"));
  expectColour(pixelAt(malus, 2, 4), [1, 1, 0.5]);
  expectColour(pixelAt(malus, 12, 4), [0.5, 0.5, 0.5]);
});
