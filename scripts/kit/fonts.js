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

/**
 * The characters that a font has. Its package names whole blocks, which it only partly fills.
 * @param {Buffer} font
 */
async function lettersIn(font) {
  const { Blob, Face } = await import("harfbuzzjs");
  const face = new Face(new Blob(await require("fontverter").convert(font, "sfnt")));
  return String.fromCodePoint(...face.collectUnicodes());
}

/** `faces.json` says which letters each part of the two families has. */
export async function copyFonts() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  /** @type {import("../../cli/site/fonts.js").Face[]} */
  const faces = [];
  for (const { role, family, weight } of FAMILIES) {
    for (const alphabet of Object.keys(require(`${FONT_PACKAGES[role]}/unicode.json`))) {
      const [file, font] = [`${role}-${alphabet}.woff2`, readFont(role, alphabet)];
      files.set(file, font);
      faces.push({ file, family, weight, letters: await lettersIn(font) });
    }
  }
  files.set("faces.json", JSON.stringify(faces));
  for (const role of /** @type {Role[]} */ (Object.keys(FONT_PACKAGES))) {
    const whole = readFont(role, "latin");
    files.set(`${role}-latin.woff2`, whole);
    files.set(`${role}.woff2`, await cutFont(whole, USUAL_LETTERS[role]));
  }
  await mirror(join(KIT, "fonts"), files);
}
