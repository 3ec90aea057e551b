// What the package brings: the built site, and the kit from which any other site is made.

import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "./user-error.js";

/** The package's root, which also holds the built-in lessons' text, shaders and posters. */
export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} folder */
export const isPackage = (folder) => relative(PACKAGE, folder) === "";

/** All that is the same in every site. scripts/kit/ makes it. */
export const KIT = join(PACKAGE, "kit");

/** The variable through which the kit's `luz.js` finds a site's files. */
export const ASSETS_VARIABLE = "LUZ_ASSETS";

/** @typedef {{wasm: string, parts: Record<string, string>, extras?: string}} WasmNames */

/** @param {string} path */
function built(path) {
  if (existsSync(path)) return path;
  throw new UserError(
    `Luz is not built: ${path} is missing. In a checkout, run ./dev build. ` +
      "An install from git builds it only if npm may run the package's scripts.",
  );
}

/** The path of `dist/`. */
export const builtSite = () => join(built(join(PACKAGE, "dist/luz.js")), "..");

/** @param {string} name */
export const inKit = (name) => built(join(KIT, name));

/** @returns {WasmNames} */
export const wasmNames = () => JSON.parse(readFileSync(inKit("wasm.json"), "utf8"));
