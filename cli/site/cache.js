// Keeps what is slow to make between builds: posters, cut fonts, and which shaders compiled.

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../digest.js";
import { isFolder, writeTogether } from "../files.js";
import { isPackage } from "../package.js";

const FOLDER = ".luz-cache";

export class Cache {
  /** @type {Set<string>} */
  #used = new Set();
  #folder;

  /** @param {string} root The site's. */
  constructor(root) {
    // An installed package may be read-only, so nothing is kept there.
    const isInstalled = isPackage(root) && !existsSync(join(root, "Cargo.toml"));
    this.#folder = isInstalled ? undefined : join(root, FOLDER);
  }

  /**
   * @param {(string | Uint8Array)[]} inputs All that the result depends on.
   * @param {() => Promise<Buffer>} make
   */
  async remember(inputs, make) {
    if (!this.#folder) return make();
    const name = digest(...inputs);
    this.#used.add(name);
    if (existsSync(join(this.#folder, name))) return readFileSync(join(this.#folder, name));
    const made = await make();
    await writeTogether(this.#folder, [
      [".gitignore", "*\n"],
      [name, made],
    ]);
    return made;
  }

  /** Forgets whatever this build did not ask for. */
  prune() {
    if (!this.#folder || !isFolder(this.#folder)) return;
    for (const name of readdirSync(this.#folder)) {
      if (/^[0-9a-f]{64}$/.test(name) && !this.#used.has(name)) rmSync(join(this.#folder, name));
    }
  }
}
