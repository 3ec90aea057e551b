// What the browser tests share: servers, a host page on another origin, and pixels.

import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../../cli/server.js";

export { expect };
export const ROOT = join(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");

const serving = (folder) => [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const server = await serve(folder);
    await use(server.url);
    await server.close();
  },
  { scope: "worker" },
];

export const test = base.extend({
  /** The address of dist/, ending in "/". It is also the base of `page.goto("prism/")`. */
  site: serving(DIST),
  /** The address of the checkout, for bench/ and tests/reference/. */
  checkout: serving(ROOT),
  baseURL: ({ site }, use) => use(site),

  /**
   * Any console error, WebGL warning or exception fails the test. A test that provokes some names
   * them with `allowErrors(/pattern/)`, which also covers those that arrive after its last line.
   */
  allowErrors: [
    async ({ page }, use) => {
      const [errors, allowed] = [[], []];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        const isGlFault = /GL_INVALID|WebGL: INVALID/.test(message.text());
        if (message.type() === "error" || isGlFault) errors.push(message.text());
      });
      await use((pattern) => allowed.push(pattern));
      expect(errors.filter((error) => !allowed.some((it) => it.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  /** `host(body, options)` opens a page on another origin that loads luz.js. */
  host: async ({ page, site }, use) => {
    const servers = [];
    await use(
      async (body, { lang = "en", head = "", headers = {}, script = `${site}luz.js` } = {}) => {
        const tag = script && `<script type="module" src="${script}"></script>`;
        const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
        <meta name="viewport" content="width=device-width">${head}${tag}<body>${body}`;
        const server = await serve(DIST, {
          middleware(request, response, next) {
            if (request.url === "/favicon.ico") response.writeHead(204).end();
            else if (request.url !== "/") next();
            else response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
          },
        });
        servers.push(server);
        await page.goto(server.url);
        return page.locator("luz-player").first();
      },
    );
    await page.close();
    await Promise.all(servers.map((server) => server.close()));
  },

  /** `mount({lesson: "cd", …})` gives the locator of a ready player on such a page. */
  mount: ({ host }, use) =>
    use(async (attributes, options) => {
      const list = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      const player = await host(`<luz-player ${list.join(" ")}></luz-player>`, options);
      await player.evaluate((element) => element.ready);
      return player;
    }),
});

/** Applies `settings`, and gives `frame()` as `{width, height, data, at(x, y)}`. */
export async function frameOf(player, width, height, settings = {}) {
  const encoded = await player.evaluate(
    async (element, [width, height, settings]) => {
      element.set(settings);
      const { data } = await element.frame({ width, height });
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([data]));
      await new Promise((resolve) => (reader.onload = resolve));
      return reader.result.split(",")[1];
    },
    [width, height, settings],
  );
  const data = Buffer.from(encoded, "base64");
  const at = (x, y) => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(start, start + 3)];
  };
  return { width, height, data, at };
}

/** Resolves once the stage shows its picture at full quality. */
export async function settled(player) {
  await expect
    .poll(() =>
      player.evaluate(({ shadowRoot }) => {
        const canvas = shadowRoot.getElementById("canvas");
        const wanted = canvas.getBoundingClientRect().width * devicePixelRatio;
        return wanted > 0 && canvas.width > wanted - 2;
      }),
    )
    .toBe(true);
}

/** Resolves once the page has had an animation frame, in which a player in view shows its state. */
export async function nextFrame(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** The contents of the file that a click on `button` saves. */
export async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await file.path());
}

/** An element's box. A mark has none before the first picture, nor just as it is redrawn. */
export async function boxOf(locator) {
  let box;
  await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
  return box;
}

/** The middle of an element, or some other share of the way across it, as `[x, y]`. */
export async function pointOn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await boxOf(locator);
  return [x + across * width, y + down * height];
}

/** A finger's whole journey, as a touch screen reports it. It rests before it lifts: no fling. */
export async function swipe(page, [x, y], [right, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 6; step++) {
    await touch("touchMove", { x: x + (right * step) / 6, y: y + (down * step) / 6 });
  }
  await page.waitForTimeout(120);
  await touch("touchEnd");
  await session.detach();
  // The page hears of a scroll only at its next frame.
  await nextFrame(page);
}
