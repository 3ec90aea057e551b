// What is wrong in an author's files.

import { UserError } from "../user-error.js";

/** @typedef {{file: string, line?: number, message: string}} Fault */

/** @param {Fault} fault */
const placeOf = ({ file, line }) => (line ? `${file}:${line}` : file);

/** Every fault of one build. */
export class Faults extends UserError {
  /** @param {Fault[]} faults */
  constructor(faults) {
    // A file that several shaders share has its fault once.
    const lines = new Set(faults.map((fault) => `${placeOf(fault)}: ${fault.message}`));
    super([lines.size === 1 ? "1 fault" : `${lines.size} faults`, ...lines].join("\n"));
    this.faults = faults;
  }
}

/**
 * @template {{faults: Fault[]}} Result
 * @param {Result} result
 */
export function unlessFaulty(result) {
  if (result.faults.length > 0) throw new Faults(result.faults);
  return result;
}

/**
 * The compiler's errors in a player's message, which has a line for each.
 * @param {string} message
 * @returns {Fault[]}
 */
export const readFaults = (message) =>
  [...message.matchAll(/^([^:\n]+):(\d+): (.+)$/gm)].map(([, file, line, message]) => ({
    file,
    line: Number(line),
    message,
  }));
