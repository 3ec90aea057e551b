// Finishes the kit once its Rust is compiled, and builds this repository's site with it.

import { readFileSync } from "node:fs";
import { assemble } from "../../cli/site/assemble.js";
import { Cache } from "../../cli/site/cache.js";
import { addOfflineFiles } from "../../cli/site/offline.js";
import { PACKAGE } from "../../cli/package.js";
import { bundleScripts } from "./bundle.js";
import { buildEncoder } from "./encoder.js";
import { copyFonts } from "./fonts.js";
import { lastChange, whenChanged } from "./steps.js";
import { GLUE, packPlayer } from "./wasm.js";

const SCRIPT_SOURCES = ["static/page", "static/shell", "static/styles", "examples"];

/** @param {boolean} isRelease */
export async function finishKit(isRelease) {
  const recipe = lastChange(["scripts/kit", "cli/site/fonts.js", "package-lock.json"]);
  await packPlayer(isRelease);
  await buildEncoder();
  const glue = readFileSync(GLUE);
  await whenChanged("fonts", [recipe], copyFonts);
  await whenChanged("scripts", [recipe, glue, lastChange(SCRIPT_SOURCES), `${isRelease}`], () =>
    bundleScripts(isRelease),
  );
}

/**
 * As `luz build` does, but with no browser: the posters are in static/posters/.
 * @param {string[]} [only] The lessons to build; all by default.
 */
export async function buildOwnSite(only) {
  const site = await assemble(PACKAGE, { only, cache: new Cache(PACKAGE) });
  addOfflineFiles(site);
  return site.files;
}
