// Puts a site in a folder, and touches only what Luz itself wrote there.

import { existsSync } from "node:fs";
import { readFile, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { digest } from "./digest.js";
import { checkRoomForFile, draftOf, isTaken, isWithin } from "./files.js";
import { writeTogether, writeWhole } from "./files.js";
import { someOf, UserError } from "./user-error.js";

/** Lists the files of the last copy with their digests: that tells ours from the host's. */
export const RECORD = ".luz-files.json";

/** Lists what copies that never ended were about to write, which is ours too. */
const JOURNAL = ".luz-unfinished.json";

/** @typedef {{pid: number, digests: Record<string, string>}} Attempt */

/**
 * Whether `luz.js` asks for this file by a name that carries its hash.
 * @param {string} name
 */
const isHashed = (name) => /\.wasm$|^packs\//.test(name);

/**
 * @param {import("./files.js").Files} files
 * @param {string} folder
 * @param {object} [options]
 * @param {boolean} [options.force] Replaces files that are not Luz's.
 * @param {boolean} [options.isLive] Readers may have cached a script that asks for older files.
 */
export async function copySite(files, folder, { force = false, isLive = true } = {}) {
  const fresh = new Map([...files].map(([name, bytes]) => [name, digest(bytes)]));
  for (const name of fresh.keys()) checkRoomForFile(join(folder, name));

  /** @type {Attempt[]} */
  const attempts = (await readJson(join(folder, JOURNAL), isJournal)) ?? [];
  const record = (await readJson(join(folder, RECORD), isRecord)) ?? {};
  const records = [record, ...attempts.map(({ digests }) => digests)];
  const recorded = [...new Set(records.flatMap(Object.keys))].filter((name) =>
    isWithin(folder, join(folder, name)),
  );
  const present = await digestsOf(folder, [...fresh.keys(), ...recorded]);
  const isOurs = (/** @type {string} */ name) =>
    present.has(name) && records.some((digests) => digests[name] === present.get(name));

  const changed = [...files].filter(([name]) => present.get(name) !== fresh.get(name));
  const foreign = changed
    .map(([name]) => name)
    .filter((name) => present.has(name) && !isOurs(name));
  if (foreign.length > 0 && !force) {
    throw new UserError(
      `${folder} has files that Luz did not write, or that were edited since: ${someOf(foreign)}. ` +
        `Nothing was written. Give Luz a folder of its own, such as ${join(folder, "luz")}, ` +
        "or add --force to replace them.",
    );
  }

  for (const { pid, digests } of attempts) {
    const names = recorded.filter((name) => Object.hasOwn(digests, name)).concat(RECORD);
    for (const name of names) await rm(draftOf(join(folder, name), pid), { force: true });
  }
  const digests = Object.fromEntries(fresh);
  await writeWhole(
    join(folder, JOURNAL),
    JSON.stringify([...attempts, { pid: process.pid, digests }]),
  );
  // Hashed files go first, so that a live site never has a script without them.
  changed.sort(([a], [b]) => Number(isHashed(b)) - Number(isHashed(a)));
  await writeTogether(folder, changed);

  const stale = recorded.filter(
    (name) => !fresh.has(name) && isOurs(name) && !(isLive && isHashed(name)),
  );
  for (const name of stale) await removeWithEmptyFolders(folder, name);
  await writeWhole(join(folder, RECORD), `${JSON.stringify(digests, null, 2)}\n`);
  await rm(join(folder, JOURNAL));
  return { written: changed.length, unchanged: fresh.size - changed.length, removed: stale.length };
}

/**
 * The SHA-256 of each name that is taken; empty for what cannot be read as a file.
 * @param {string} folder
 * @param {string[]} names
 */
async function digestsOf(folder, names) {
  /** @type {Map<string, string>} */
  const digests = new Map();
  for (const name of new Set(names)) {
    if (!isTaken(join(folder, name))) continue;
    const bytes = await readFile(join(folder, name)).catch(() => null);
    digests.set(name, bytes ? digest(bytes) : "");
  }
  return digests;
}

/** @param {any} value */
const isRecord = (value) => typeof value === "object" && value !== null;

/** @param {any} value */
const isJournal = (value) =>
  value.every((/** @type {any} */ { pid, digests }) => Number.isInteger(pid) && isRecord(digests));

/**
 * @param {string} path
 * @param {(value: any) => boolean} isSound
 */
async function readJson(path, isSound) {
  if (!existsSync(path)) return undefined;
  const text = await readFile(path, "utf8");
  try {
    // A checkout or an editor may have added a byte-order mark, which `trim` removes.
    const value = JSON.parse(text.trim());
    if (isSound(value)) return value;
  } catch {
    // Reported below, like any other damage.
  }
  throw new UserError(`${path} is damaged. Delete it and try again.`);
}

/**
 * @param {string} folder
 * @param {string} name
 */
async function removeWithEmptyFolders(folder, name) {
  await rm(join(folder, name));
  for (let parent = dirname(name); parent !== "."; parent = dirname(parent)) {
    // `rmdir` fails on a folder that still holds something, and that is the test.
    await rmdir(join(folder, parent)).catch(() => {});
  }
}
