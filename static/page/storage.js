// `localStorage`, which throws in some iframes and when it is full.

const PREFIX = "luz:";

/** @type {Map<string, string | null>} What the browser refused to store lasts until a reload. */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Stores `value`, or removes the key for `null`. Returns whether that will outlast a reload.
 * @param {string} key
 * @param {string | null} value
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/**
 * What follows `start` in each key that has it.
 * @param {string} start
 */
export function keysAfter(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/**
 * Calls `listener` whenever another tab may have written something.
 * @param {() => void} listener
 */
export function onWriteElsewhere(listener) {
  addEventListener("storage", listener);
  // A page hears nothing while it waits in the back-forward cache.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
