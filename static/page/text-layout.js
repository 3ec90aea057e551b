// The text below the stage is not laid out, and asks for no font or poster, until the stage runs.

import { findAll, starts } from "./dom.js";

const root = document.documentElement;

/** The stage's first frames have the device to themselves for this long. */
const HEAD_START_MS = 1000;

/** From now on every place on the page is where it will stay. */
export const layOutAll = () => root.classList.remove("stage-first");

/** @param {import("./dom.js").Player} stage */
export async function layOutAfter(stage) {
  if (!root.classList.contains("stage-first")) return;
  for (const type of ["click", "keydown", "hashchange"]) {
    addEventListener(type, layOutAll, { capture: true, once: true });
  }
  await starts(stage);
  await pause(HEAD_START_MS);
  // One piece a task, so that none is long.
  for (const piece of findAll("main > section > *")) {
    piece.classList.add("laid-out");
    await new Promise(requestAnimationFrame);
  }
  layOutAll();
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
