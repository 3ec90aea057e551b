// Takes the kit's fonts from their packages.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cutFont, USUAL_SYMBOLS } from "../../cli/site/fonts.js";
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
  { role: "text", family: "Space Grotesk", weight: "300 700", style: "wght" },
  { role: "mono", family: "IBM Plex Mono", weight: "400", style: "400" },
]);

/** @param {keyof typeof FONT_PACKAGES} role */
function readFont(role, alphabet = "latin", style = "400") {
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
  for (const { role, family, weight, style } of FAMILIES) {
    const { latin, ...others } = require(`${FONT_PACKAGES[role]}/unicode.json`);
    for (const [alphabet, list] of Object.entries({ latin, ...others })) {
      const file = alphabet === "latin" ? `${role}.woff2` : `${role}-${alphabet}.woff2`;
      files.set(file, readFont(role, alphabet, style));
      if (file !== "mono.woff2") faces.push({ file, family, weight, ranges: readRanges(list) });
    }
  }
  files.set("faces.json", JSON.stringify(faces));
  files.set("symbols.woff2", await cutFont(readFont("symbols"), USUAL_SYMBOLS));
  files.set("all-symbols.woff2", readFont("symbols"));
  files.set("all-math.woff2", readFont("math"));
  await mirror(join(KIT, "fonts"), files);
}
