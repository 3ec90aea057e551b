// Turns an excerpt's comments into Spanish and back. Code is run and stored with the English ones,
// so that an edit means the same in every language.

/** A line's comment, from its slashes to its end. */
const COMMENT = /\/\/.*/g;

export class Comments {
  #english;
  #spanish;
  /** @type {Map<string, string>} */
  #toSpanish = new Map();
  /** @type {Map<string, string>} */
  #toEnglish = new Map();

  /**
   * @param {string} english The shipped excerpt.
   * @param {string} spanish The same lines, with Spanish comments.
   */
  constructor(english, spanish) {
    this.#english = english;
    this.#spanish = spanish;
    const spanishLines = spanish.split("\n");
    for (const [index, line] of english.split("\n").entries()) {
      const [en, es] = [line, spanishLines[index]].map((text) => text?.match(COMMENT)?.[0]);
      if (!en || !es) continue;
      // Only a comment with a single twin can make the trip there and back.
      if (this.#toSpanish.has(en) || this.#toEnglish.has(es)) continue;
      this.#toSpanish.set(en, es);
      this.#toEnglish.set(es, en);
    }
  }

  /** @param {string} code */
  inSpanish(code) {
    return code === this.#english ? this.#spanish : swap(code, this.#toSpanish);
  }

  /** @param {string} code */
  inEnglish(code) {
    return code === this.#spanish ? this.#english : swap(code, this.#toEnglish);
  }
}

/**
 * @param {string} code
 * @param {Map<string, string>} twins
 */
const swap = (code, twins) => code.replace(COMMENT, (comment) => twins.get(comment) ?? comment);
