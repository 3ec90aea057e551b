// Builds a whole site: the generator's work, and then the part that only a browser can do.

import { wasmNames } from "../package.js";
import { withStudio } from "../studio/studio.js";
import { isMendable } from "../user-error.js";
import { assemble } from "./assemble.js";
import { Cache } from "./cache.js";
import { Faults } from "./faults.js";
import { readWithin } from "./generator.js";
import { addOfflineFiles } from "./offline.js";
import { drawPoster } from "./posters.js";
import { shaderFaults, shaderFaultsDespiteOthers } from "./shader-faults.js";

/**
 * @param {string} root
 * @param {{base?: string, posters: boolean, renderer?: string}} options
 * @returns {Promise<import("../files.js").Files>}
 */
export async function buildSite(root, { base, posters, renderer }) {
  const cache = new Cache(root);
  const site = await assembleOrExplain(root, { base, drawsPosters: posters, cache }, renderer);
  const { wasm } = wasmNames();

  await withStudio(site.files, { renderer }, async (studio) => {
    const faults = await shaderFaults(studio, site, cache);
    if (faults.length > 0) throw new Faults(faults);

    for (const poster of posters ? site.posters.filter(({ ready }) => !ready) : []) {
      const picture = await cache.remember([poster.path, wasm, poster.fingerprint], () => {
        console.error(`Drawing ${poster.path}`);
        return drawPoster(studio, poster);
      });
      site.files.set(poster.path, picture);
    }
  });

  // Without posters, this build does not know which of them are still wanted.
  if (posters) cache.prune();
  addOfflineFiles(site);
  return site.files;
}

/**
 * Where the generator finds faults, adds the compiler's, so that the author hears of all at once.
 * @param {string} root
 * @param {{base?: string, drawsPosters: boolean, cache: Cache}} options
 * @param {string} [renderer]
 */
async function assembleOrExplain(root, options, renderer) {
  /** @type {Set<string>} The generator asks for the manifest of each lesson that is listed. */
  const ids = new Set();
  /** @param {string} path */
  function read(path) {
    const id = /^content\/([^/]+)\/lesson\.toml$/.exec(path)?.[1];
    if (id) ids.add(id);
    return readWithin(root, path);
  }
  try {
    return await assemble(root, { ...options, read });
  } catch (error) {
    if (!(error instanceof Faults)) throw error;
    const more = await shaderFaultsDespiteOthers(root, [...ids], { ...options, renderer }).catch(
      // Without Chrome, the faults that are already known are still worth hearing.
      (failure) => (isMendable(failure) ? [] : Promise.reject(failure)),
    );
    throw new Faults([...error.faults, ...more]);
  }
}
