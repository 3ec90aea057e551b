// The part of the wasm that draws plots and labs. Most visits to a host's page never need it.

import { filesOf } from "./packs.js";
import { loadPart } from "./wasm.js";

/** A player asks on every frame, which must not make a request of each. */
const RETRY_MS = 1000;

/** Fires `change` when a download has ended, either way. */
export const extras = new EventTarget();

/** @type {boolean | undefined} */
let hasArrived;
let nextTryAt = 0;

/**
 * Whether a lesson can draw them: false after a failed download, and nothing until one has ended.
 * @param {string} id
 */
export const hasExtras = (id) => !filesOf(id)?.extras || hasArrived;

/** @param {string} id */
export async function loadExtras(id) {
  const address = filesOf(id)?.extras;
  if (!address || hasArrived || performance.now() < nextTryAt) return;
  nextTryAt = Infinity;
  hasArrived = await loadPart(address()).then(
    () => true,
    () => false,
  );
  nextTryAt = performance.now() + RETRY_MS;
  extras.dispatchEvent(new Event("change"));
}
