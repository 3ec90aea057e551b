// Present, Copy link and Embed, and the snippets that follow the stage.

import { onRest, queryOf } from "./address.js";
import { copy, select } from "./copy.js";
import { find, findAll, onClick, starts } from "./dom.js";
import { language } from "./language.js";
import { reveal } from "./reveal.js";
import { pageAddress, siteAddress } from "./site.js";

/** @typedef {import("./dom.js").Player} Player */

/**
 * Opens or closes the panel of one of the toolbar's buttons, and closes the others.
 * @param {HTMLElement} button
 */
function togglePanel(button, open = button.ariaExpanded !== "true") {
  for (const one of findAll(".toolbar [aria-controls]")) {
    const panel = find(`#${one.getAttribute("aria-controls")}`);
    panel.hidden = !(open && one === button);
    one.ariaExpanded = String(!panel.hidden);
    if (!panel.hidden) reveal(panel);
  }
}

/** @param {Player} stage */
export function offerToolbar(stage) {
  onClick("#present", () => stage.present());
  onClick(".toolbar [aria-controls]", (button) => togglePanel(button));
  if (siteAddress) offerSharing(stage);
}

/** @param {Player} stage */
function offerSharing(stage) {
  const refresh = () => {
    const texts = snippets(stage);
    for (const code of findAll("[data-snippet]")) {
      const text = texts[code.dataset.snippet ?? ""];
      if (code.textContent !== text) code.textContent = text;
    }
  };
  refresh();
  starts(stage).then(refresh);
  onRest(stage, refresh);
  // These hear a click before the buttons' own handlers, which so never meet a stale state.
  onClick("[data-copy], #embed, #copy-link, #keep-language", refresh, find("main"));

  onClick("#copy-link", async (button) => {
    if (await copy(button, pageAddress() + queryOf(stage))) return;
    togglePanel(find("#embed"), true);
    select(find('[data-snippet="link"]'));
  });
}

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[&"<]/g, (letter) => ENTITIES[letter])}"`;

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

/**
 * @param {Player} stage
 * @returns {Record<string, string>}
 */
function snippets(stage) {
  const script = (/** @type {string} */ file) =>
    `<script type="module" src=${quoted(siteAddress + file)}></script>`;
  const iframe = (/** @type {string} */ embed, /** @type {number} */ height) =>
    `<iframe src=${quoted(pageAddress() + queryOf(stage, embed))}\n` +
    `  title=${quoted(document.title)} ` +
    `width="100%" height="${height}" frameborder="0" allow="fullscreen"></iframe>`;
  const state = new URLSearchParams(stage.duration > 0 ? stage.query : "");
  const attributes = [
    `lesson="${stage.getAttribute("lesson")}"`,
    ...[...state].map(([name, value]) => `${name}=${quoted(value)}`),
  ];
  if (find("#keep-language").matches(":checked")) {
    attributes.push(language() === "both" ? "bilingual" : `lang="${language()}"`);
  }
  return {
    element: `${script("luz.js")}\n<luz-player ${attributes.join(" ")}></luz-player>`,
    player: iframe("player", 600),
    page: `${script("embed.js")}\n${iframe("page", 900)}`,
    link: pageAddress() + queryOf(stage),
  };
}
