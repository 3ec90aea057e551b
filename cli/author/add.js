// `luz add`: writes a lesson's first files, and lists it in luz.toml.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { checkRoomForFile, isTaken, writeTogether, writeWhole } from "../files.js";
import { Faults, unlessFaulty } from "../site/faults.js";
import { LARGEST_FILE_MB, loadGenerator, SITE_FILE, sourcesOf } from "../site/generator.js";
import { someOf, UserError } from "../user-error.js";

const BLANK_SHADER = new URL("blank.frag", import.meta.url);

/** @typedef {[name: string, contents: string | Uint8Array][]} NewFiles */

/**
 * Gives the names of the files that it wrote.
 * @param {string} root
 * @param {string} id
 * @param {{from?: string, text?: boolean}} options
 */
export async function addLesson(root, id, { from, text }) {
  const generator = await loadGenerator();
  const sources = sourcesOf(root);
  const builtIn = generator.builtInLessons(sources);
  if (from !== undefined && builtIn.includes(id)) {
    throw new UserError(`"${id}" is a built-in lesson. Give yours another name.`);
  }
  if (text && !builtIn.includes(id)) {
    throw new UserError(`--text copies the text of a built-in lesson: ${builtIn.join(", ")}.`);
  }
  const before = readSiteFile(root);
  const after = unlessFaulty(generator.listLesson(before, id)).text;

  /** @type {NewFiles} */
  let files = [];
  if (text) {
    // A text that is already there is the author's rewording.
    files = unlessFaulty(generator.lessonText(sources, id))
      .files.filter(({ path }) => !isTaken(join(root, path)))
      .map(({ path, bytes }) => [path, bytes]);
  } else if (from !== undefined) {
    files = draftLesson(generator, root, id, from, readShader(from));
  } else if (!builtIn.includes(id) && !isTaken(join(root, manifestOf(id)))) {
    files = draftLesson(generator, root, id, `${id}.frag`, readFileSync(BLANK_SHADER));
  }

  const paths = files.map(([name]) => join(root, name));
  paths.forEach(checkRoomForFile);
  const taken = files.map(([name]) => name).filter((name) => isTaken(join(root, name)));
  if (taken.length > 0) {
    throw new UserError(`There is already ${someOf(taken)}. Nothing was written.`);
  }
  await writeTogether(root, files);
  if (after !== before) await writeWhole(realpathSync(join(root, SITE_FILE)), after);
  return [...files.map(([name]) => name), ...(after === before ? [] : [SITE_FILE])];
}

/** @param {string} id */
const manifestOf = (id) => `content/${id}/lesson.toml`;

/**
 * Strictly, since it will be written back: a letter that was misread would be lost.
 * @param {string} root
 */
function readSiteFile(root) {
  const bytes = readFileSync(join(root, SITE_FILE));
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new UserError(`${SITE_FILE} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** @param {string} path */
function readShader(path) {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts?.isFile()) throw new UserError(`--from takes a shader's file. "${path}" is not one.`);
  if (facts.size > LARGEST_FILE_MB * 1e6) throw new UserError(`${path} is too large for a shader.`);
  return readFileSync(path);
}

/**
 * @param {import("../site/generator.js").Generator} generator
 * @param {string} root
 * @param {string} id
 * @param {string} from
 * @param {Buffer} shader
 * @returns {NewFiles}
 */
function draftLesson(generator, root, id, from, shader) {
  const path = `shaders/${id}/${basename(from)}`;
  const { faults, manifest } = generator.draftLesson(id, path, shader);
  if (faults.length > 0) {
    // The copy will not be made, so the faults name the file that the author has.
    throw new Faults(
      faults.map((fault) => (fault.file === path ? { ...fault, file: from } : fault)),
    );
  }
  const isInPlace = isTaken(join(root, path)) && readFileSync(join(root, path)).equals(shader);
  /** @type {NewFiles} */
  const copy = isInPlace ? [] : [[path, shader]];
  return [...copy, [manifestOf(id), manifest]];
}
