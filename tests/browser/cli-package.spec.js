// The tarball, unpacked outside the checkout, and the truth of its type declarations.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import ts from "typescript";
import { build, createLogger } from "vite";
import { serve } from "../../cli/server.js";
import { install, packed, test } from "./cli-support.js";
import { expect, frameOf, ROOT } from "./support.js";

const HOST_CODE = `import "luz";
import type { LuzPlayer } from "luz";
const player: LuzPlayer = document.querySelector("luz-player")!;
await player.ready;
player.set({ apex: 45, material: "F2", beams: null });
player.addEventListener("error", (event) => event.detail.message.trim());
player.addEventListener("timeupdate", () => player.currentTime.toFixed(1));
(await player.frame({ width: 16, height: 9 })).data.at(0);
// @ts-expect-error The duration cannot be set.
player.duration = 1;`;

test("the tarball renders, imports on a server and type-checks", async ({ shell }) => {
  const installed = install(shell);
  const files = shell.files(join(shell.folder, "node_modules/luz"));
  expect(files).toEqual(expect.arrayContaining(["dist/index.html", "dist/cd/index.html"]));

  const { status, output } = await shell.luz("render cd --size 32x18 --out cd.png", installed);
  expect(status, output).toBe(0);
  expect(shell.read("cd.png").toString("latin1", 1, 4)).toBe("PNG");

  shell.write("server.mjs", 'import "luz"; console.log("imported");');
  expect(await shell.luz([], { program: "server.mjs" })).toEqual({
    status: 0,
    output: "imported\n",
  });

  shell.write("host.mts", HOST_CODE);
  const program = ts.createProgram([join(shell.folder, "host.mts")], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2022.d.ts", "lib.dom.d.ts"],
    types: [],
    skipDefaultLibCheck: true,
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});

test("the branch for git URLs holds the whole tarball, and nothing to build", async ({ shell }) => {
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: shell.folder, encoding: "utf8" });
  shell.write("luz.tgz", packed(shell));
  run("git", "init", "--quiet");
  run("git", "config", "user.name", "Test");
  run("git", "config", "user.email", "test@example.org");
  run("bash", join(ROOT, "scripts/package-branch.sh"), "luz.tgz");

  const linesOf = (text) => text.trim().split("\n").sort();
  expect(linesOf(run("git", "ls-tree", "-r", "--name-only", "package"))).toEqual(
    linesOf(run("tar", "tzf", "luz.tgz").replace(/^package\//gm, "")),
  );
  const manifest = JSON.parse(run("git", "show", "package:package.json"));
  expect([manifest.scripts, manifest.bin]).toEqual([undefined, { luz: "cli/luz.js" }]);
});

test("Vite bundles the package's element, with every file that it needs", async ({
  shell,
  page,
}) => {
  install(shell);
  shell.write(
    "index.html",
    `<link rel="icon" href="data:,"><script type="module">import "luz";</script>
    <luz-player lesson="cd" hidden></luz-player>`,
  );
  const customLogger = createLogger("warn");
  await build({ root: shell.folder, logLevel: "warn", customLogger });
  expect(customLogger.hasWarned).toBe(false);

  const server = await serve(join(shell.folder, "dist"));
  await page.goto(server.url);
  const player = page.locator("luz-player");
  await player.evaluate((element) => element.ready);
  expect(new Set((await frameOf(player, 32, 18)).data).size).toBeGreaterThan(20);
  await player.evaluate((element) => element.frame({ width: 64, height: 36, labels: true }));
  await page.close();
  await server.close();
});

test("the declarations list exactly the element's members", async ({ mount }) => {
  const path = join(ROOT, "types/luz.d.ts");
  const source = ts.createSourceFile(path, ts.sys.readFile(path), ts.ScriptTarget.Latest);
  const { members } = source.statements.find(({ name }) => name?.text === "LuzPlayer");
  const kindOf = (member) =>
    ts.isMethodSignature(member) ? "method" : member.modifiers ? "readonly" : "writable";
  const declared = members
    .filter(({ name }) => !name.text.endsWith("EventListener"))
    .map((member) => [member.name.text, kindOf(member)]);

  const player = await mount({ lesson: "prism" });
  const actual = await player.evaluate((player) =>
    Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(player)))
      .filter(([name]) => !/^constructor$|Callback$/.test(name))
      .map(([name, { get, set }]) => [name, set ? "writable" : get ? "readonly" : "method"]),
  );
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(actual));
});
