// Runs the steps of a build, skipping those whose inputs have not changed.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../cli/digest.js";
import { isFolder, listFiles, writeWhole } from "../../cli/files.js";
import { KIT, PACKAGE } from "../../cli/package.js";
import { UserError } from "../../cli/user-error.js";

/**
 * Runs a program in the checkout. It talks on stderr, so that a command's own output stays clean.
 * @param {string} program
 * @param {string[]} words
 * @param {Record<string, string>} [variables] For its environment.
 */
export function run(program, words, variables) {
  const env = { ...process.env, ...variables };
  const { status, error } = spawnSync(program, words, {
    cwd: PACKAGE,
    env,
    stdio: ["ignore", 2, 2],
  });
  if (error) throw error;
  if (status !== 0) throw new UserError(`${program} failed.`);
}

/**
 * A digest of files and folders, by their dates and sizes.
 * @param {string[]} paths From the checkout's root.
 */
export function lastChange(paths) {
  const files = paths
    .map((path) => join(PACKAGE, path))
    .flatMap((path) => (isFolder(path) ? listFiles(path).map((name) => join(path, name)) : path));
  const facts = files.map((file) => {
    const { mtimeMs, size } = statSync(file);
    return `${file} ${mtimeMs} ${size}\n`;
  });
  return digest(...facts);
}

/**
 * @param {string} step
 * @param {(string | Uint8Array)[]} inputs All that its result depends on.
 * @param {() => unknown} work
 */
export async function whenChanged(step, inputs, work) {
  const stamp = join(KIT, ".steps", step);
  const wanted = digest(...inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(stamp, { force: true });
  await work();
  await writeWhole(stamp, wanted);
}

/**
 * Makes a folder hold these files and no others.
 * @param {string} folder
 * @param {Iterable<[name: string, contents: string | Uint8Array]>} files
 */
export async function mirror(folder, files) {
  const wanted = new Map(files);
  for (const [name, contents] of wanted) {
    const path = join(folder, name);
    const isSame = existsSync(path) && readFileSync(path).equals(Buffer.from(contents));
    if (!isSame) await writeWhole(path, contents);
  }
  for (const name of isFolder(folder) ? listFiles(folder) : []) {
    if (!wanted.has(name)) rmSync(join(folder, name));
  }
}
