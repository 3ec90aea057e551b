// Phrases, steps and questions that set a figure's state.

import { find, findAll, onClick, playerIn, starts } from "./dom.js";
import { reveal, visibleHeight } from "./reveal.js";

/** @typedef {import("./dom.js").Player} Player */

/** @type {WeakMap<Player, AbortController>} Ends the mark on the cue that a figure last obeyed. */
const marks = new WeakMap();

export function offerCues() {
  const wayBack = find(".way-back");
  onClick("[data-cue]", (link, event) => {
    event.preventDefault();
    const player = playerIn(find(link.getAttribute("href") ?? ""));
    const mount = /** @type {HTMLElement} */ (player.parentElement);
    marks.get(player)?.abort();
    // The attributes stay as they are, so that the figure's Reset returns to them.
    player.pause?.();
    player.query = link.dataset.cue ?? "";
    markWhileTrue(link, player);

    // The button stands above the figure, where it covers nothing.
    wayBack.hidden = fitTogether(link, player);
    mount.prepend(wayBack);
    wayBack.onclick = () => {
      wayBack.hidden = true;
      link.focus({ preventScroll: true });
      reveal(link.closest("li, .question, [lang]") ?? link);
    };
    reveal(mount);
    if (!wayBack.hidden) wayBack.focus({ preventScroll: true });
  });
}

/**
 * Marks a cue, and its twin in the other language, until the figure's state is another.
 * @param {HTMLElement} link
 * @param {Player} player
 */
async function markWhileTrue(link, player) {
  const around = link.closest(".pair") ?? link.parentElement ?? link;
  const twins = findAll("[data-cue]", around).filter(
    (other) =>
      other.getAttribute("href") === link.getAttribute("href") &&
      other.dataset.cue === link.dataset.cue,
  );
  const mark = new AbortController();
  marks.set(player, mark);
  for (const twin of twins) twin.ariaCurrent = "true";
  mark.signal.onabort = () => twins.forEach((twin) => (twin.ariaCurrent = null));

  if (!(await starts(player))) return;
  const cued = player.query;
  for (const type of ["change", "timeupdate"]) {
    player.addEventListener(type, () => player.query === cued || mark.abort(), {
      signal: mark.signal,
    });
  }
}

/** @param {Element[]} elements */
function fitTogether(...elements) {
  const edges = elements
    .map((element) => element.getBoundingClientRect())
    .flatMap(({ top, bottom }) => [top, bottom]);
  return Math.max(...edges) - Math.min(...edges) <= visibleHeight();
}
