// Gives a site the fonts for the letters that it uses, and no more.

import { readFileSync } from "node:fs";
import { inKit } from "../package.js";

/**
 * A part of a family, as its package cuts it. `ranges` are first and last code points.
 * @typedef {{file: string, family: string, weight: string, ranges: number[][]}} Face
 */

/**
 * @param {number} first
 * @param {number} last
 */
const letters = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const LATIN = `${letters(0x20, 0x7e)}\u00a0\u2009\u202f¡¿«»°±²³µ·¹º½×ÁÉÍÑÓÚÜáéíñóúü‐–—‘’“”…‹›↑↓−`;

/**
 * What each font of static/styles/fonts.css holds in every site. Players, browsers and readers
 * write these, so they cannot be read off the pages.
 */
export const USUAL_LETTERS = {
  text: LATIN,
  mono: LATIN,
  symbols: `${letters(0x391, 0x3c9)}←→↔≈≠≤≥∞√∝∑∥⊥`,
  // Browsers turn a lone letter into its italic twin, and draw roots and bars unasked.
  math: `${letters(0x1d434, 0x1d467)}${letters(0x1d6e2, 0x1d71b)}ℎ√‾`,
};

const LAYOUT_FEATURES = ["ccmp", "dtls", "flac", "kern", "mark", "ssty", "tnum"];

const FORMULA = /<math.*?<\/math>/gs;

/** @param {string} name */
const readFont = (name) => readFileSync(inKit(`fonts/${name}`));

/** @param {Iterable<string>} characters */
const eachOnce = (characters) => [...new Set(characters)].sort();

/** @param {string} character */
const codeOf = (character) => Number(character.codePointAt(0));

/**
 * @param {Face} face
 * @param {string} character
 */
const covers = ({ ranges }, character) =>
  ranges.some(([first, last]) => first <= codeOf(character) && codeOf(character) <= last);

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
  const [latin, ...alphabets] = JSON.parse(readFileSync(inKit("fonts/faces.json"), "utf8"));
  const inLatin = prose.filter((character) => covers(latin, character));
  const beyondLatin = prose.filter((character) => !covers(latin, character));
  const faces = alphabets.filter((face) => beyondLatin.some((letter) => covers(face, letter)));
  const symbols = beyondLatin.filter((symbol) => !faces.some((face) => covers(face, symbol)));

  /** @type {import("../files.js").Files} */
  const files = new Map(faces.map(({ file }) => [file, readFont(file)]));
  const used = { text: inLatin, mono: inLatin, symbols, math: formulas };
  for (const role of /** @type {(keyof typeof used)[]} */ (Object.keys(used))) {
    files.set(`${role}.woff2`, await fontWith(role, used[role], cache));
  }
  if (symbols.length > 0) {
    const ranges = symbols.map((symbol) => [codeOf(symbol), codeOf(symbol)]);
    faces.push({ file: "symbols.woff2", family: "Luz Symbols", weight: "400", ranges });
  }
  return { files, css: faces.map(fontFace).join("") };
}

/**
 * @param {keyof typeof USUAL_LETTERS} role
 * @param {string[]} used
 * @param {import("./cache.js").Cache} [cache]
 */
function fontWith(role, used, cache) {
  const usual = USUAL_LETTERS[role];
  if (used.every((character) => usual.includes(character))) return readFont(`${role}.woff2`);
  const whole = readFont(`${role}-whole.woff2`);
  const characters = eachOnce([...usual, ...used]).join("");
  return cache?.remember([whole, characters], () => cutFont(whole, characters)) ?? whole;
}

/** @param {Face} face */
function fontFace({ file, family, weight, ranges }) {
  const codes = ranges.map((range) => `U+${range.map((code) => code.toString(16)).join("-")}`);
  return (
    `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;` +
    `src:url(./${file});unicode-range:${codes}}\n`
  );
}
