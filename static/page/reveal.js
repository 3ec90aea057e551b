// Brings things into view, also through an iframe that is taller than the screen.

import { isEmbeddedPage, tell } from "./parent.js";

/** A browser's bars leave its page about this share of the screen. */
const WINDOW_SHARE = 0.75;

/** How much of the page the reader can see at once. */
export const visibleHeight = () =>
  isEmbeddedPage ? Math.min(innerHeight, WINDOW_SHARE * screen.height) : innerHeight;

/**
 * Scrolls no further than it must. What is too tall to fit shows its start.
 * @param {Element} element
 */
export function reveal(element) {
  const block = element.getBoundingClientRect().height > visibleHeight() ? "start" : "nearest";
  const isCalm = isEmbeddedPage || matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block, behavior: isCalm ? "auto" : "smooth" });
  // Safari keeps that scroll inside the iframe, so embed.js finishes it.
  const { top, bottom } = element.getBoundingClientRect();
  if (isEmbeddedPage) tell("luz:reveal", { top, bottom });
}
