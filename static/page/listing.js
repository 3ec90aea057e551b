// An excerpt's listing, which shows the reader's version and language without loading the editor.

import { Comments } from "./comments.js";
import { find, findAll } from "./dom.js";
import { hasSpanishComments, languageSwitch } from "./language.js";

/** @param {HTMLElement[]} lines */
const textOf = (lines) => lines.map((line) => line.textContent.slice(0, -1)).join("\n");

export class Listing {
  #element;
  #first;
  #comments;
  /** The shipped lines by their text, so that an unchanged line keeps its colours. */
  #shippedLines;
  #code;
  /** @type {{line: number}[]} */
  #faults = [];

  /** @param {HTMLElement} excerpt */
  constructor(excerpt) {
    const english = findAll(".line", excerpt);
    const translation = excerpt.querySelector("template")?.content;
    const spanish = translation ? findAll(".line", translation) : english;
    this.shipped = this.#code = textOf(english);
    this.#element = find(".listing code", excerpt);
    this.#first = Number(excerpt.dataset.first);
    this.#comments = new Comments(this.shipped, textOf(spanish));
    this.#shippedLines = new Map([...english, ...spanish].map((line) => [line.textContent, line]));
    if (hasSpanishComments()) this.#render();
    languageSwitch.addEventListener("change", () => this.#render());
  }

  /**
   * `code` as the reader sees it.
   * @param {string} code
   */
  toReader(code) {
    return hasSpanishComments() ? this.#comments.inSpanish(code) : code;
  }

  /**
   * What the reader typed, as it is run and stored.
   * @param {string} text
   */
  fromReader(text) {
    return this.#comments.inEnglish(text);
  }

  /**
   * @param {string} code
   * @param {{line: number}[]} faults
   */
  show(code, faults) {
    this.#code = code;
    this.#faults = faults;
    this.#render();
  }

  /**
   * The lines of `code`, with those that are not the shipped ones marked.
   * @param {string} code
   */
  linesOf(code) {
    const texts = this.toReader(code).split("\n");
    return texts.map((text, index) => {
      const line = this.#line(`${text}\n`);
      line.dataset.line = String(this.#first + index);
      return line;
    });
  }

  #render() {
    const lines = this.linesOf(this.#code);
    for (const fault of this.#faults) lines[fault.line - this.#first]?.classList.add("faulty");
    this.#element.replaceChildren(...lines);
  }

  /** @param {string} text */
  #line(text) {
    const shipped = this.#shippedLines.get(text);
    if (shipped) return /** @type {HTMLElement} */ (shipped.cloneNode(true));
    const line = document.createElement("span");
    return Object.assign(line, { className: "line changed", textContent: text });
  }
}
