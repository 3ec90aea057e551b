// Optimises the player's wasm and cuts it into a common module and a part for each folder of
// src/scenes/, so that a lesson downloads only its own scenes. static/shell/wasm.js joins them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exclusiveFunctions, readCallGraph } from "./split/call-graph.js";
import { shortenNames } from "./split/short-names.js";

const FEATURES = [
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
];

/** Less inlining, with like functions side by side, is larger as it lies but smaller gzipped. */
const SHRINK = [
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--reorder-functions-by-name",
  "--strip-producers",
  "--strip-target-features",
];

/**
 * @param {Uint8Array} bytes wasm-bindgen's output, with its function names.
 * @param {string} glue Its script, which comes back changed to match.
 * @param {string[]} folders
 * @returns {{common: Uint8Array, parts: Record<string, Uint8Array>, glue: string}}
 */
export function splitWasm(bytes, glue, folders) {
  const scratch = mkdtempSync(join(tmpdir(), "luz-split-"));
  /** @type {(tool: string, ...words: string[]) => string} */
  const run = (tool, ...words) =>
    execFileSync(tool, [...FEATURES, ...words], {
      cwd: scratch,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
  try {
    writeFileSync(join(scratch, "common.wasm"), bytes);
    run("wasm-opt", "common.wasm", ...SHRINK, "--debuginfo", "--output=common.wasm");
    const text = run("wasm-dis", "common.wasm");
    const [graph, short] = [readCallGraph(text), shortenNames(text, glue)];
    writeFileSync(join(scratch, "common.wat"), short.text);
    run("wasm-as", "common.wat", "--debuginfo", "--output=common.wasm");
    /** @type {Record<string, Uint8Array>} */
    const parts = {};
    for (const [index, folder] of folders.entries()) {
      const functions = exclusiveFunctions(graph, `::scenes::${folder}::`);
      writeFileSync(join(scratch, "functions.txt"), functions.map(short.nameOf).join("\n"));
      run(
        "wasm-split",
        "common.wasm",
        "--split-funcs=@functions.txt",
        "--no-placeholders",
        "--debuginfo",
        `--export-prefix=${index}`,
        "--primary-output=common.wasm",
        "--secondary-output=part.wasm",
      );
      run("wasm-opt", "part.wasm", "--strip-debug", "--output=part.wasm");
      parts[folder] = readFileSync(join(scratch, "part.wasm"));
    }
    run("wasm-opt", "common.wasm", "--strip-debug", "--output=common.wasm");
    return { common: readFileSync(join(scratch, "common.wasm")), parts, glue: short.glue };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
