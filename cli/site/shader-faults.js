// Finds the faults that only a browser can: an author's shaders that do not compile.

import { wasmNames } from "../package.js";
import { withStudio } from "../studio/studio.js";
import { UserError } from "../user-error.js";
import { assemble } from "./assemble.js";
import { Faults, readFaults } from "./faults.js";
import { readWithin } from "./generator.js";

/**
 * @param {import("../studio/studio.js").Studio} studio
 * @param {import("./assemble.js").Site} site
 * @param {import("./cache.js").Cache} cache Spares the shaders that have compiled before.
 */
export async function shaderFaults(studio, { lessons }, cache) {
  const { wasm } = wasmNames();
  const faults = [];
  for (const { id, pack, ownShaders, shaderQueries } of lessons) {
    for (const query of ownShaders ? shaderQueries : []) {
      try {
        await cache.remember(["compiles", wasm, pack, query], () => compile(studio, id, query));
      } catch (error) {
        const found = error instanceof UserError ? readFaults(error.message) : [];
        if (found.length === 0) throw error;
        faults.push(...found);
      }
    }
  }
  return faults;
}

/**
 * @param {import("../studio/studio.js").Studio} studio
 * @param {string} lesson
 * @param {string} query Chooses one of its shaders.
 */
async function compile(studio, lesson, query) {
  await studio.call("open", lesson, query);
  await studio.call("tryFrame", { width: 1, height: 1 });
  return Buffer.alloc(0);
}

/**
 * The same, in a site that has other faults. Any lesson whose manifest is sound can still run,
 * without its text.
 * @param {string} root
 * @param {string[]} ids The site's lessons.
 * @param {{cache: import("./cache.js").Cache, renderer?: string}} options
 */
export async function shaderFaultsDespiteOthers(root, ids, { cache, renderer }) {
  /** @param {string[]} only */
  const withoutText = (only) =>
    assemble(root, {
      only,
      read: (path) => (path.endsWith(".md") ? undefined : readWithin(root, path)),
    }).catch((error) => {
      if (!(error instanceof Faults)) throw error;
    });
  const sound = [];
  for (const id of ids) if (await withoutText([id])) sound.push(id);
  const site = sound.length > 0 && (await withoutText(sound));
  if (!site) return [];
  return withStudio(site.files, { renderer }, (studio) => shaderFaults(studio, site, cache));
}
