// Fills site/templates/worksheet.html with the page's own diagrams, questions and lab.

import { find, findAll, message, playersIn } from "./dom.js";
import { language } from "./language.js";
import { reveal } from "./reveal.js";

const root = document.documentElement;

/** Shows the worksheet in the lesson's place, and returns it. */
export function openWorksheet() {
  const sheet = build();
  for (const player of playersIn(sheet)) player.toggleAttribute("bilingual", language() === "both");
  root.classList.add("shows-worksheet");
  find("button", sheet).focus({ preventScroll: true });
  reveal(sheet);
  return sheet;
}

export function closeWorksheet() {
  root.classList.remove("shows-worksheet");
  find("#worksheet").remove();
  find("#print").focus();
}

function build() {
  const sheet = find("#worksheet", message("worksheet"));
  /** @type {(part: string, pieces: Node[]) => void} */
  const fill = (part, pieces) => sheet.querySelector(`[data-part="${part}"]`)?.append(...pieces);
  const items = (/** @type {string} */ selector) =>
    findAll(selector).map((pair) => {
      const item = document.createElement("li");
      item.append(copyOf(pair));
      return item;
    });
  fill("diagrams", findAll("section:not(#lab) [data-worksheet]").map(diagram));
  fill("questions", items(".question > .pair"));
  fill("answers", items(".question > details > .pair"));
  const lab = findAll("#lab :is(.prose > :not(.question), [data-worksheet], .steps)");
  fill(
    "lab",
    lab.map((piece) => (piece.matches(".figure") ? diagram(piece) : copyOf(piece))),
  );
  find("main").after(sheet);
  return sheet;
}

/**
 * A copy that is only words: paper has no links to follow.
 * @param {HTMLElement} original
 */
function copyOf(original) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.removeAttribute("id");
  for (const button of findAll(".step-cue, .way-back", copy)) button.remove();
  for (const link of findAll("a", copy)) link.replaceWith(...link.childNodes);
  return copy;
}

/**
 * The figure in its own opening state, without controls. Its caption speaks of those, so its
 * description takes that place.
 * @param {HTMLElement} figure
 */
function diagram(figure) {
  const copy = copyOf(figure);
  const player = find("luz-player", copy);
  player.setAttribute("controls", "none");
  player.toggleAttribute("paper", true);
  const description = findAll(":scope > .visually-hidden", copy);
  for (const words of description) words.className = "";
  find("figcaption", copy).replaceChildren(...description);
  return copy;
}
