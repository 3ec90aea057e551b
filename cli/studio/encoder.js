// Runs in a worker of Chrome: turns pixels into PNG files while the page draws the next frames.

const canvas = new OffscreenCanvas(1, 1);
// The flag keeps the pixels off the GPU.
const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });

/** @param {MessageEvent<ImageData>} event */
onmessage = async ({ data: image, ports: [reply] }) => {
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  context?.putImageData(image, 0, 0);
  // The collector cannot see a blob's size, so blobs that the page held would pile up.
  const png = canvas.convertToBlob().then((blob) => blob.arrayBuffer());
  reply.postMessage(await png.catch((error) => error.message));
};
