// The switch between Spanish, English and both.

import { find, findAll, onClick } from "./dom.js";
import { write } from "./storage.js";

const root = document.documentElement;

/** Code appears once, so a reader of both languages chooses that of its comments. */
let prefersSpanishComments = navigator.language.startsWith("es");

/** `es`, `en` or `both`. */
export const language = () => root.dataset.lang ?? "both";

export const hasSpanishComments = () =>
  language() === "both" ? prefersSpanishComments : language() === "es";

/** Fires `change` when the reader chooses a language. */
export const languageSwitch = new EventTarget();

export function offerLanguages() {
  const update = () => {
    show();
    languageSwitch.dispatchEvent(new Event("change"));
  };
  show();
  onClick("[data-choose-lang]", (button) => {
    root.dataset.lang = button.dataset.chooseLang;
    write("lang", language());
    update();
  });
  onClick("[data-switch-comments]", () => {
    prefersSpanishComments = !prefersSpanishComments;
    update();
  });
}

function show() {
  const lang = language();
  root.lang = lang === "en" ? "en" : "es";
  document.title = find("title").dataset[lang] ?? document.title;
  for (const player of findAll("luz-player")) player.toggleAttribute("bilingual", lang === "both");
  for (const button of findAll("[data-choose-lang]")) {
    button.ariaPressed = String(button.dataset.chooseLang === lang);
  }
  for (const button of findAll("[data-switch-comments]")) {
    button.ariaPressed = String(prefersSpanishComments);
  }
  // Links carry the language, since storage may be denied, and the theme that a link asked for.
  const { firstLang, linkTheme } = root.dataset;
  const query = new URLSearchParams(linkTheme ? { theme: linkTheme } : {});
  if (lang !== firstLang || location.search.includes("lang")) query.set("lang", lang);
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[data-keeps-lang]"))) {
    link.search = query.toString();
  }
}
