// `luz new`, `add`, `build` and `key`: what they refuse, and what they leave alone.

import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { LAMPS, test } from "./cli-support.js";
import { expect } from "./support.js";

const NO_CHROME = { env: { LUZ_CHROME: "nowhere" } };

const contentsOf = (shell, folder = "") =>
  shell
    .files(join(shell.folder, folder))
    .map((name) => [name, shell.read(join(folder, name), "hex")]);

test("new and add never replace a file, and write nothing when they refuse", async ({ shell }) => {
  shell.write(".gitignore", "mine");
  await shell.succeed("new .");
  expect(shell.read(".gitignore", "utf8")).toBe("mine");
  shell.write("wall.frag", shell.read(LAMPS.shader));
  shell.write("photo.frag", "\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }");

  const before = contentsOf(shell);
  for (const [line, message] of [
    ["new .", /already.*Nothing was written/],
    ["add three-lamps --from wall.frag", /already content\/three-lamps\/lesson.toml/],
    ["add photo --from photo.frag", /^photo.frag:2: .*textur/m],
    ["add wall --from missing.frag", /"missing.frag" is not one/],
    ["add prism --from wall.frag", /built-in/],
    ["add wall --text", /built-in lesson: prism, cd/],
    ["add ../wall", /letters/],
  ]) {
    expect(await shell.luz(line), line).toEqual({
      status: 1,
      output: expect.stringMatching(message),
    });
  }
  expect(contentsOf(shell)).toEqual(before);
});

test("a site of built-in lessons keeps its rewording, and builds with no Chrome", async ({
  shell,
}) => {
  expect((await shell.luz("build")).output).toContain("luz new");
  shell.write("luz.toml", '\uFEFF# Mi sitio\r\nname = "Óptica"\r\n[[lessons]]\r\nid = "cd"\r\n');
  shell.write(
    "content/prism/science.md",
    "es: Lo dijo Łukasz: ∮.\nen: Łukasz said so: $\\oint$.\n",
  );
  await shell.succeed("add Prism --text");
  expect(shell.read("luz.toml", "utf8")).toMatch(/^\uFEFF# Mi sitio\r\n[^]*"cd"[^]*"prism"/);
  expect(shell.files()).toContain("content/prism/code.md");

  await shell.succeed("build --no-posters", NO_CHROME);
  expect(shell.read("dist/prism/index.html", "utf8")).toContain("Łukasz said so");
  expect(shell.files()).toContain("dist/posters/cd.webp");
  expect(shell.files().filter((name) => name.includes("shadows"))).toEqual([]);
});

test("a site's fonts have its author's letters", async ({ shell, page }) => {
  await shell.succeed("new .");
  shell.write("luz.toml", '[[lessons]]\nid = "cd"\n');
  shell.write("content/cd/science.md", "es: Łukasz ∮ ϕ Việt\nen: $\\oint \\nabla \\aleph$\n");
  const { url } = await shell.serve("build --no-posters", "dist");
  await page.goto(`${url}cd/`);
  await page.locator("#science").scrollIntoViewIfNeeded();

  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const selector = "#science p, #science math *";
  const { nodeIds } = await session.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const fontsInUse = async () => {
    const uses = nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId }));
    const fonts = (await Promise.all(uses)).flatMap(({ fonts }) => fonts);
    return [...new Set(fonts.map((font) => (font.isCustomFont ? "the site's" : font.familyName)))];
  };
  await expect.poll(fontsInUse).toEqual(["the site's"]);
});

test("a failed build names every fault, and leaves the last good site", async ({ shell }) => {
  await shell.succeed("new .");
  shell.write("dist/CNAME", "mine");
  await shell.succeed("build");
  expect(shell.files()).toContain("dist/posters/three-lamps/figure-overlap.webp");
  const good = contentsOf(shell, "dist");
  expect((await shell.succeed("build", NO_CHROME)).output).toContain("0 written");

  const undo = [
    shell.replace(LAMPS.manifest, "default = 0.28", "default = 7"),
    shell.replace(LAMPS.manifest, "opens-at", "open-at"),
  ];
  const { status, output } = await shell.luz("build");
  expect(status).toBe(1);
  expect(output).toMatch(/^content\/three-lamps\/lesson.toml:4: .*opens-at/m);
  expect(output).toMatch(/^content\/three-lamps\/lesson.toml:10: .*0\.6/m);
  undo.reverse().forEach((step) => step());

  const mend = shell.replace(LAMPS.shader, "0.25 * spread", "0.25 * spraed");
  expect(await shell.luz("build --no-posters")).toEqual({
    status: 1,
    output: expect.stringMatching(/^shaders\/three-lamps\/wall.frag:26: .*spraed/m),
  });
  // Even beside a fault in the text, which is found long before Chrome starts.
  const mendText = shell.replace("content/three-lamps/about.md", "lead:", "lede:");
  expect((await shell.luz("build")).output).toMatch(/about.md:1: [^]*wall.frag:26: /);
  mendText();
  mend();

  symlinkSync(import.meta.filename, join(shell.folder, "content/three-lamps/method.md"));
  expect((await shell.luz("build")).output).toMatch(/method.md.*leaves the site/);
  expect(contentsOf(shell, "dist")).toEqual(good);
  expect(shell.read("dist/CNAME", "utf8")).toBe("mine");
  expect(existsSync(join(shell.folder, "dist/.luz-unfinished.json"))).toBe(false);
});

test("key prints answers that the player accepts", async ({ shell, mount }) => {
  const rowsOf = async (line, separator) =>
    (await shell.succeed(line, NO_CHROME)).output
      .trim()
      .split("\n")
      .map((row) => row.split(separator));
  const red = await rowsOf("key prism --samples 1-40 --wavelength 650", ",");
  expect(red.slice(1).map(([sample]) => Number(sample))).toEqual(
    Array.from({ length: 40 }, (_, index) => index + 1),
  );
  const violet = await rowsOf("key prism --samples 7 --wavelength 410 --lang ES", ";");
  const column = red[0].indexOf("index");
  expect(violet[1][column]).toMatch(/^1,\d+$/);

  const answers = [red[7][column], violet[1][column].replace(",", ".")].map(Number);
  const player = await mount({ lesson: "prism", sample: 7, wavelength: 650 });
  const verdicts = await player.evaluate((player, all) => all.map((n) => player.check(n)), answers);
  expect(verdicts).toEqual([true, false]);

  for (const [line, message] of [
    ["key prism --samples 0-3", /from 1 to 9999/],
    ["key shadows --samples 1", /lab/],
    ["key prism --samples 1 --wavelength 9", /wavelength|Wavelength/],
  ]) {
    expect(await shell.luz(line), line).toEqual({
      status: 1,
      output: expect.stringMatching(message),
    });
  }
});
