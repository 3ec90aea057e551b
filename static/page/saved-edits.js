// The stored form of a reader's edits; docs/writing-a-lesson.md describes it.

import { siteKey } from "./site.js";
import { keysAfter, read, write } from "./storage.js";

const VERSION = 1;

/**
 * @typedef {object} Edit
 * @property {string} code The reader's version of the excerpt.
 * @property {string} shipped The excerpt as it was when the reader edited it.
 * @property {boolean} unproven Set while it first draws, and kept if the GPU hangs.
 */

/** @typedef {{code: string, at: number}} Replaced A version that gave way to another, and when. */

/** What is stored for one excerpt. Every call reads afresh, since other tabs write here too. */
export class SavedEdit {
  #key;
  /** Where edits were kept before sites had keys of their own. It may be another site's. */
  #sharedKey;
  #replacedKey;

  /** @param {string} name `<lesson>/<the excerpt's id>` */
  constructor(name) {
    this.#key = `edit:${siteKey}${name}`;
    this.#sharedKey = `edit:${name}`;
    this.#replacedKey = `replaced:${siteKey}${name}`;
  }

  /** @returns {Edit | undefined} */
  load() {
    const text = read(this.#key) ?? read(this.#sharedKey);
    if (text === null) return undefined;
    const record = parse(text);
    const hasCode = typeof record?.code === "string";
    if (hasCode && record.version === VERSION) {
      return record.code === record.shipped ? undefined : record;
    }
    // An unknown format is shown to its owner like any outdated edit, and never run unasked.
    return { code: hasCode ? record.code : text, shipped: "", unproven: false };
  }

  /**
   * Returns whether storage allowed it.
   * @param {Edit | undefined} edit
   */
  save(edit) {
    // The shared record is never removed. An edit that changes nothing hides it.
    const blank = read(this.#sharedKey) !== null && { code: "", shipped: "", unproven: false };
    const record = edit ?? blank;
    return write(this.#key, record ? JSON.stringify({ version: VERSION, ...record }) : null);
  }

  /** @returns {Replaced[]} Newest first. */
  replaced() {
    const list = parse(read(this.#replacedKey) ?? "");
    return Array.isArray(list) ? list.filter((one) => typeof one?.code === "string") : [];
  }

  /**
   * Adds to the replaced versions. Returns whether storage allowed it.
   * @param {string} code
   */
  keep(code) {
    return this.#saveReplaced([{ code, at: Date.now() }, ...this.#replacedBut(code)]);
  }

  /** @param {string} code */
  discard(code) {
    this.#saveReplaced(this.#replacedBut(code));
  }

  /** @param {string} code */
  #replacedBut(code) {
    return this.replaced().filter((one) => one.code !== code);
  }

  /** @param {Replaced[]} list */
  #saveReplaced(list) {
    return write(this.#replacedKey, list.length > 0 ? JSON.stringify(list) : null);
  }
}

/**
 * The id of each of a lesson's excerpts for which something is stored.
 * @param {string} lesson
 */
export function savedIds(lesson) {
  const starts = ["edit:", `edit:${siteKey}`, `replaced:${siteKey}`];
  const ids = starts.flatMap((start) => keysAfter(`${start}${lesson}/`));
  // One with a slash belongs to a site in a folder of the lesson's name.
  return [...new Set(ids)].filter((id) => !id.includes("/"));
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
