// Keeps the page's address true to the stage and the language.

import { arrivalQuery, fragment } from "./arrival.js";
import { language, languageSwitch } from "./language.js";

/** @typedef {import("./dom.js").Player} Player */

/** Safari throws after 100 rewrites in 30 s; this allows 75. */
const REST_MS = 400;
/** While the stage plays, a step in time longer than this, or backwards, is the reader's. */
const JUMP_SECONDS = 1;

const { dataset } = document.documentElement;

/**
 * A stage that is not running, and may never be, passes on what the reader came with.
 * @param {Player} stage
 */
function stateOf(stage) {
  if (stage.duration > 0) return stage.query;
  const unchecked = new URLSearchParams(arrivalQuery);
  for (const key of ["lang", "embed", "theme"]) unchecked.delete(key);
  return unchecked.toString();
}

/**
 * This page's present state and language, with the `?`.
 * @param {Player} [stage]
 * @param {string} [embed]
 */
export function queryOf(stage, embed) {
  const parts = [
    embed && `embed=${embed}`,
    stage && stateOf(stage),
    dataset.linkTheme && `theme=${dataset.linkTheme}`,
    `lang=${language()}`,
  ];
  return `?${parts.filter(Boolean).join("&")}`;
}

/**
 * Calls `listener` when the language changes, and once the reader has stopped changing the stage.
 * @param {Player | undefined} stage
 * @param {() => void} listener
 */
export function onRest(stage, listener) {
  let timer = 0;
  let time = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(listener, REST_MS);
  };
  stage?.addEventListener("change", wait);
  stage?.addEventListener("pause", wait);
  stage?.addEventListener("timeupdate", () => {
    const step = stage.currentTime - time;
    time = stage.currentTime;
    if (stage.paused || step < 0 || step > JUMP_SECONDS) wait();
  });
  languageSwitch.addEventListener("change", listener);
  // Going back to a place on the page brings back that place's old address.
  addEventListener("popstate", wait);
}

/** @param {Player} [stage] */
export function followInAddress(stage) {
  onRest(stage, () => {
    // An offline file's own query may be its host's, such as a course system's key to the file.
    if ("offline" in dataset && location.protocol !== "file:") return;
    try {
      const address = new URL(queryOf(stage, dataset.embed) + fragment(), location.href).href;
      if (address !== location.href) history.replaceState(history.state, "", address);
    } catch {
      // A sandboxed iframe may not rewrite its address. Copy link does not depend on it.
    }
  });
}
