// A static file server, for `luz serve`, the renderer, the tests and the benchmarks.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unescape } from "node:querystring";
import { lookup } from "mrmime";
import sirv from "sirv";

/**
 * @typedef {import("node:http").IncomingMessage} Request
 * @typedef {import("node:http").ServerResponse} Response
 * @typedef {(request: Request, response: Response, next: () => void) => void} Middleware
 * @typedef {Pick<import("./files.js").Files, "get" | "has">} Held Files that are in memory.
 */

/**
 * Serves a folder, or files in memory, to any origin, as a host of Luz must.
 * @param {string | Held} site
 * @param {object} [options]
 * @param {number} [options.port] A free one by default.
 * @param {string} [options.host] Loopback by default.
 * @param {Middleware} [options.middleware] Sees each request before the files do.
 * @returns {Promise<{url: string, port: number, close: () => Promise<void>}>} `url` ends in "/".
 */
export async function serve(site, { port = 0, host = "127.0.0.1", middleware } = {}) {
  const { has, send } = typeof site === "string" ? fromFolder(site) : fromMemory(site);
  const server = createServer((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    // A server may ignore ranges. No file here is large, and sirv throws on one that runs backward.
    delete request.headers.range;
    const next = () => {
      const location = withTrailingSlash(has, request.url ?? "/");
      if (location) response.writeHead(302, { location }).end();
      else send(request, response);
    };
    if (middleware) middleware(request, response, next);
    else next();
  });
  await once(server.listen(port, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`,
    port: address.port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * The file that a request asks for, from the site's root.
 * @param {Request} request
 */
export function requestedFile({ url = "/" }) {
  const path = url.split("?")[0].slice(1);
  return unescape(path === "" || path.endsWith("/") ? `${path}index.html` : path);
}

/**
 * @param {Response} response
 * @param {string} name Tells the type.
 * @param {string | Uint8Array} contents
 */
export function sendFile(response, name, contents) {
  const type = lookup(name) ?? "application/octet-stream";
  response.setHeader("Content-Type", type.startsWith("text/") ? `${type};charset=utf-8` : type);
  response.setHeader("Cache-Control", "no-cache").end(contents);
}

/** @param {string} folder */
const fromFolder = (folder) => ({
  has: (/** @type {string} */ name) => existsSync(join(folder, name)),
  send: sirv(folder, { dev: true, etag: true }),
});

/** @param {Held} files */
const fromMemory = (files) => ({
  has: (/** @type {string} */ name) => files.has(name),
  /** @type {(request: Request, response: Response) => void} */
  send(request, response) {
    const name = requestedFile(request);
    const contents = files.get(name);
    if (contents) sendFile(response, name, contents);
    else response.writeHead(404).end("Not found");
  },
});

/**
 * Where to send a request for `/prism`, whose relative links work only from `/prism/`.
 * @param {(name: string) => boolean} has
 * @param {string} address
 */
function withTrailingSlash(has, address) {
  const [, path, name, query] = /^\/((?:[\w-]+\/)*([\w-]+))(\?.*)?$/.exec(address) ?? [];
  return path && has(`${path}/index.html`) ? `${name}/${query ?? ""}` : null;
}
