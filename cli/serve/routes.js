// What `luz serve` adds to an author's site: a script in each page, and news for that script.

import { readFileSync } from "node:fs";
import { requestedFile, sendFile } from "../server.js";

/** No lesson's name starts with a dot. */
const OWN_FILES = new Map([
  [".luz/live.js", new URL("live.js", import.meta.url)],
  [".luz/live.css", new URL("live.css", import.meta.url)],
]);

/** Holds the faults while there has been no sound build. */
const EMPTY_PAGE = '<!doctype html><html lang="en"><head><title>Luz</title></head><body></body>';

/**
 * @param {import("./live-site.js").LiveSite} site
 * @returns {import("../server.js").Middleware}
 */
export const liveRoutes = (site) => (request, response, next) => {
  if (request.url?.startsWith(site.basePath)) {
    request.url = request.url.slice(site.basePath.length - 1);
  }
  const name = requestedFile(request);
  const own = OWN_FILES.get(name);
  const offline = /^offline\/(.+)\.html$/.exec(name)?.[1];
  const page = name.endsWith(".html") && (site.get(name) ?? (site.faults.length > 0 && EMPTY_PAGE));

  if (own) sendFile(response, name, readFileSync(own));
  else if (name === ".luz/news") sendNews(site, response);
  else if (offline && site.has(name)) sendOffline(site, offline, response);
  else if (page) sendFile(response, name, withLiveScript(`${page}`, site.edition));
  else next();
};

/**
 * @param {string} html
 * @param {string} edition
 */
const withLiveScript = (html, edition) =>
  html.replace(
    "</head>",
    '<link rel="stylesheet" href="/.luz/live.css">' +
      `<script src="/.luz/live.js" data-edition="${edition}"></script></head>`,
  );

/**
 * @param {import("./live-site.js").LiveSite} site
 * @param {import("../server.js").Response} response
 */
function sendNews(site, response) {
  const tell = () =>
    response.write(`data: ${JSON.stringify({ edition: site.edition, faults: site.faults })}\n\n`);
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  response.on("close", () => site.off("built", tell));
  site.on("built", tell);
  tell();
}

/**
 * @param {import("./live-site.js").LiveSite} site
 * @param {string} id
 * @param {import("../server.js").Response} response
 */
async function sendOffline(site, id, response) {
  try {
    sendFile(response, "offline.html", (await site.offlineFile(id)) ?? "");
  } catch (error) {
    response.statusCode = 500;
    sendFile(response, "faults.txt", /** @type {Error} */ (error).message);
  }
}
