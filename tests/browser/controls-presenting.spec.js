// A lecturer with a clicker, in full screen and in a deck of slides.

import { expect, test } from "./support.js";

const timeOf = (player) => player.evaluate((element) => element.currentTime);
const DIAGRAM = { lesson: "prism", view: "diagram", style: "width: 700px" };

async function present(player) {
  await player.getByRole("button", { name: /full screen/ }).click();
  await expect.poll(() => player.evaluate((it) => it.matches(":fullscreen"))).toBe(true);
}

test("it starts at the beginning, and a clicker steps through it", async ({ mount, page }) => {
  const player = await mount(DIAGRAM);
  const [, second, third] = await player.evaluate((element) => element.chapters);
  const captionSize = () =>
    player.locator("#caption").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const small = await captionSize();
  await present(player);
  expect(await timeOf(player)).toBe(0);
  expect(await captionSize()).toBeGreaterThan(1.4 * small);
  await expect
    .poll(async () => {
      const { width, height } = await player.locator("#stage").boundingBox();
      return [width, height > 0.8 * 768];
    })
    .toEqual([1366, true]);

  await player.evaluate((element, time) => (element.currentTime = time), second.start - 0.3);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => player.evaluate((it) => it.paused && it.currentTime)).toBe(second.start);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  expect(await timeOf(player)).toBe(third.start);
  await page.keyboard.press("ArrowLeft");
  expect(await timeOf(player)).toBe(second.start);

  await page.keyboard.press("?");
  await expect(player.getByRole("dialog")).toContainText("Page Down, →");
  await page.keyboard.press("?");
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await expect(player.getByRole("button", { name: /Present/ })).toBeFocused();
});

test("the clicker outlives a focused control, and a seek ends its stop", async ({
  mount,
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 500 });
  const player = await mount({ lesson: "cd", style: "width: 600px" });
  const chapters = await player.evaluate((element) => element.chapters);
  await present(player);
  await player.getByRole("button", { name: /Panel/ }).click();
  await player.getByRole("slider", { name: "Slits" }).focus();
  await player.evaluate((element, time) => (element.currentTime = time), chapters[4].start);
  await expect(player.getByRole("slider", { name: "Slits" })).toHaveCount(0);
  await expect(player.locator("#player")).toBeFocused();
  await page.keyboard.press("PageUp");
  expect(await timeOf(player)).toBe(chapters[3].start);
  await page.keyboard.press("PageDown");
  await player.evaluate((element, t) => element.set({ t }), chapters[4].start + 1);
  await expect.poll(() => timeOf(player)).toBeGreaterThan(chapters[4].start + 1);
});

test("every key in the help works, from wherever a click left the focus", async ({
  mount,
  page,
}) => {
  const player = await mount(DIAGRAM);
  const [, second] = await player.evaluate((element) => element.chapters);
  for (const clicked of ["#picture", "#loop", "#caption", "#timeline"]) {
    await player.locator(clicked).click();
    await page.keyboard.press("Home");
    await page.keyboard.press("PageDown");
    await page.keyboard.press("ArrowRight");
    expect(await timeOf(player), clicked).toBeCloseTo(second.start + 1 / 30, 6);
    await page.keyboard.press("Space");
    await expect(player).toHaveJSProperty("paused", false);
    await page.keyboard.press("k");
    await expect(player).toHaveJSProperty("paused", true);
  }
  await expect(player).toHaveJSProperty("loop", true);
});

test("a click leaves a deck its keys, and full screen takes them all", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto("examples/deck.html#/1");
  const player = page.locator("luz-player").first();
  const slide = () => new URL(page.url()).hash;
  for (const [clicked, key] of [
    ["#picture", "ArrowRight"],
    ["#loop", "Space"],
    ["#timeline", "PageDown"],
  ]) {
    await player.locator(clicked).click();
    await page.keyboard.press(key);
    await expect.poll(slide).toBe("#/2");
    await page.keyboard.press("ArrowLeft");
    await expect.poll(slide).toBe("#/1");
  }
  await present(player);
  for (const key of ["ArrowRight", "PageDown", "ArrowDown", "n", "End"]) {
    await page.keyboard.press(key);
  }
  // It is playing on a loop, so from the end it passes through 0.
  await expect.poll(() => timeOf(player)).toBeGreaterThan(0);
  await expect(page.locator("section.present")).toContainText("Glass sorts them");
});

test("in an iframe taller than the screen, the help opens in sight", async ({ host, site }) => {
  const player = "<luz-player lesson=prism view=diagram style=width:600px></luz-player>";
  const inner = `<script type=module src=${site}luz.js></script>${player}<p style=height:4000px>`;
  const page = (await host(`<iframe width=700 height=5000 srcdoc="${inner}"></iframe>`)).page();
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Keys" }).click();
  await expect(frame.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
