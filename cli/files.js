// Reads folders, and writes files so that none is ever seen half written.

import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "./user-error.js";

/** @typedef {Map<string, Buffer>} Files Contents by path, with `/` between folders. */

/**
 * Whether anything has this name, even a broken link.
 * @param {string} path
 */
export const isTaken = (path) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** @param {string} path */
export const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/**
 * @param {string} folder
 * @param {string} path
 */
export const isWithin = (folder, path) =>
  join(resolve(path), sep).startsWith(join(resolve(folder), sep));

/**
 * The paths of every file under a folder, from that folder.
 * @param {string} folder
 */
export const listFiles = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => relative(folder, join(file.parentPath, file.name)).replaceAll(sep, "/"))
    .sort();

/**
 * @param {string} folder
 * @returns {Files}
 */
export const readFolder = (folder) =>
  new Map(listFiles(folder).map((name) => [name, readFileSync(join(folder, name))]));

/**
 * Throws unless a file can stand at `path` without removing a folder, or a file in its way.
 * @param {string} path
 */
export function checkRoomForFile(path) {
  checkRoomForFolder(dirname(path));
  if (isFolder(path)) throw new UserError(`${path} is a folder, and a file must go there.`);
}

/** @param {string} path */
function checkRoomForFolder(path) {
  if (dirname(path) === path) return;
  checkRoomForFolder(dirname(path));
  if (isTaken(path) && !isFolder(path)) {
    throw new UserError(`${path} is a file, and a folder must go there.`);
  }
}

/**
 * The hidden name under which a process writes `path`.
 * @param {string} path
 */
export const draftOf = (path, pid = process.pid) =>
  join(dirname(path), `.${basename(path)}.${pid}.part`);

/**
 * Has `write` fill hidden drafts, which take their names, in order, only once all are whole.
 * @param {string[]} paths
 * @param {(drafts: string[]) => Promise<void>} write
 */
export async function throughDrafts(paths, write) {
  const drafts = paths.map((path) => draftOf(path));
  for (const folder of new Set(paths.map(dirname))) await mkdir(folder, { recursive: true });
  try {
    await write(drafts);
    for (const [index, path] of paths.entries()) await rename(drafts[index], path);
  } catch (error) {
    await Promise.all(drafts.map((draft) => rm(draft, { force: true })));
    throw error;
  }
}

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export const writeWhole = (path, contents) =>
  throughDrafts([path], ([draft]) => writeFile(draft, contents));

/**
 * Writes every file or, when the disk fills up, none.
 * @param {string} folder
 * @param {Iterable<[name: string, contents: string | Uint8Array]>} files
 */
export function writeTogether(folder, files) {
  const entries = [...files];
  return throughDrafts(
    entries.map(([name]) => join(folder, name)),
    async (drafts) => {
      for (const [index, draft] of drafts.entries()) await writeFile(draft, entries[index][1]);
    },
  );
}
