// The generator in site/, run as wasm, and the files that it may read.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { isWithin } from "../files.js";
import { inKit, PACKAGE } from "../package.js";

export const SITE_FILE = "luz.toml";

/** The generator has lower limits for each kind of file. This one spares it reading a film. */
export const LARGEST_FILE_MB = 32;

/**
 * @typedef {import("./faults.js").Fault} Fault
 * @typedef {{path: string, bytes: Uint8Array}} File
 * @typedef {(path: string) => Uint8Array | undefined} Reader
 * @typedef {{site: Reader, builtIn: Reader}} Sources
 * @typedef {{id: string, pack: string, folders: string[], poster?: string, ownShaders: boolean, shaderQueries: string[]}} Lesson
 * @typedef {{lesson: string, path: string, query: string, diagram: boolean, ready: boolean, fingerprint: string}} Poster
 * @typedef {{faults: Fault[], files: File[], site: {name: string, base?: string}, lessons: Lesson[], posters: Poster[]}} Output
 *
 * @typedef {object} Generator
 * @property {(sources: Sources, options: object) => Output} build
 * @property {(sources: Sources) => string[]} builtInLessons
 * @property {(id: string, path: string, shader: Uint8Array) => {faults: Fault[], manifest: string}} draftLesson
 * @property {(text: string, id: string) => {faults: Fault[], text: string}} listLesson
 * @property {(sources: Sources, id: string) => {faults: Fault[], files: File[]}} lessonText
 * @property {(sources: Sources, id: string, samples: number[], query: string) => {faults: Fault[], columns: string[], rows: (number | string)[][]}} answerKey
 */

/** @type {Promise<Generator> | undefined} */
let loading;

export const loadGenerator = () => (loading ??= instantiate());

/** @returns {Promise<Generator>} */
async function instantiate() {
  // V8 would optimise the lexers' huge functions for many seconds, to save a few milliseconds,
  // and Node would wait for that before it exits.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
  const generator = await import(pathToFileURL(inKit("generator/site.js")).href);
  generator.initSync({ module: readFileSync(inKit("generator/site_bg.wasm")) });
  return generator;
}

/**
 * The root of the site that a folder is in, if it is in one.
 * @param {string} folder
 * @returns {string | undefined}
 */
export function findSite(folder = process.cwd()) {
  if (existsSync(join(folder, SITE_FILE))) return folder;
  return dirname(folder) === folder ? undefined : findSite(dirname(folder));
}

/**
 * @param {string} root
 * @param {Reader} [site]
 * @returns {Sources}
 */
export const sourcesOf = (root, site = (path) => readWithin(root, path)) => ({
  site,
  builtIn: (path) => readWithin(PACKAGE, path),
});

/**
 * What this throws becomes a fault at the line that names the file.
 * @param {string} root
 * @param {string} path
 */
export function readWithin(root, path) {
  if (!existsSync(join(root, path))) return undefined;
  const target = realpathSync(join(root, path));
  if (!isWithin(realpathSync(root), target)) {
    throw new Error("it is a link that leaves the site; copy the file in");
  }
  const facts = statSync(target);
  if (!facts.isFile()) throw new Error("it is not a file");
  if (facts.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is over ${LARGEST_FILE_MB} MB`);
  return readFileSync(target);
}
