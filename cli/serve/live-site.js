// A site in memory, built again whenever a file that it was built from changes.

import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { assemble } from "../site/assemble.js";
import { Cache } from "../site/cache.js";
import { Faults } from "../site/faults.js";
import { readWithin } from "../site/generator.js";
import { offlineFile } from "../site/offline.js";
import { isMendable } from "../user-error.js";

/**
 * Asking after a few files works on every system and disk, and with every editor's way of saving.
 * Watching the folder would also watch node_modules.
 */
const LOOK_EVERY_MS = 80;

/** Emits `built` after each build, sound or not. */
export class LiveSite extends EventEmitter {
  /** Names the last sound build. A page from any other must reload. */
  edition = "";
  /** @type {import("../site/faults.js").Fault[]} */
  faults = [];
  /** The path of the site's address, where its pages look for their files. */
  basePath = "/";

  #root;
  /** @type {import("../files.js").Files} The last sound build's. */
  #files = new Map();
  /** @type {Map<string, string>} Each file that the last build asked for, even a missing one. */
  #seen = new Map();

  /** @param {string} root */
  constructor(root) {
    super();
    this.#root = root;
    this.setMaxListeners(0);
  }

  /** @param {string} name */
  has = (name) => this.#files.has(name);

  /** @param {string} name */
  get = (name) => this.#files.get(name);

  async rebuild() {
    this.#seen.clear();
    const read = (/** @type {string} */ path) => {
      if (!this.#seen.has(path)) this.#seen.set(path, this.#stateOf(path));
      return readWithin(this.#root, path);
    };
    try {
      const { files, base } = await assemble(this.#root, { read });
      if (this.faults.length > 0) console.error("The faults are mended.");
      this.#files = files;
      this.basePath = new URL(base ?? "/", "http://localhost").pathname;
      this.edition = randomUUID();
      this.faults = [];
    } catch (error) {
      // Whatever went wrong, the next edit may mend it, so the server stays up.
      const { message } = /** @type {Error} */ (error);
      console.error("luz:", isMendable(error) ? message : error);
      this.faults = error instanceof Faults ? error.faults : [{ file: "luz", message }];
    }
    this.emit("built");
  }

  async watch() {
    for (;;) {
      await sleep(LOOK_EVERY_MS);
      const hasChanged = [...this.#seen].some(([path, state]) => this.#stateOf(path) !== state);
      if (hasChanged) await this.rebuild();
    }
  }

  /**
   * Cutting the fonts to fit one file is too slow for every edit, so this is made when asked for.
   * @param {string} id
   */
  async offlineFile(id) {
    const site = await assemble(this.#root, { cache: new Cache(this.#root) });
    const lesson = site.lessons.find((lesson) => lesson.id === id);
    return lesson && offlineFile(site, lesson);
  }

  /** @param {string} path */
  #stateOf(path) {
    try {
      const { ctimeMs, ino, size } = statSync(join(this.#root, path));
      return `${ctimeMs} ${ino} ${size}`;
    } catch {
      return "missing";
    }
  }
}
