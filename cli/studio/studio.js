// A player in headless Chrome, seen from Node: set it up, then ask it for frames.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { launchChrome } from "../chrome.js";
import { inKit } from "../package.js";
import { sendFile, serve } from "../server.js";
import { UserError } from "../user-error.js";

/** No lesson's name starts with a dot. */
const PAGES = new Map([
  [
    "/.studio.html",
    '<!doctype html><html lang="en"><link rel="icon" href="data:,">' +
      '<script type="module" src="luz.js"></script>',
  ],
  ["/.studio.js", readFileSync(new URL("page.js", import.meta.url), "utf8")],
  ["/.encoder.js", readFileSync(new URL("encoder.js", import.meta.url), "utf8")],
]);
const ENCODER = /^\/kit\/encoder\/encoder(\.js|_bg\.wasm)$/;

/** A request costs as much as encoding a small frame, so small frames travel together. */
const PIXELS_PER_BATCH = 4e6;
const MOST_FRAMES_PER_BATCH = 16;

/** Enough to draw one batch while another is sent, and few enough to keep memory flat. */
const BATCHES_IN_FLIGHT = 3;

const INTERRUPTS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** @typedef {typeof import("./page.js")} StudioPage */

/**
 * Runs `work` with a studio, and leaves no browser or server behind, even when interrupted.
 * @template Result
 * @param {string | import("../files.js").Files} site
 * @param {{renderer?: string}} options
 * @param {(studio: Studio) => Promise<Result>} work
 */
export async function withStudio(site, { renderer }, work) {
  const studio = new Studio(site, renderer);
  /** @type {UserError | undefined} */
  let interruption;
  /** @param {typeof INTERRUPTS[number]} signal */
  function interrupt(signal) {
    process.exitCode = 128 + constants.signals[signal];
    interruption = new UserError("Interrupted. No file was left half written.");
    // Closing the browser fails whatever is waiting for it, and so unwinds `work`.
    studio.close();
  }
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  try {
    const result = await work(studio);
    if (interruption) throw interruption;
    return result;
  } catch (error) {
    throw interruption ?? error;
  } finally {
    await studio.close();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

/** Chrome starts at the first call, so work that needs no picture needs no Chrome. */
export class Studio {
  /** @type {Map<string, Buffer[]>} The pieces of each batch that we wait for, by its address. */
  #inbox = new Map();
  /** @type {Promise<Awaited<ReturnType<typeof openTab>>> | undefined} */
  #opening;
  /** @type {Promise<void> | undefined} */
  #closing;
  #open;

  /**
   * @param {string | import("../files.js").Files} site
   * @param {string} [renderer]
   */
  constructor(site, renderer) {
    this.#open = () => openTab(site, renderer, this.#inbox);
  }

  /**
   * Calls a function of the page. What the player throws is already a message for people.
   * @template {keyof StudioPage} Name
   * @param {Name} name
   * @param {Parameters<StudioPage[Name]>} values
   * @returns {Promise<Awaited<ReturnType<StudioPage[Name]>>>}
   */
  async call(name, ...values) {
    if (this.#closing) throw new UserError("Chrome quit before the work was done.");
    const { exports, hasQuit } = await (this.#opening ??= this.#open());
    return exports
      .evaluate((page, name, values) => page[name](...values), String(name), values)
      .catch((error) => {
        throw new UserError(hasQuit() ? "Chrome quit before the work was done." : error.message);
      });
  }

  /**
   * The bytes of the frame at each time, in order.
   * @param {number[]} times
   * @param {import("./page.js").FrameOptions} options
   * @param {"png" | "rgba"} format
   */
  async *frames(times, options, format) {
    const fitting = Math.ceil(PIXELS_PER_BATCH / (options.width * options.height));
    const inFlight = [];
    for (let first = 0; first < times.length;) {
      // Batches start small, so that progress shows early.
      const count = Math.min(first + 1, fitting, MOST_FRAMES_PER_BATCH);
      const batch = this.#batch({ times: times.slice(first, (first += count)), options, format });
      // Its failure is thrown when its turn comes.
      batch.catch(() => {});
      inFlight.push(batch);
      if (inFlight.length === BATCHES_IN_FLIGHT) yield* (await inFlight.shift()) ?? [];
    }
    for (const batch of inFlight) yield* await batch;
  }

  /** @param {Omit<Parameters<StudioPage["post"]>[0], "url">} order */
  async #batch(order) {
    const url = `/${randomUUID()}`;
    /** @type {Buffer[]} */
    const pieces = [];
    this.#inbox.set(url, pieces);
    const lengths = await this.call("post", { ...order, url });
    this.#inbox.delete(url);
    const bytes = Buffer.concat(pieces);
    let end = 0;
    return lengths.map((length) => bytes.subarray(end, (end += length)));
  }

  close() {
    // A tab that failed to open has closed itself, and its caller has the error.
    const opened = this.#opening?.catch(() => undefined);
    return (this.#closing ??= Promise.resolve(opened).then((tab) => tab?.close()));
  }
}

/**
 * @param {string | import("../files.js").Files} site
 * @param {string | undefined} renderer
 * @param {Map<string, Buffer[]>} inbox
 */
async function openTab(site, renderer, inbox) {
  const browser = await launchChrome({
    renderer,
    // On a pipe, Chrome opens no port, and it quits if this process is killed.
    pipe: true,
    // DevTools would keep a copy of every frame that is posted.
    networkEnabled: false,
    // A traced 4K frame can take minutes without a GPU.
    protocolTimeout: 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  const server = await serve(site, { middleware: studioRoutes(inbox) });
  const close = () => browser.close().finally(server.close);
  try {
    const [tab] = await browser.pages();
    // A call into a crashed tab would never return.
    tab.on("error", () => browser.close());
    await tab.goto(`${server.url}.studio.html`, { timeout: 0 });
    const exports = await tab.evaluateHandle((url) => import(url), `${server.url}.studio.js`);
    return { exports, close, hasQuit: () => tab.isClosed() || !browser.connected };
  } catch (error) {
    await close();
    throw new UserError(`Chrome could not open a page: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {Map<string, Buffer[]>} inbox
 * @returns {import("../server.js").Middleware}
 */
const studioRoutes = (inbox) => (request, response, next) => {
  const { url = "" } = request;
  const pieces = inbox.get(url);
  const page = ENCODER.test(url) ? readFileSync(inKit(url.slice("/kit/".length))) : PAGES.get(url);
  if (pieces) request.on("data", (piece) => pieces.push(piece)).on("end", () => response.end());
  else if (page) sendFile(response, url, page);
  else next();
};
