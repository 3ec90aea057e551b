// Runs in Chrome: holds a hidden player, and sends its frames to the command.

/** @typedef {Parameters<import("../../types/luz.js").LuzPlayer["frame"]>[0]} FrameOptions */

let player = document.createElement("luz-player");

/** @type {Worker | undefined} */
let encoder;

/** @type {Promise<unknown>} Batches are drawn in turn, while earlier ones are encoded and sent. */
let lastBatch = Promise.resolve();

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
 * @param {number[]} qualities To try in turn.
 * @param {number} enoughBytes
 */
export async function webp(options, qualities, enoughBytes) {
  const image = await player.frame(options);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  let picture = "";
  for (const quality of qualities) {
    picture = canvas.toDataURL("image/webp", quality).split(",")[1];
    if (atob(picture).length <= enoughBytes) break;
  }
  return picture;
}

/**
 * Posts several frames end to end, and gives the length of each.
 * @param {{url: string, times: number[], options: FrameOptions, format: "png" | "rgba"}} order
 */
export async function post({ url, times, options, format }) {
  const worker = (encoder ??= new Worker(".encoder.js", { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  await (lastBatch = lastBatch.then(async () => {
    for (const time of times) {
      player.currentTime = time;
      const { data, width, height } = await player.frame(options);
      worker.postMessage({ pixels: data.buffer, width, height, format }, [data.buffer]);
    }
    worker.postMessage({ url }, [port2]);
  }));
  /** @type {MessageEvent<number[] | string>} */
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  if (typeof data === "string") throw new Error(data);
  return data;
}
