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
 * @param {ImageData} image
 * @param {string} name
 */
export async function savePicture(image, name) {
  download(await toPng(image), name);
}
