// What happens round the players on a page. The observers are shared, and hold only those in it.

import { hosts } from "./attributes.js";
import { context } from "./engine.js";
import { extras } from "./extras.js";
import { loading, packs } from "./packs.js";
import { trials } from "./trials.js";

/**
 * @typedef {object} Watcher
 * @property {() => void} approach It is near the viewport.
 * @property {(isSeen: boolean) => void} see
 * @property {() => void} refresh Its size, its language or the tab's visibility may have changed.
 * @property {() => void} wake Stored trials may have changed.
 * @property {() => void} preload Another player has loaded the wasm.
 * @property {() => void} reconnect The network is back.
 * @property {() => void} print
 * @property {() => void} contextLost
 * @property {() => void} redraw
 */

/** @type {Map<Element, Watcher>} */
const watchers = new Map();
/** @type {ReturnType<typeof start> | undefined} */
let observers;

/** @type {MediaQueryList | undefined} */
let printMedia;
let isPrintDialogOpen = false;

export const isPrinting = () => isPrintDialogOpen || !!printMedia?.matches;

/** @param {Exclude<keyof Watcher, "see">} method */
const tellAll = (method) => () => watchers.forEach((watcher) => watcher[method]());

/** `beforeprint` comes while the page is laid out for the screen, and the query once it is for paper. */
function watchPrinting() {
  const follow = () => tellAll(isPrinting() ? "print" : "refresh")();
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      isPrintDialogOpen = type === "beforeprint";
      follow();
    });
  }
  printMedia = matchMedia("print");
  printMedia.addEventListener("change", follow);
}

function start() {
  const refresh = tellAll("refresh");
  const watchPixelRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (watchPixelRatio(), refresh()), { once: true });
  };
  watchPixelRatio();
  addEventListener("resize", refresh);
  addEventListener("online", tellAll("reconnect"));
  addEventListener("storage", tellAll("wake"));
  trials.addEventListener("change", tellAll("wake"));
  extras.addEventListener("change", refresh);
  loading.addEventListener("first", tellAll("preload"));
  watchPrinting();
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("fullscreenchange", refresh);
  context.addEventListener("lost", tellAll("contextLost"));
  context.addEventListener("restored", tellAll("redraw"));
  return {
    lang: new MutationObserver(refresh),
    near: new IntersectionObserver(
      (entries) => {
        for (const entry of entries)
          if (entry.isIntersecting) watchers.get(entry.target)?.approach();
      },
      { rootMargin: "400px" },
    ),
    seen: new IntersectionObserver((entries) => {
      for (const entry of entries) watchers.get(entry.target)?.see(entry.isIntersecting);
    }),
    size: new ResizeObserver((entries) => {
      for (const { target } of entries) {
        watchers.get(/** @type {ShadowRoot} */ (target.getRootNode()).host)?.refresh();
      }
    }),
  };
}

/**
 * Returns the way to stop watching.
 * @param {Element} element
 * @param {Element} stage
 * @param {Watcher} watcher
 */
export function watch(element, stage, watcher) {
  const { lang, near, seen, size } = (observers ??= start());
  watchers.set(element, watcher);
  if (packs.size) watcher.preload();
  for (const inner of hosts(element)) {
    lang.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
  near.observe(element);
  seen.observe(element);
  size.observe(stage);
  return () => {
    watchers.delete(element);
    near.unobserve(element);
    seen.unobserve(element);
    size.unobserve(stage);
  };
}
