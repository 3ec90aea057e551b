// Which code and data every lesson needs, and which only one folder's scenes or the extras do.

import { reachable } from "./reachable.js";

/** The ways in to the code for plots and labs. `view/extras.rs` keeps them shut until it arrives. */
export const EXTRAS = [
  "player::view::plot::figure",
  "player::view::lab::bench",
  "player::spreadsheet::of_plot",
  "player::spreadsheet::of_trials",
];

/** The mangled name of a folder's `KINDS`, which is the only way in to its scenes. */
const KINDS = /6scenes\d+(\w+)5KINDS(17h|$)/;

/**
 * @typedef {import("./symbols.js").Item} Item
 * @typedef {{slots: Set<number>, constants: {start: number, end: number}[]}} Share
 */

/**
 * @param {{items: Item[], exported: Item[]}} linked
 * @returns {{common: Share, parts: Map<string, Share>, extras: Share}}
 */
export function share({ items, exported }) {
  const extras = EXTRAS.map((path) => {
    const mangled = new RegExp(`${path.replace(/(\w+)(::)?/g, (_, it) => it.length + it)}(17h|$)`);
    const found = items.find(({ name }) => mangled.test(name));
    if (!found) throw new Error(`The wasm has no function ${path}.`);
    return found;
  });
  const kinds = items.filter(({ name }) => KINDS.test(name));
  const gates = new Set([...extras, ...kinds]);

  // The common module keeps each `KINDS` itself, but not what that points to. Until its part
  // arrives, a kind's name is all zeros, so no lesson finds it.
  const common = reachable(exported, (item) => (gates.has(item) ? [] : item.uses));
  const open = [...common].filter((item) => !gates.has(item));
  const partOf = (/** @type {Item[]} */ entries) => {
    const all = [...reachable(entries, (item) => item.uses)];
    const own = all.filter((item) => !common.has(item));
    return { slots: slotsOf(all), constants: constantsOf(own) };
  };
  return {
    common: { slots: slotsOf(open), constants: constantsOf([...common]) },
    parts: new Map(kinds.map((entry) => [String(entry.name.match(KINDS)?.[1]), partOf([entry])])),
    extras: partOf(extras),
  };
}

/** @param {Item[]} items */
const slotsOf = (items) => new Set(items.flatMap(({ slots }) => slots));

/** @param {Item[]} items */
const constantsOf = (items) => items.flatMap(({ constant }) => constant ?? []);
