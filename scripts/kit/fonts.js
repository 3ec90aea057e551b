// Takes the kit's fonts from their packages.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cutFont, USUAL_LETTERS } from "../../cli/site/fonts.js";
import { KIT } from "../../cli/package.js";
import { mirror } from "./steps.js";

const require = createRequire(import.meta.url);

export const FONT_PACKAGES = {
  text: "@fontsource-variable/space-grotesk",
  mono: "@fontsource/ibm-plex-mono",
  symbols: "@fontsource/noto-sans-math",
  math: "@fontsource/stix-two-math",
};

/** The two families that come in parts, one for each alphabet. */
const FAMILIES = /** @type {const} */ ([
  { role: "text", family: "Space Grotesk", weight: "300 700" },
  { role: "mono", family: "IBM Plex Mono", weight: "400" },
]);

/** @typedef {keyof typeof FONT_PACKAGES} Role */

/**
 * @param {Role} role
 * @param {string} alphabet
 */
function readFont(role, alphabet) {
  const style = role === "text" ? "wght" : "400";
  const name = FONT_PACKAGES[role];
  const file = `${name.split("/")[1]}-${alphabet}-${style}-normal.woff2`;
  return readFileSync(require.resolve(`${name}/files/${file}`));
}

/** @param {string} list Such as `U+0100-02BA,U+2113`. */
const readRanges = (list) =>
  list.split(",").map((range) => {
    const [first, last = first] = range.slice(2).split("-");
    return [parseInt(first, 16), parseInt(last, 16)];
  });

/** `faces.json` describes the Latin text font, and then the parts for other alphabets. */
export async function copyFonts() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  /** @type {import("../../cli/site/fonts.js").Face[]} */
  const faces = [];
  for (const { role, family, weight } of FAMILIES) {
    const { latin, ...others } = require(`${FONT_PACKAGES[role]}/unicode.json`);
    if (role === "text")
      faces.push({ file: "text.woff2", family, weight, ranges: readRanges(latin) });
    for (const [alphabet, list] of Object.entries(others)) {
      const file = `${role}-${alphabet}.woff2`;
      files.set(file, readFont(role, alphabet));
      faces.push({ file, family, weight, ranges: readRanges(list) });
    }
  }
  files.set("faces.json", JSON.stringify(faces));
  for (const role of /** @type {Role[]} */ (Object.keys(FONT_PACKAGES))) {
    const whole = readFont(role, "latin");
    files.set(`${role}-whole.woff2`, whole);
    files.set(`${role}.woff2`, await cutFont(whole, USUAL_LETTERS[role]));
  }
  await mirror(join(KIT, "fonts"), files);
}
