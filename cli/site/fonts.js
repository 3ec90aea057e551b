// Gives a site the fonts for the letters that it uses, and no more.

import { readFileSync } from "node:fs";
import { inKit } from "../package.js";

/**
 * A part of a family, as its package cuts it. `ranges` are its first and last code points.
 * @typedef {{file: string, family: string, weight: string, ranges: number[][]}} Face
 */

/**
 * @param {number} first
 * @param {number} last
 */
const letters = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** The players and the readers write these, so they cannot be read off the pages. */
export const USUAL_SYMBOLS = `${letters(0x391, 0x3c9)}←→↔≈≠≤≥∞√∝∑∥⊥`;

/** Browsers turn a lone letter into its italic twin, and draw roots and bars unasked. */
const IMPLIED_MATH = `${letters(0x1d434, 0x1d467)}${letters(0x1d6e2, 0x1d71b)}ℎ√‾`;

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
  return subsetFont(font, characters, {
    keepFeatures: ["ccmp", "dtls", "flac", "kern", "mark", "ssty"],
  });
}

/**
 * The files for `assets/`, and the rules that name those beyond the usual four.
 * @param {string[]} texts Every page and pack.
 * @param {import("./cache.js").Cache} [cache] Without one, the large fonts are left whole.
 */
export async function chooseFonts(texts, cache) {
  /** @type {(name: string, characters: string) => Promise<Buffer>} */
  const cut = async (name, characters) => {
    const font = readFont(name);
    return cache?.remember([font, characters], () => cutFont(font, characters)) ?? font;
  };
  const formulas = texts.flatMap((text) => text.match(/<math.*?<\/math>/gs) ?? []).join("");
  const prose = texts.map((text) => text.replace(/<math.*?<\/math>/gs, "")).join("");
  const unusual = eachOnce(prose.match(/[\u0100-\u{10ffff}]/gu) ?? []);

  /** @type {Face[]} */
  const faces = JSON.parse(readFileSync(inKit("fonts/faces.json"), "utf8"));
  const [latin, ...others] = faces;
  const beyondLatin = unusual.filter((character) => !covers(latin, character));
  const needed = others.filter((face) => beyondLatin.some((letter) => covers(face, letter)));
  const symbols = beyondLatin.filter(
    (character) =>
      !USUAL_SYMBOLS.includes(character) && !needed.some((face) => covers(face, character)),
  );

  /** @type {import("../files.js").Files} */
  const files = new Map();
  const whole = ["text.woff2", "mono.woff2", ...needed.map(({ file }) => file)];
  for (const name of [...whole, "symbols.woff2"]) files.set(name, readFont(name));
  const math = eachOnce(formulas + IMPLIED_MATH).join("");
  files.set("math.woff2", await cut("all-math.woff2", math));
  if (symbols.length > 0) {
    const ranges = symbols.map((symbol) => [codeOf(symbol), codeOf(symbol)]);
    needed.push({ file: "more-symbols.woff2", family: "Luz Symbols", weight: "400", ranges });
    files.set("more-symbols.woff2", await cut("all-symbols.woff2", symbols.join("")));
  }
  return { files, css: needed.map(fontFace).join("") };
}

/** @param {Face} face */
function fontFace({ file, family, weight, ranges }) {
  const codes = ranges.map((range) => `U+${range.map((code) => code.toString(16)).join("-")}`);
  return (
    `@font-face{font-family:"${family}";font-weight:${weight};font-display:swap;` +
    `src:url(./${file});unicode-range:${codes}}\n`
  );
}
