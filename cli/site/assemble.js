// Joins what the generator makes of a site's files with the kit, in memory.

import { readFileSync } from "node:fs";
import { shortDigest } from "../digest.js";
import { readFolder } from "../files.js";
import { besideScript, declareAssets, partsFor } from "./assets.js";
import { unlessFaulty } from "./faults.js";
import { chooseFonts } from "./fonts.js";
import { loadGenerator, sourcesOf } from "./generator.js";
import { inKit, isPackage, wasmNames } from "../package.js";

/** Pages name their scripts with a version, which is known only once the packs have been made. */
const VERSION_TO_COME = "luz-version-to-come";

const VERSIONED = ["luz.js", "assets/early.js", "assets/page.js", "assets/page.css"];

/**
 * @typedef {object} Site
 * @property {import("../files.js").Files} files Its offline pages still name other files.
 * @property {string} name
 * @property {string} [base]
 * @property {import("./generator.js").Lesson[]} lessons
 * @property {import("./generator.js").Poster[]} posters
 */

/**
 * @param {string} root
 * @param {object} [options]
 * @param {string[]} [options.only] The lessons to build; all by default.
 * @param {string} [options.base] The site's address, in place of the one in luz.toml.
 * @param {boolean} [options.drawsPosters] The caller will add the posters that are not ready.
 * @param {import("./cache.js").Cache} [options.cache] Without one, fonts are left whole.
 * @param {import("./generator.js").Reader} [options.read] Gives the site's files.
 * @returns {Promise<Site>}
 */
export async function assemble(root, { cache, read, ...options } = {}) {
  const { wasm, parts } = wasmNames();
  const assets = { version: VERSION_TO_COME, wasm, parts, checkout: isPackage(root) };
  const generator = await loadGenerator();
  const output = unlessFaulty(generator.build(sourcesOf(root, read), { ...options, assets }));
  const { lessons, posters } = output;

  const files = readFolder(inKit("public"));
  for (const { path, bytes } of output.files) files.set(path, Buffer.from(bytes));
  const ownParts = lessons.flatMap((lesson) => Object.values(partsFor(lesson)).filter(Boolean));
  for (const name of new Set([wasm, ...ownParts])) {
    files.set(name, readFileSync(inKit(`wasm/${name}`)));
  }
  const script = declareAssets(output.site.name, lessons, besideScript) + files.get("luz.js");
  files.set("luz.js", Buffer.from(script));

  const pages = output.files.map(({ path }) => path).filter((path) => path.endsWith(".html"));
  const texts = [...pages, ...lessons.map(({ pack }) => pack)].map((path) => `${files.get(path)}`);
  const fonts = await chooseFonts(texts, cache);
  for (const [name, font] of fonts.files) files.set(`assets/${name}`, font);
  files.set("assets/page.css", Buffer.from(files.get("assets/page.css") + fonts.css));

  if (texts.some((text) => /href="[^"]*\bexamples\/"/.test(text))) {
    for (const [name, bytes] of readFolder(inKit("examples"))) files.set(`examples/${name}`, bytes);
  }

  const version = shortDigest(...VERSIONED.flatMap((name) => files.get(name) ?? []));
  for (const [index, path] of pages.entries()) {
    files.set(path, Buffer.from(texts[index].replaceAll(VERSION_TO_COME, version)));
  }
  return { files, ...output.site, lessons, posters };
}
