// A player's picture as `ImageData`.

import { exportImage } from "./export.js";

/**
 * @typedef {object} FrameOptions
 * @property {number} [width]
 * @property {number} [height]
 * @property {boolean} [labels]
 * @property {boolean} [captions]
 * @property {import("./failure.js").Lang} [lang]
 */

/**
 * It is of the state at the time of the call, even if the player or the context is not ready.
 * @param {import("./driver.js").Driver} driver
 * @param {FrameOptions} options
 */
export async function capture(driver, { width, height, labels, captions, lang }) {
  if (lang !== undefined && !["es", "en", "both"].includes(lang)) {
    throw new TypeError('frame() takes a lang of "es", "en" or "both".');
  }
  const [across, down] = [width, height].map(Number);
  const snapshot = await driver.request((player) => player.snapshot());
  const exported = await driver.withRenderer((_, gpu) =>
    snapshot.export(gpu, across, down, !!labels, !!captions, lang),
  );
  snapshot.free();
  return exportImage(exported, (call) => driver.withRenderer((_, gpu) => call(gpu)));
}
