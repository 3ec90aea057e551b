// Runs in a worker of Chrome: encodes frames and posts them, while the page draws the next ones.

import init, { encode } from "../../kit/encoder/encoder.js";

/**
 * @typedef {{pixels: ArrayBuffer, width: number, height: number, format: "png" | "rgba"}} Frame
 * @typedef {{url: string}} EndOfBatch Its port gets each frame's length, or what went wrong.
 */

const started = init();

/** @type {Promise<Uint8Array>[]} */
const batch = [];

/** @param {MessageEvent<Frame | EndOfBatch>} event */
onmessage = async ({ data, ports: [reply] }) => {
  if ("pixels" in data) batch.push(bytesOf(data));
  else reply.postMessage(await post(data.url, batch.splice(0)).catch((error) => error.message));
};

/** @param {Frame} frame */
async function bytesOf({ pixels, width, height, format }) {
  await started;
  const rgba = new Uint8Array(pixels);
  return format === "png" ? encode(rgba, width, height) : rgba;
}

/**
 * @param {string} url
 * @param {Promise<Uint8Array>[]} frames
 */
async function post(url, frames) {
  const files = await Promise.all(frames);
  const lengths = files.map(({ length }) => length);
  // The collector cannot see a blob's size, so blobs would pile up.
  const body = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let offset = 0;
  for (const file of files) {
    body.set(file, offset);
    offset += file.length;
  }
  await (await fetch(url, { method: "POST", body })).arrayBuffer();
  return lengths;
}
