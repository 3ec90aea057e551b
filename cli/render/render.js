// `luz render`: checks the whole request first, and only then writes anything.

import { closestMatch } from "leven";
import { refuseStrayWords } from "../arguments.js";
import { builtSite } from "../package.js";
import { assemble } from "../site/assemble.js";
import { findSite } from "../site/generator.js";
import { withStudio } from "../studio/studio.js";
import { UserError } from "../user-error.js";
import { checkFree, chooseOutput } from "./output.js";
import { withProgress } from "./progress.js";
import { FRAMES_PER_SECOND, readFrames, readSize } from "./request.js";

/**
 * @typedef {object} Request
 * @property {string} lesson
 * @property {Map<string, string>} settings
 * @property {string[]} strayWords
 * @property {string[]} optionNames The command's own options, to suggest for a misspelt one.
 * @property {string} size
 * @property {string} out
 * @property {string} [frames]
 * @property {string} [renderer]
 * @property {boolean} [labels]
 * @property {boolean} [captions]
 * @property {"es" | "en" | "both"} [lang]
 * @property {boolean} [force]
 * @property {boolean} [quiet]
 */

/** @param {Request} request */
export async function render(request) {
  const { lesson, renderer, labels, captions, lang = "both", force, quiet } = request;
  const size = readSize(request.size);
  const output = chooseOutput(request.out, size);
  const root = findSite();
  const site = root ? (await assemble(root, { only: [lesson] })).files : builtSite();
  await withStudio(site, { renderer }, async (studio) => {
    await studio.call("open", lesson);
    await applySettings(studio, request);
    const timeline = await studio.call("timeline");
    const times = chooseTimes(request, timeline, output.isVideo);
    const { paths, write } = output.plan({ lesson, times, chapters: timeline.chapters });
    checkFree(paths, force);
    await checkSize(studio, size, request.size);

    const options = { ...size, labels, captions, lang };
    const frames = studio.frames(times, options, output.isVideo ? "rgba" : "png");
    await write(quiet ? frames : withProgress(frames, times.length), force);
    const count = times.length === 1 ? "1 frame" : `${times.length} frames`;
    const place = output.isVideo || paths.length === 1 ? paths.join(", ") : request.out;
    if (!quiet) console.log(`Wrote ${count} of ${size.width}x${size.height} to ${place}`);
  });
}

/**
 * Two slivers are quicker to draw than a whole frame, and the player refuses them as it would that.
 * @param {import("../studio/studio.js").Studio} studio
 * @param {import("./request.js").Size} size
 * @param {string} typed
 */
async function checkSize(studio, { width, height }, typed) {
  // What fails at any size, such as a shader, is not the size's fault.
  await studio.call("tryFrame", { width: 1, height: 1 });
  try {
    await studio.call("tryFrame", { width, height: 1 });
    await studio.call("tryFrame", { width: 1, height });
  } catch (error) {
    throw new UserError(`--size ${typed}: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {import("../studio/studio.js").Studio} studio
 * @param {Request} request
 */
async function applySettings(studio, { settings, strayWords, optionNames }) {
  for (const [name, value] of settings) {
    // Unpinning fails only on a name that the player does not know, which may be one of ours.
    await studio.call("set", { [name]: null }).catch((error) => {
      const meant = closestMatch(name, optionNames, { maxDistance: name.length > 3 ? 2 : 1 });
      const hint = meant ? ` Did you mean --${meant}?` : "";
      const ours = optionNames.map((option) => `--${option}`).join(", ");
      throw new UserError(
        `Unknown option --${name}.${hint}\n${error.message}\nThe command itself takes ${ours}.`,
      );
    });
    if (!value.trim()) throw new UserError(`--${name} needs a value.`);
  }
  refuseStrayWords(strayWords);
  await studio.call("set", Object.fromEntries(settings));
}

/**
 * The moments to draw, in seconds.
 * @param {Request} request
 * @param {{currentTime: number, duration: number}} timeline
 * @param {boolean} isVideo
 */
function chooseTimes({ frames, settings }, { currentTime, duration }, isVideo) {
  if (frames !== undefined && settings.has("t")) {
    throw new UserError("--frames and --t both choose the time. Give one of them.");
  }
  if (frames === undefined && !isVideo) return [currentTime];
  const first = settings.has("t") ? Math.round(currentTime * FRAMES_PER_SECOND) : 0;
  const last = Math.round(duration * FRAMES_PER_SECOND);
  return readFrames(frames ?? `${first}-`, last).map((frame) => frame / FRAMES_PER_SECOND);
}
