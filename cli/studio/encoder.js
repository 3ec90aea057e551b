// Runs in a worker of Chrome: turns pixels into PNG files while the page draws the next frames.

import init, { encode } from "../../kit/encoder/encoder.js";

const started = init();

/** @param {MessageEvent<ImageData>} event */
onmessage = async ({ data: { data, width, height }, ports: [reply] }) => {
  try {
    await started;
    const { buffer } = encode(new Uint8Array(data.buffer), width, height);
    reply.postMessage(buffer, [buffer]);
  } catch (error) {
    reply.postMessage(/** @type {Error} */ (error).message);
  }
};
