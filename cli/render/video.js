// Turns raw frames into an MP4 file through ffmpeg.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { findProgram } from "../programs.js";
import { UserError } from "../user-error.js";
import { FRAMES_PER_SECOND } from "./request.js";

/**
 * @param {import("./request.js").Size} size
 * @param {string} path
 */
const ffmpegArguments = ({ width, height }, path) => [
  // Without `-xerror`, ffmpeg carries on past a full disk and calls the stump a success.
  ..."-v error -xerror -f rawvideo -pix_fmt rgba".split(" "),
  ...`-s ${width}x${height} -r ${FRAMES_PER_SECOND} -i -`.split(" "),
  // Left alone, ffmpeg converts with BT.601 and players decode with BT.709, which shifts hues.
  "-vf",
  "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p," +
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1",
  // H.264 in 4:2:0 plays everywhere. `aq-mode 3` spends bits on dark gradients, which band first.
  ..."-c:v libx264 -preset faster -crf 17 -aq-mode 3 -movflags +faststart -f mp4 -y".split(" "),
  resolve(path),
];

/**
 * Checks that a video of this size can be made, and gives the function that makes it.
 * @param {import("./request.js").Size} size
 */
export function videoEncoder(size) {
  if (size.width % 2 || size.height % 2) {
    throw new UserError(`--size ${size.width}x${size.height}: a video's sides must be even.`);
  }
  const program = findProgram({
    name: "ffmpeg",
    settings: ["LUZ_FFMPEG"],
    candidates: ["ffmpeg"],
    advice: "A video needs it: install it",
  });

  /**
   * @param {AsyncIterable<Uint8Array>} frames
   * @param {string} path
   */
  return async (frames, path) => {
    const ffmpeg = spawn(program, ffmpegArguments(size, path), {
      stdio: ["pipe", "ignore", "pipe"],
    });
    const ending = Promise.all([once(ffmpeg, "close"), text(ffmpeg.stderr)]);
    const failure = await pipeline(frames, ffmpeg.stdin).catch((error) => error);
    // A broken pipe is only the symptom: ffmpeg has quit, and says why.
    const isOurs = failure instanceof UserError;
    if (isOurs) ffmpeg.kill("SIGKILL");
    const [[status], complaint] = await ending;
    if (isOurs) throw failure;
    // Some versions report a failure to finish the file, and still exit with 0.
    if (failure || status !== 0 || /error|no space/i.test(complaint)) {
      throw new UserError(`ffmpeg failed: ${complaint.trim() || "it gave no reason."}`);
    }
  };
}
