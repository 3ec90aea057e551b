// The stage comes first. Until it runs, the text below is not laid out and its formulas' font is
// not fetched. On a slow network no font or poster at all takes bandwidth from the wasm. early.js
// sets the classes; stage.css obeys them.

import { findAll, starts } from "./dom.js";

const root = document.documentElement;

/** A stage that is not running by now will take long enough for its poster to be worth having. */
const PATIENCE_MS = 2500;
/** The stage's first frames have the device to themselves for this long. */
const HEAD_START_MS = 1000;

/** From now on every place on the page is where it will stay. */
export function showAll() {
  askForTheRest();
  root.classList.remove("stage-first");
}

/** After a jump down the page, the text above grows to its true height, and must not push. */
function showAllInPlace() {
  if (!root.classList.contains("stage-first")) return;
  const isInView = (/** @type {Element} */ piece) =>
    piece.getBoundingClientRect().bottom > innerHeight / 4;
  const anchor = findAll(".stage, section > *").find(isInView) ?? root;
  const { top } = anchor.getBoundingClientRect();
  showAll();
  const drift = anchor.getBoundingClientRect().top - top;
  if (drift !== 0) scrollBy(0, drift);
}

function askForTheRest() {
  root.classList.remove("stage-loading", "slow-network");
  document.querySelector("#stage luz-player")?.removeAttribute("poster");
}

/** @param {import("./dom.js").Player} stage */
export async function putFirst(stage) {
  if (!root.classList.contains("stage-first")) return;
  if (root.classList.contains("slow-network")) stage.setAttribute("poster", "");
  setTimeout(askForTheRest, PATIENCE_MS);
  for (const type of ["click", "keydown"]) {
    addEventListener(type, showAll, { capture: true, once: true });
  }
  addEventListener("scroll", showAllInPlace, { once: true });
  await starts(stage);
  // New fonts lay the page out again, which can wait for the first frame.
  await nextFrame();
  await nextFrame();
  askForTheRest();
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  // One piece a frame, so that no task is long.
  for (const piece of findAll(".passage, .excerpt")) {
    piece.classList.add("laid-out");
    await nextFrame();
  }
  showAll();
}

const nextFrame = () => new Promise(requestAnimationFrame);
