// Pictures as the browser holds them.

/** Opaque, which spares the browser from blending it. */
export const context2d = (canvas = document.createElement("canvas")) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * Chrome prints what was drawn just before printing a little too small, unless it is plain pixels.
 * @param {CanvasRenderingContext2D} context
 */
export function flatten(context) {
  const { width, height } = context.canvas;
  context.putImageData(context.getImageData(0, 0, width, height), 0, 0);
}

/**
 * WebGL counts rows from the bottom, and `ImageData` from the top.
 * @param {ImageData} image
 */
export function flipRows(image) {
  const { data } = image;
  const row = new Uint8ClampedArray(4 * image.width);
  for (let top = 0; 2 * top + row.length < data.length; top += row.length) {
    const bottom = data.length - row.length - top;
    row.set(data.subarray(top, top + row.length));
    data.copyWithin(top, bottom, bottom + row.length).set(row, bottom);
  }
}

/**
 * @param {ImageData} image
 * @returns {Promise<Blob>}
 */
export function toPng(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  return canvas.convertToBlob();
}
