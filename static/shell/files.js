// Hands files to the reader.

import { toPng } from "./pixels.js";

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} shape Such as "16:9".
 * @param {number} shortSide In pixels.
 */
export function pictureSize(shape, shortSide) {
  const sides = shape.split(":").map(Number);
  const [width, height] = sides.map((side) => Math.round((side * shortSide) / Math.min(...sides)));
  return { width, height };
}

/**
 * @param {ImageData} image
 * @param {string} name
 */
export async function savePicture(image, name) {
  download(await toPng(image), name);
}
