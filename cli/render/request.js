// Reads the sizes and frames that `luz render` was asked for.

import { readNumbers } from "../arguments.js";
import { UserError } from "../user-error.js";

export const FRAMES_PER_SECOND = 30;

const NAMED_SIZES = new Map([
  ["16:9", "1920x1080"],
  ["4:5", "1080x1350"],
  ["9:16", "1080x1920"],
  ["720p", "1280x720"],
  ["1080p", "1920x1080"],
  ["4k", "3840x2160"],
]);

export const SIZE_NAMES = [...NAMED_SIZES.keys()].join(", ");

/** @typedef {{width: number, height: number}} Size */

/**
 * @param {string} text
 * @returns {Size}
 */
export function readSize(text) {
  const typed = text.trim().toLowerCase();
  const match = /^(\d+)\s*[x×*]\s*(\d+)$/.exec(NAMED_SIZES.get(typed) ?? typed);
  const [width, height] = [Number(match?.[1]), Number(match?.[2])];
  if (width > 0 && height > 0) return { width, height };
  throw new UserError(
    `--size "${text}" is not a size. It takes pixels, such as 1920x1080, or one of ${SIZE_NAMES}.`,
  );
}

/**
 * The frame numbers of a list such as `0,150-160,300-`, each once, in the order given.
 * @param {string} list
 * @param {number} last The timeline's last frame.
 */
export const readFrames = (list, last) =>
  readNumbers(list, { noun: "frame", first: 0, last, example: "0,150-160" });
