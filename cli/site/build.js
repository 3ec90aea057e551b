// Builds a whole site: the generator's work, and then the part that only a browser can do.

import { wasmNames } from "../package.js";
import { withStudio } from "../studio/studio.js";
import { UserError } from "../user-error.js";
import { assemble } from "./assemble.js";
import { Cache } from "./cache.js";
import { Faults, readFaults } from "./faults.js";
import { addOfflineFiles } from "./offline.js";
import { drawPoster } from "./posters.js";

/**
 * @param {string} root
 * @param {{base?: string, posters: boolean, renderer?: string}} options
 * @returns {Promise<import("../files.js").Files>}
 */
export async function buildSite(root, { base, posters, renderer }) {
  const cache = new Cache(root);
  const site = await assemble(root, { base, drawsPosters: posters, cache });
  const { wasm } = wasmNames();

  await withStudio(site.files, { renderer }, async (studio) => {
    const faults = [];
    for (const { id, pack, ownShaders, shaderQueries } of site.lessons) {
      for (const query of ownShaders ? shaderQueries : []) {
        try {
          await cache.remember(["compiles", wasm, pack, query], () => compile(studio, id, query));
        } catch (error) {
          if (!(error instanceof Faults)) throw error;
          faults.push(...error.faults);
        }
      }
    }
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
 * Throws the compiler's errors as faults.
 * @param {import("../studio/studio.js").Studio} studio
 * @param {string} lesson
 * @param {string} query Chooses one of its shaders.
 */
async function compile(studio, lesson, query) {
  try {
    await studio.call("open", lesson, query);
    await studio.call("tryFrame", { width: 1, height: 1 });
  } catch (error) {
    const faults = error instanceof UserError ? readFaults(error.message) : [];
    throw faults.length > 0 ? new Faults(faults) : error;
  }
  return Buffer.alloc(0);
}
