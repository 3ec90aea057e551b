// The list under an excerpt of the reader's versions that gave way to others.

import { find, message, onClick } from "./dom.js";
import { language } from "./language.js";

/**
 * @param {HTMLElement} excerpt
 * @param {import("./saved-edits.js").Replaced[]} versions
 * @param {object} actions
 * @param {(code: string) => HTMLElement[]} actions.linesOf
 * @param {(code: string) => void} actions.restore
 * @param {(code: string) => void} actions.discard
 */
export function showReplaced(excerpt, versions, { linesOf, restore, discard }) {
  const list = find(".replaced", excerpt);
  const hadFocus = find(".versions", list).contains(document.activeElement);
  const cards = versions.map(({ code, at }) => {
    const card = find(".version", message("version", timeOf(at)));
    find("code", card).append(...linesOf(code));
    onClick('[data-action="restore"]', () => restore(code), card);
    onClick('[data-action="discard"]', () => discard(code), card);
    return card;
  });
  find(".versions", list).replaceChildren(...cards);
  find(".count", list).textContent = String(cards.length);
  list.hidden = cards.length === 0;
  if (hadFocus) find(list.hidden ? '[data-action="edit"]' : "summary", excerpt).focus();
}

/** @param {number} at */
const timeOf = (at) =>
  new Date(at).toLocaleString(language() === "en" ? "en-GB" : "es-419", {
    dateStyle: "medium",
    timeStyle: "short",
  });
