// Gives a site the fonts for the letters that it uses, and no more.

import { readFileSync } from "node:fs";
import { inKit } from "../package.js";

/**
 * A part of a family, as its package cuts it.
 * @typedef {{file: string, family: string, weight: string, letters: string}} Face
 */

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const LATIN = `${range(0x20, 0x7e)}\u00a0\u2009\u202f¡¿«»°±²³µ·¹º½×ÁÉÍÑÓÚÜáéíñóúü‐–—‘’“”…‹›↑↓−`;

/**
 * What each font of static/styles/fonts.css holds in every site. Players, browsers and readers
 * write these, so they cannot be read off the pages.
 */
export const USUAL_LETTERS = {
  text: LATIN,
  mono: LATIN,
  symbols: `${range(0x391, 0x3c9)}←→↔≈≠≤≥∞√∝∑∥⊥`,
  // Browsers turn a lone letter into its italic twin, and draw roots and bars unasked.
  math: `${range(0x1d434, 0x1d467)}${range(0x1d6e2, 0x1d71b)}ℎ√‾`,
};

const LAYOUT_FEATURES = ["ccmp", "dtls", "flac", "kern", "mark", "ssty", "tnum"];

const FORMULA = /<math.*?<\/math>/gs;

/** @param {string} name */
const readFont = (name) => readFileSync(inKit(`fonts/${name}`));

/** @param {Iterable<string>} characters */
const eachOnce = (characters) => [...new Set(characters)].sort();

/**
 * @param {Buffer} font
 * @param {string} characters
 * @returns {Promise<Buffer>}
 */
export async function cutFont(font, characters) {
  // @ts-expect-error The package has no types.
  const { default: subsetFont } = await import("subset-font");
  return subsetFont(font, characters, { keepFeatures: LAYOUT_FEATURES });
}

/**
 * The files for `assets/`, and the rules that static/styles/fonts.css lacks for them.
 * @param {string[]} texts Every page and pack.
 * @param {import("./cache.js").Cache} [cache] Without one, fonts are not cut but left whole.
 */
export async function chooseFonts(texts, cache) {
  const formulas = eachOnce(texts.flatMap((text) => text.match(FORMULA) ?? []).join(""));
  // What is not text in a pack reads as U+FFFD.
  const prose = eachOnce(
    texts.flatMap((text) => text.replace(FORMULA, "").match(/[^\0-\x9f\ufffd]/gu) ?? []),
  );

  /** @type {Face[]} */
  const parts = JSON.parse(readFileSync(inKit("fonts/faces.json"), "utf8"));
  /** @type {(file: string) => string[]} */
  const usedIn = (file) =>
    prose.filter((letter) => parts.find((part) => part.file === file)?.letters.includes(letter));
  const [text, mono] = [usedIn("text-latin.woff2"), usedIn("mono-latin.woff2")];
  const others = prose.filter((letter) => !text.includes(letter) && !mono.includes(letter));

  /** @type {import("../files.js").Files} */
  const files = new Map();
  let css = "";
  for (const part of parts) {
    const letters = others.filter((letter) => part.letters.includes(letter)).join("");
    if (!letters) continue;
    files.set(part.file, await cutTo(readFont(part.file), letters, cache));
    css += fontFace({ ...part, letters });
  }

  // The symbols stand in wherever the text's font has no letter.
  const symbols = prose.filter(
    (letter) =>
      !parts.some(({ file, letters }) => file.startsWith("text") && letters.includes(letter)),
  );
  const used = { text, mono, symbols, math: formulas };
  for (const role of /** @type {(keyof typeof used)[]} */ (Object.keys(used))) {
    const usual = USUAL_LETTERS[role];
    const letters = eachOnce([...usual, ...used[role]]).join("");
    const font =
      letters.length === usual.length
        ? readFont(`${role}.woff2`)
        : await cutTo(readFont(`${role}-latin.woff2`), letters, cache);
    files.set(`${role}.woff2`, font);
  }
  if (symbols.length > 0) {
    const letters = [USUAL_LETTERS.symbols, ...symbols].join("");
    css += fontFace({ file: "symbols.woff2", family: "Luz Symbols", weight: "400", letters });
  }
  return { files, css };
}

/**
 * @param {Buffer} font
 * @param {string} letters
 * @param {import("./cache.js").Cache} [cache]
 */
const cutTo = (font, letters, cache) =>
  cache?.remember([font, letters], () => cutFont(font, letters)) ?? font;

/** @param {Face} face */
function fontFace({ file, family, weight, letters }) {
  const codes = eachOnce(letters).map((letter) => `U+${letter.codePointAt(0)?.toString(16)}`);
  return (
    `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;` +
    `src:url(./${file});unicode-range:${codes}}\n`
  );
}
