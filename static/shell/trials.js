// Where a student's trials are kept. Rust reads and writes their lines.

import { site } from "luz:assets";

/** Fires `change` when this page stores some; other tabs hear a `storage` event. */
export const trials = new EventTarget();

/** @type {Map<string, string>} What storage refused, as a sandboxed iframe's does. */
const unstored = new Map();

/** @param {string} name */
const keyOf = (name) => `luz:trials:${site}:${name}`;

/** @param {import("luz:engine").Player} player */
export function loadTrials(player) {
  const name = player.notebook_name();
  if (name) player.load_trials(unstored.get(name) ?? read(name));
}

/** @param {string} name */
function read(name) {
  try {
    return localStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} lines
 */
export function storeTrials(name, lines) {
  try {
    localStorage.setItem(keyOf(name), lines);
    unstored.delete(name);
  } catch {
    unstored.set(name, lines);
  }
  trials.dispatchEvent(new Event("change"));
}
