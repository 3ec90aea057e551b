// Reads the words that `luz render` and `luz key` share. Settings stay text: only Rust knows them.

import { UserError } from "./user-error.js";

/**
 * The lesson and the `--name value` pairs among the words that are not the command's own options.
 * @param {string[]} words
 * @param {string} command
 */
export function readSettings(words, command) {
  /** @type {Map<string, string>} */
  const settings = new Map();
  const plainWords = [];
  for (let index = 0; index < words.length; index++) {
    const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(words[index]) ?? [];
    const isValueNext = index + 1 < words.length && !words[index + 1].startsWith("--");
    // Past `--`, even the names of the command's own options are settings.
    if (words[index] === "--") continue;
    if (name === undefined) plainWords.push(words[index]);
    else settings.set(name.toLowerCase(), attached ?? (isValueNext ? words[++index] : ""));
  }
  const [lesson, ...strayWords] = plainWords;
  if (lesson === undefined) throw new UserError(`Name a lesson, as in: luz ${command} prism`);
  return { lesson: lesson.trim().toLowerCase(), settings, strayWords };
}

/** @param {string[]} strayWords */
export function refuseStrayWords([word]) {
  if (word === undefined) return;
  throw new UserError(
    `Unexpected "${word}". Give one lesson, then options such as --name value; ` +
      "a value with spaces needs quotes.",
  );
}

/**
 * The numbers of a list such as `0,150-160,300-`, each once, in the order given.
 * @param {string} list
 * @param {object} kind
 * @param {string} kind.noun What a number is. The option is named after its plural.
 * @param {number} kind.first
 * @param {number} kind.last
 * @param {string} kind.example
 */
export function readNumbers(list, { noun, first, last, example }) {
  const accepted = `It takes ${noun}s from ${first} to ${last}, such as ${example}, or all.`;
  const numbers = list.split(",").flatMap((typed) => {
    const part = typed.trim();
    const [, start, dash, end] =
      /^(\d+)\s*(?:([-–])\s*(\d*))?$/.exec(part.replace(/^all$/i, `${first}-`)) ?? [];
    const fault = (/** @type {string} */ why) =>
      new UserError(`--${noun}s: "${part}" ${why}. ${accepted}`);
    if (start === undefined) throw fault(`is not a ${noun} or a range`);
    const [from, to] = [Number(start), Number(dash ? end || last : start)];
    if (Math.max(from, to) > last) throw fault("goes past the end");
    if (from > to) throw fault("runs backward");
    if (from < first) throw fault("starts too low");
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  return [...new Set(numbers)];
}
