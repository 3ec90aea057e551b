// `luz copy`.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { copySite } from "../../cli/copy.js";
import { test } from "./cli-support.js";
import { DIST, expect, ROOT } from "./support.js";

const filesOf = (texts) =>
  new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));

test("copy writes the whole site, and nothing the second time", async ({ shell }) => {
  const site = shell.files(DIST);
  expect((await shell.luz("copy public/luz")).status).toBe(0);
  expect(shell.files()).toEqual(
    [".luz-files.json", ...site].sort().map((name) => `public/luz/${name}`),
  );
  expect((await shell.luz("copy public/luz")).output).toContain(`0 written, ${site.length} kept`);
});

test("copy refuses to replace a host's file, and writes nothing", async ({ shell }) => {
  shell.write("public/index.html", "mine");
  expect(await shell.luz("copy public")).toEqual({
    status: 1,
    output: expect.stringMatching(/index\.html.*public\/luz.*--force/),
  });
  expect(shell.files()).toEqual(["public/index.html"]);
  expect(shell.read("public/index.html", "utf8")).toBe("mine");

  shell.write("public/prism", "a file where a folder must go");
  expect((await shell.luz("copy public --force")).output).toContain("public/prism is a file");
  expect(shell.read("public/index.html", "utf8")).toBe("mine");
});

test("an update removes only Luz's own stale files, and keeps old wasm and packs", async ({
  shell,
}) => {
  const host = join(shell.folder, "host");
  const release = (texts, options) => copySite(filesOf(texts), host, options);
  await release({
    "luz.js": "1",
    "luz-1.wasm": "1",
    "packs/prism-1.bin": "1",
    "gone/a/b": "1",
    "old/page": "1",
    edited: "1",
  });
  shell.write("host/old/notes", "mine");
  shell.write("host/edited", "mine");

  await release({ "luz.js": "2", "luz-2.wasm": "2" });
  expect(shell.files(host)).toEqual([
    ".luz-files.json",
    "edited",
    "luz-1.wasm",
    "luz-2.wasm",
    "luz.js",
    "old/notes",
    "packs/prism-1.bin",
  ]);
  expect(shell.read("host/luz.js", "utf8")).toBe("2");
  expect(existsSync(join(host, "gone"))).toBe(false);

  shell.write("host/luz.js", "patched");
  await expect(release({ "luz.js": "3" })).rejects.toThrow("edited since: luz.js");
  await release({ "luz.js": "3" }, { force: true });
  expect(shell.read("host/luz.js", "utf8")).toBe("3");
});

test("a copy that is killed at any step leaves the next version able to follow", async ({
  shell,
}) => {
  // Kills its own process before the nth file takes its name.
  const dying = `
    import files from "node:fs/promises";
    import { syncBuiltinESMExports } from "node:module";
    let [, host, left] = process.argv;
    const { rename } = files;
    files.rename = (...names) => (left-- > 0 ? rename(...names) : process.kill(process.pid, 9));
    syncBuiltinESMExports();
    const { copySite } = await import(${JSON.stringify(join(ROOT, "cli/copy.js"))});
    await copySite(new Map(["a", "b", "only-2"].map((name) => [name, "2"])), host);`;
  for (const step of [1, 2, 3, 4]) {
    const host = join(shell.folder, `${step}`);
    await copySite(filesOf({ a: "1", b: "1" }), host);
    const { signal } = spawnSync(process.execPath, [
      "--input-type=module",
      "-e",
      dying,
      host,
      step,
    ]);
    expect(signal).toBe("SIGKILL");

    await copySite(filesOf({ a: "3", b: "3" }), host);
    expect(shell.files(host)).toEqual([".luz-files.json", "a", "b"]);
    expect(shell.read(`${step}/a`, "utf8") + shell.read(`${step}/b`, "utf8")).toBe("33");
  }
});

test("with --base, a page works at an address that has lost its slash", async ({ shell, page }) => {
  const { url } = await shell.serve("copy host/luz --base https://example.edu/luz", "host", {
    middleware(request, _, next) {
      if (request.url === "/luz/prism") request.url += "/";
      next();
    },
  });
  await page.setViewportSize({ width: 500, height: 600 });
  await page.goto(`${url}luz/prism`);
  await page.locator("#stage luz-player").evaluate((player) => player.ready);
  expect(page.url()).toBe(`${url}luz/prism`);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    "content",
    "https://example.edu/luz/posters/prism.webp",
  );
});
