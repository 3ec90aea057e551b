// Downloads and starts the wasm: its common module once, and each lesson's own part and pack.

import { lessons, wasmUrl } from "luz:assets";
import init from "luz:engine";
import { Failure } from "./failure.js";

/** @type {Map<string, Promise<any>>} By address. One that fails is dropped, to be tried again. */
const started = new Map();

/**
 * Resolves to the lesson's pack, once its scenes can run. All three files travel side by side.
 * @param {string} id A key of `lessons`.
 * @returns {Promise<Uint8Array>}
 */
export async function loadLesson(id) {
  const { pack, scene } = lessons[id];
  const code = [loadCommon(), scene && loadPart(scene())];
  const [bytes] = await Promise.all([once(pack(), (bytes) => bytes), ...code]);
  return /** @type {Uint8Array} */ (bytes);
}

const loadCommon = () =>
  once(wasmUrl(), async (bytes) => init({ module_or_path: await compile(bytes) }));

/** @param {URL} url */
export function loadPart(url) {
  const common = loadCommon();
  return once(url, async (bytes) => {
    const [module, primary] = await Promise.all([compile(bytes), common]);
    return WebAssembly.instantiate(module, { primary: /** @type {any} */ (primary) });
  });
}

/**
 * @template Result
 * @param {URL} url
 * @param {(bytes: Uint8Array<ArrayBuffer>) => Result} use
 * @returns {Promise<Awaited<Result>>}
 */
function once(url, use) {
  const result = started.get(url.href) ?? download(url).then(use);
  started.set(url.href, result);
  result.catch(() => started.delete(url.href));
  return result;
}

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url).catch(() => {
    throw new Failure("download", `CORS? ${url}`);
  });
  const body = await response.arrayBuffer().catch((error) => {
    throw new Failure("download", `${error.message}: ${url}`);
  });
  // Some hosts answer for a missing file with a page, and call that a success.
  const isPage = /^\s*</.test(new TextDecoder().decode(body.slice(0, 64)));
  if (!response.ok || isPage) {
    // The files are named by their hashes. If this script is a stale copy, the next visit gets a new one.
    fetch(import.meta.url, { cache: "reload" }).catch(() => {});
    const type = response.headers.get("content-type");
    throw new Failure("download", `HTTP ${response.status}, ${type}: ${url}`);
  }
  return new Uint8Array(body);
}

/**
 * Bytes, unlike a stream, compile whatever MIME type the host gave them.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((error) => {
    throw new Failure("wasm", error.message);
  });
}
