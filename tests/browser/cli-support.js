// Runs the `luz` command as a person would, from an empty folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { serve } from "../../cli/server.js";
import { expect, ROOT, test as base } from "./support.js";

/** The files of the lesson that `luz new` writes. */
export const LAMPS = {
  manifest: "content/three-lamps/lesson.toml",
  shader: "shaders/three-lamps/wall.frag",
};

let tarball;

/** The bytes that `npm pack` makes of the last build. */
export function packed(shell) {
  if (!tarball) {
    const pack = ["pack", "--ignore-scripts", "--json", "--pack-destination", shell.folder];
    tarball = shell.read(JSON.parse(execFileSync("npm", pack, { cwd: ROOT }))[0].filename);
  }
  return tarball;
}

/** Does what `npm install` does, offline: only the declared dependencies are within reach. */
export function install(shell) {
  const modules = join(shell.folder, "node_modules");
  mkdirSync(join(modules, "luz"), { recursive: true });
  execFileSync("tar", ["xz", "--strip-components=1"], {
    cwd: join(modules, "luz"),
    input: packed(shell),
  });
  const manifest = JSON.parse(shell.read("node_modules/luz/package.json", "utf8"));
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name));
  }
  return { program: join(modules, "luz", manifest.bin.luz) };
}

/** Starts the command. `output` grows as it prints; `ended` gives the status and all of it. */
function start(folder, line, { env, program = join(ROOT, "cli/luz.js") } = {}) {
  const words = Array.isArray(line) ? line : line.split(" ");
  const child = spawn(process.execPath, [program, ...words], {
    cwd: folder,
    env: { ...process.env, LUZ_RENDERER: process.env.LUZ_RENDERER ?? "swiftshader", ...env },
  });
  const run = { child, output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (run.output += text));
  run.ended = once(child, "close").then(([status]) => ({ status, output: run.output }));
  return run;
}

export const test = base.extend({
  async shell({ page }, use) {
    const folder = await mkdtemp(join(tmpdir(), "luz óptica "));
    const runs = [];
    const servers = [];
    const shell = {
      folder,
      start: (line, options) => runs[runs.push(start(folder, line, options)) - 1],
      luz: (line, options) => shell.start(line, options).ended,
      async succeed(line, options) {
        const ending = await shell.luz(line, options);
        expect(ending.status, `luz ${line}\n${ending.output}`).toBe(0);
        return ending;
      },
      /** Runs a command, and serves a folder that it wrote. */
      async serve(line, under, options) {
        await shell.succeed(line);
        servers.push(await serve(join(folder, under), options));
        return servers.at(-1);
      },
      read: (name, encoding) => readFileSync(resolve(folder, name), encoding),
      /** Edits a file, and gives the function that undoes the edit. */
      replace(name, text, replacement) {
        const before = shell.read(name, "utf8");
        expect(before).toContain(text);
        shell.write(name, before.replace(text, replacement));
        return () => shell.write(name, before);
      },
      write(name, contents, options) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), contents, options);
      },
      files: (under = folder) =>
        readdirSync(under, { recursive: true, withFileTypes: true })
          .filter((entry) => !entry.isDirectory())
          .map((file) => relative(under, join(file.parentPath, file.name)))
          .sort(),
    };
    await use(shell);
    // Before its servers stop, which the page would log as an error.
    await page.close();
    for (const run of runs) run.child.kill();
    await Promise.all(runs.map((run) => run.ended));
    await Promise.all(servers.map((server) => server.close()));
    await rm(folder, { recursive: true });
  },
});
