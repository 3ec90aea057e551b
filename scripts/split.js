// Optimises the player's wasm and cuts it into a common module, a part for each folder of
// src/scenes/, and one of extras, so that a reader downloads only what they are shown.
// static/shell/wasm.js joins them.

import { execFileSync } from "node:child_process";
import { readModule } from "./split/module-text.js";
import { writeModules } from "./split/modules.js";
import { EXTRAS, share } from "./split/shares.js";
import { shortenNames } from "./split/short-names.js";
import { readItems } from "./split/symbols.js";

const FEATURES = [
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
];

/** With less inlining it is larger as it lies, but smaller gzipped. */
const SHRINK = [
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--low-memory-unused",
  "--skip-pass=local-cse",
  "--converge",
];

/**
 * One of binaryen's tools, as a filter.
 * @param {string} tool
 * @param {string | Uint8Array} input
 * @param {string[]} words
 */
const pipe = (tool, input, ...words) =>
  execFileSync(tool, ["-", "--output=-", ...FEATURES, ...words], { input, maxBuffer: Infinity });

/**
 * @param {Uint8Array<ArrayBuffer>} linked The linker's output, with its relocations.
 * @param {Uint8Array} bound What wasm-bindgen made of that, with its functions' names.
 * @param {string} glue Its script, which comes back changed to match.
 * @returns {{common: Uint8Array, parts: Record<string, Uint8Array>, extras: Uint8Array, glue: string}}
 */
export function splitWasm(linked, bound, glue) {
  const short = shortenNames(`${pipe("wasm-dis", bound)}`, glue);
  const optimised = pipe("wasm-opt", short.text, ...SHRINK, "--debuginfo");
  const whole = readModule(`${pipe("wasm-dis", optimised)}`);
  const gates = EXTRAS.map(short.nameOf);
  const { common, parts, extras } = writeModules(whole, share(readItems(linked)), gates);
  /** @param {string} text */
  const assemble = (text) =>
    pipe("wasm-opt", text, "--remove-unused-module-elements", "--shrink-level=2");
  return {
    common: assemble(common),
    parts: Object.fromEntries(parts.map(([folder, text]) => [folder, assemble(text)])),
    extras: assemble(extras),
    glue: short.glue,
  };
}
