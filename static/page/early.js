// Runs before the first paint, so that the page opens in its language, theme and frame.

import { arrivalQuery, fragment } from "./arrival.js";
import { read } from "./storage.js";

/** If the page and this script have taken longer to arrive, the network is slow. */
const SLOW_NETWORK_MS = 800;

/** Mail and chat programs escape a link's separators, sometimes twice. */
const query = `?${arrivalQuery}`.replace(/%(25)?(26|3B)/gi, "&").replace(/%(25)?3D/gi, "=");

/**
 * The last valid value of a key. The stage reports the invalid ones.
 * @param {string} key
 * @param {string} choices
 */
function asked(key, choices) {
  const space = String.raw`(?:\+|%20)*`;
  const pattern = `[?&;]${space}${key}${space}=${space}(${choices})(?![a-z0-9]|-[a-z])`;
  return [...query.matchAll(new RegExp(pattern, "gi"))].at(-1)?.[1].toLowerCase();
}

const root = document.documentElement;
const embed = asked("embed", "player|page");
const theme = asked("theme", "dark|light|system");
// An iframe looks the same to every visitor of its host.
const remembered = embed ? undefined : read("lang")?.match(/^(es|en|both)$/)?.[0];
const lang = asked("lang", "es|en|both") ?? remembered ?? root.dataset.lang;

root.dataset.lang = lang;
root.lang = lang === "en" ? "en" : "es";
if (embed) root.dataset.embed = embed;
if (theme) root.dataset.theme = root.dataset.linkTheme = theme;

if (location.protocol === "file:" && !("offline" in root.dataset)) {
  root.classList.add("from-disk");
} else {
  root.classList.add("scripted");
  // A script's `error` does not bubble, but it can be caught on its way down.
  const giveUp = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLScriptElement && "needed" in target.dataset) {
      root.classList.remove("scripted");
    }
  };
  addEventListener("error", giveUp, true);
}

// Only a visit that starts at the top can leave the text below for later; see stage-first.js.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const { stagePoster } = root.dataset;
if (visit?.type === "navigate" && !fragment() && !embed && stagePoster !== undefined) {
  root.classList.add("stage-first", "stage-loading");
  const isSlow = performance.now() > SLOW_NETWORK_MS && !("offline" in root.dataset);
  root.classList.toggle("slow-network", isSlow);
  // The poster is lazy so that a slow network can do without it. Elsewhere it makes the first paint.
  if (!isSlow && stagePoster) {
    // A lazy image shows at once only if another image of the page already holds its file.
    document.head.append(Object.assign(new Image(), { alt: "", hidden: true, src: stagePoster }));
  }
}
