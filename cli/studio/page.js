// Runs in Chrome: holds a hidden player, and sends its frames to the command.

/** @typedef {import("../../types/luz.js").FrameOptions} FrameOptions */

let player = document.createElement("luz-player");

/** Frames are drawn one at a time, while earlier ones are still being encoded and sent. */
let lastDrawing = Promise.resolve(new ImageData(1, 1));

/**
 * @param {string} lesson
 * @param {string} [query] Its settings, as in a link.
 */
export async function open(lesson, query) {
  player.remove();
  player = document.createElement("luz-player");
  player.setAttribute("lesson", lesson);
  player.setAttribute("controls", "none");
  player.setAttribute("poster", "");
  // The player skips a stage that is not displayed, so only our frames are drawn.
  player.style.display = "none";
  document.body.append(player);
  await player.ready;
  if (query) player.query = query;
}

/** @param {import("../../types/luz.js").Settings} settings */
export function set(settings) {
  player.set(settings);
}

/**
 * Throws if the player cannot draw a frame of this size.
 * @param {FrameOptions} size
 */
export async function tryFrame(size) {
  await player.frame(size);
}

export function timeline() {
  const { currentTime, duration, chapters } = player;
  return { currentTime, duration, chapters };
}

/**
 * The present frame as a WebP picture, in base 64.
 * @param {FrameOptions} options
 * @param {number} quality
 */
export async function webp(options, quality) {
  const image = await player.frame(options);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL("image/webp", quality).split(",")[1];
}

/** @param {{url: string, time: number, options: FrameOptions, format: string}} order */
export async function post({ url, time, options, format }) {
  lastDrawing = lastDrawing.then(() => {
    player.currentTime = time;
    return player.frame(options);
  });
  const image = await lastDrawing;
  const body = format === "png" ? await toPng(image) : image.data;
  await (await fetch(url, { method: "POST", body })).arrayBuffer();
}

/** @param {ImageData} image */
function toPng(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  // The flag keeps the pixels off the GPU.
  canvas.getContext("2d", { alpha: false, willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.convertToBlob();
}
