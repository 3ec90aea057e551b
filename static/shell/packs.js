// The lessons that this page has loaded. Each is unpacked once, for all of its players.

import { lessons } from "luz:assets";
import { Pack } from "luz:engine";
import { load } from "./engine.js";
import { Failure, say } from "./failure.js";

/** @type {Map<string, Pack>} */
export const packs = new Map();

/** Fires `first` once some lesson can run. */
export const loading = new EventTarget();

/** @param {string} id */
export const filesOf = (id) => (Object.hasOwn(lessons, id) ? lessons[id] : undefined);

/**
 * @param {string} id
 * @param {import("./failure.js").Lang} lang
 */
export async function loadPack(id, lang) {
  if (!filesOf(id)) throw unknownLesson(id, lang);
  const bytes = await load(id);
  if (packs.has(id)) return;
  packs.set(id, new Pack(bytes));
  if (packs.size === 1) loading.dispatchEvent(new Event("first"));
}

/**
 * @param {string} id
 * @param {import("./failure.js").Lang} lang
 */
function unknownLesson(id, lang) {
  const [es, en] = ["es", "en-GB"].map((locale) =>
    new Intl.ListFormat(locale, { type: "disjunction" }).format(Object.keys(lessons)),
  );
  const typed = id.slice(0, 40);
  const message = say(lang, [
    `«${typed}» no es un valor de lesson. Acepta ${es}.`,
    `“${typed}” is not a value of lesson. It accepts ${en}.`,
  ]);
  return new Failure("lesson", message);
}
