// What the tests of the generated pages share.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../cli/server.js";
import { DIST, ROOT, expect, test as base } from "./support.js";

export { expect };

export const LESSONS = readdirSync(join(ROOT, "content"));

export const test = base.extend({
  // Smooth scrolling only makes tests wait.
  contextOptions: { reducedMotion: "reduce" },

  /** `serveSite(middleware)` gives the address of another server of dist/. */
  serveSite: async ({ page }, use) => {
    const servers = [];
    await use(async (middleware) => {
      servers.push(await serve(DIST, { middleware }));
      return servers.at(-1).url;
    });
    await page.close();
    await Promise.all(servers.map((server) => server.close()));
  },
});

/** Opens a lesson and gives the locator of its ready stage. */
export async function openLesson(page, address) {
  await page.goto(address);
  return readyStage(page);
}

/** `within` is a page or a frame locator. */
export async function readyStage(within) {
  const stage = within.locator("luz-player").first();
  await stage.evaluate(async (player) => {
    await customElements.whenDefined("luz-player");
    await player.ready;
  });
  return stage;
}

/** Resolves once the text stands where it will stay, in its own fonts. See stage-first.js. */
export async function laidOut(page) {
  await expect(page.locator("html")).not.toHaveClass(/stage-first/);
  await page.evaluate(async () => {
    // A font is asked for only when a layout needs it.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  });
}

export const stateOf = (player) => player.evaluate((element) => element.state);

/** For tests of text and layout: the players keep their size and poster, and never draw. */
export const holdPlayers = (page) => page.route("**/*.wasm", () => {});

/** Presses a button that copies, and gives what is announced. That is too brief to poll for. */
export async function pressCopy(button) {
  const heard = await button.evaluateHandle((button) => {
    const heard = {};
    new MutationObserver(() => {
      if (button.matches(".copied")) heard.words = document.getElementById("announcer").textContent;
    }).observe(button, { attributeFilter: ["class"] });
    return heard;
  });
  const words = () => heard.evaluate(({ words }) => words);
  await button.click();
  await expect.poll(words).toBeDefined();
  return words();
}

export async function clipboardOf(page) {
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}
