// What every section measures with: one Chrome on one renderer, and a server for the built site.

import compression from "compression";
import sirv from "sirv";
import { launchChrome } from "../cli/chrome.js";
import { serve } from "../cli/server.js";
import { builtSite } from "../cli/package.js";
import { installMeter } from "./page/meter.js";

export const LESSONS = ["prism", "cd", "shadows", "film"];
export const FULL_HD = { width: 1920, height: 1080 };

const BLANK_PAGE = `<!doctype html><html lang="en"><link rel="icon" href="data:,">`;
const HOST_PAGE = `${BLANK_PAGE}
<script type="importmap">{"imports": {"three": "/node_modules/three/build/three.module.js"}}</script>
<script type="module" src="/luz.js"></script>`;

/** What the two baselines load. */
const FROM_CHECKOUT = /^\/(bench\/|shaders\/|static\/|node_modules\/three\/|target\/three-shadows)/;

/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */

/**
 * @typedef {object} Section
 * @property {string[]} head The columns before the renderers'.
 * @property {(lab: Lab) => AsyncIterable<string[]>} measure
 *   Rows: the cells of `head`, then this renderer's figure.
 * @property {boolean} [isOnce] It runs on the first renderer only, and `head` is the whole row.
 */

/**
 * A module of `bench/page/`, called from Node.
 * @template {Record<string, (...values: any[]) => unknown>} Module
 * @typedef {{[Name in keyof Module]: (...values: Parameters<Module[Name]>) => Promise<Awaited<ReturnType<Module[Name]>>>}} Remote
 */

/** Serves `dist/` with gzip, as real hosts do, and beside it a blank host page and this folder. */
export function serveLab() {
  const compress = /** @type {import("../cli/server.js").Middleware} */ (
    compression({ filter: ({ url }) => !/\.(png|webp|woff2)$/.test(url) })
  );
  const checkout = sirv(".", { dev: true });
  return serve(builtSite(), {
    middleware(request, response, next) {
      request.headers["accept-encoding"] = "gzip";
      const page = { "/blank": BLANK_PAGE, "/host": HOST_PAGE }[request.url ?? ""];
      if (page) response.setHeader("Content-Type", "text/html").end(page);
      else if (FROM_CHECKOUT.test(request.url ?? "")) checkout(request, response);
      else compress(request, response, next);
    },
  });
}

/** @param {{renderer: string, site: string, isQuick: boolean}} options */
export async function openLab({ renderer, site, isQuick }) {
  const defaultViewport = { width: 1366, height: 768 };
  const browser = await launchChrome({ renderer, defaultViewport, protocolTimeout: 600_000 });

  /** A tab with an empty cache. `close()` it, so that it takes no time from the next. */
  async function newTab({ isMetered = false } = {}) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    if (isMetered) await page.evaluateOnNewDocument(installMeter);
    /** @type {(file: string) => any} */
    const remote = (file) =>
      new Proxy(
        {},
        {
          get:
            (_, name) =>
            (/** @type {unknown[]} */ ...values) =>
              page.evaluate(
                async (url, name, values) => (await import(url))[name](...values),
                `${site}bench/page/${file}`,
                String(name),
                values,
              ),
        },
      );
    return {
      page,
      /** @type {Remote<typeof import("./page/timings.js")>} */
      timings: remote("timings.js"),
      /** @type {Remote<typeof import("./page/motion.js")>} */
      motion: remote("motion.js"),
      /** @type {Remote<typeof import("./page/authored.js")>} */
      authored: remote("authored.js"),
      close: () => context.close(),
    };
  }

  /**
   * @param {string} path A lesson's page, or `host` for a blank page that has loaded `luz.js`.
   * @param {{isMetered?: boolean}} [options]
   */
  async function open(path, options) {
    const tab = await newTab(options);
    await tab.page.goto(site + path);
    return tab;
  }

  const [blank] = await browser.pages();
  const device = await blank.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    const info = gl?.getExtension("WEBGL_debug_renderer_info");
    return info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "no WebGL2";
  });
  return { renderer, device, site, isQuick, runs: isQuick ? 1 : 7, browser, newTab, open };
}
