// What `--out` means: which files a render makes, and how they are written.

import { writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { checkRoomForFile, isFolder, isTaken, throughDrafts, writeWhole } from "../files.js";
import { someOf, UserError } from "../user-error.js";
import { webVtt } from "./captions.js";
import { FRAMES_PER_SECOND } from "./request.js";
import { videoEncoder } from "./video.js";

/** Someone who types one of these wants such a file, not a folder of that name. */
const OTHER_FORMATS = /^\.(avi|avif|bmp|gif|jpe?g|m4v|mkv|mov|mpe?g|pdf|svg|tiff?|webm|webp)$/;

const LANGUAGES = /** @type {const} */ (["es", "en"]);

/**
 * @typedef {AsyncIterable<Uint8Array>} Frames Each frame's bytes.
 * @typedef {{lesson: string, times: number[], chapters: import("../../types/luz.js").Chapter[]}} Take
 * @typedef {{paths: string[], write: (frames: Frames, force?: boolean) => Promise<void>}} Plan
 *   `write` looks again before it takes a name: a long render leaves others time to use it.
 */

/**
 * @param {string} out
 * @param {import("./request.js").Size} size
 * @returns {{isVideo: boolean, plan: (take: Take) => Plan}}
 */
export function chooseOutput(out, size) {
  const extension = isFolder(out) || /[\\/]$/.test(out) ? "" : extname(out).toLowerCase();
  if (!out.trim() || out.startsWith("-") || OTHER_FORMATS.test(extension)) {
    throw new UserError(`--out takes a folder, a .png file or an .mp4 file, not "${out}".`);
  }
  if (extension === ".mp4") {
    const encode = videoEncoder(size);
    return { isVideo: true, plan: (take) => planVideo(out, take, encode) };
  }
  const planPng = extension === ".png" ? planPicture : planFolder;
  return { isVideo: false, plan: (take) => planPng(out, take) };
}

/**
 * @param {string[]} paths
 * @param {boolean} [force]
 */
export function checkFree(paths, force) {
  paths.forEach(checkRoomForFile);
  const taken = paths.filter(isTaken);
  if (taken.length === 0 || force) return;
  const [exist, them] = taken.length === 1 ? ["exists", "it"] : ["exist", "them"];
  throw new UserError(`${someOf(taken)} already ${exist}. Add --force to replace ${them}.`);
}

/**
 * @param {string} folder
 * @param {Take} take
 */
function planFolder(folder, { lesson, times }) {
  const numbers = times.map((time) => String(Math.round(time * FRAMES_PER_SECOND)));
  return oneFileEach(
    numbers.map((frame) => join(folder, `${lesson}-${frame.padStart(4, "0")}.png`)),
  );
}

/**
 * @param {string} path
 * @param {Take} take
 */
function planPicture(path, { times }) {
  if (times.length === 1) return oneFileEach([path]);
  throw new UserError(
    `${path} cannot hold ${times.length} frames. Give --out a folder or an .mp4.`,
  );
}

/**
 * @param {string[]} paths
 * @returns {Plan}
 */
const oneFileEach = (paths) => ({
  paths,
  async write(frames, force) {
    let index = 0;
    for await (const png of frames) {
      checkFree([paths[index]], force);
      await writeWhole(paths[index++], png);
    }
  },
});

/**
 * @param {string} path
 * @param {Take} take
 * @param {(frames: Frames, path: string) => Promise<void>} encode
 * @returns {Plan}
 */
function planVideo(path, { times, chapters }, encode) {
  const captionsPath = (/** @type {string} */ lang) => path.replace(/mp4$/i, `${lang}.vtt`);
  const paths = [path, ...LANGUAGES.map(captionsPath)];
  return {
    paths,
    write: (frames, force) =>
      throughDrafts(paths, async ([video, ...captions]) => {
        await encode(frames, video);
        for (const [index, lang] of LANGUAGES.entries()) {
          await writeFile(captions[index], webVtt(chapters, times, lang));
        }
        checkFree(paths, force);
      }),
  };
}
