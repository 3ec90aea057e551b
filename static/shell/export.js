// Turns an export into `ImageData`: its picture band by band, then its marks and its caption.

import { paintCaptions, paintMarks, withFonts } from "./annotations.js";
import { flipRows } from "./pixels.js";

/** After drawing for this long, the page gets a turn. */
const SLICE_MS = 50;

/**
 * @param {import("luz:engine").Export} exported It is freed here.
 * @param {(call: (renderer: import("luz:engine").Renderer) => boolean) => Promise<boolean>} withRenderer
 *   Waits through any loss of the context.
 */
export async function exportImage(exported, withRenderer) {
  const { width, height, pictureHeight, scale } = exported;
  const [marks, captions] = [exported.marks(), exported.captions()];
  const picture = new ImageData(width, pictureHeight);
  // After a failure it may still be borrowed, so then it is left to the garbage collector.
  let sliceStart = performance.now();
  while (!(await withRenderer((renderer) => exported.read(renderer, picture.data)))) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await nextTask();
    sliceStart = performance.now();
  }
  exported.free();
  flipRows(picture);
  if (!marks && !captions.length) return picture;

  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // The flag keeps the pixels off the GPU.
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.putImageData(picture, 0, 0);
  await withFonts(() => {
    context.scale(scale, scale);
    paintMarks(context, marks);
    if (!captions.length) return;
    context.translate(0, pictureHeight / scale);
    paintCaptions(context, captions, {
      width: width / scale,
      height: (height - pictureHeight) / scale,
      isStacked: height > width,
    });
  });
  return context.getImageData(0, 0, width, height);
}

/** Unlike a timer, a message is not delayed when it repeats, nor in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
