// The address, Copy link, the snippets, and prose that sets a figure.

import {
  clipboardOf,
  expect,
  laidOut,
  openLesson,
  pressCopy,
  readyStage,
  stateOf,
  test,
} from "./pages.js";

// A small stage is quick to draw.
test.use({ viewport: { width: 400, height: 600 } });

test("the address follows the stage, and Copy link gives that picture in that language", async ({
  page,
}) => {
  const stage = await openLesson(page, "prism/");
  await page.getByRole("button", { name: "EN", exact: true }).click();
  await stage.evaluate((player) => player.set({ material: "F2", apex: 47.125, t: 3.21 }));
  const state = await stateOf(stage);
  expect(await pressCopy(page.getByRole("button", { name: "Copy link" }))).toContain("Copied");
  const link = await clipboardOf(page);
  await expect(page).toHaveURL(link);

  await page.evaluate(() => localStorage.setItem("luz:lang", "es"));
  expect(await stateOf(await openLesson(page, link))).toEqual(state);
  await expect(page.locator("html")).toHaveAttribute("data-lang", "en");
});

test("long scrubbing rewrites the address once, at rest, and adds no history", async ({ page }) => {
  await page.clock.install();
  const stage = await openLesson(page, "prism/#recreate");
  await page.clock.pauseAt(Date.now() + 60_000);
  const entries = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.rewrites = 0;
    history.replaceState = (...given) => (window.rewrites++, replace(...given));
    return history.length;
  });
  for (let step = 1; step <= 110; step++) {
    await stage.evaluate((player, time) => (player.currentTime = time), step / 10);
    await page.clock.runFor(100);
  }
  expect(await page.evaluate(() => window.rewrites)).toBe(0);
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => [window.rewrites, history.length])).toEqual([1, entries]);
  await expect(page).toHaveURL(/\?t=11&lang=both#recreate$/);
});

test("a change made while playing reaches the address, with a short time", async ({ page }) => {
  const stage = await openLesson(page, "prism/?t=1&lang=en");
  await stage.evaluate((player) => player.play());
  await expect.poll(async () => (await stateOf(stage)).t).toBeGreaterThan(1);
  await stage.evaluate((player) => player.set({ material: "F2" }));
  await expect(page).toHaveURL(/material=F2/);
  await expect(page).toHaveURL(/[?&]t=\d+(\.\d{1,3})?&/);
  await expect(stage).toHaveJSProperty("paused", false);
});

test("a link chooses the stage's controls, and the address and the snippet keep them", async ({
  page,
}) => {
  const stage = await openLesson(page, "prism/?controls=timeline+apex&theme=light&lang=en");
  await expect(stage.getByRole("slider")).toHaveCount(2);
  await expect(stage.locator("#notice")).toBeEmpty();
  await stage.evaluate((player) => player.set({ apex: 50 }));
  await expect(page).toHaveURL(/apex=50.*theme=light/);
  await expect(page.locator("#recreate [data-snippet]")).toContainText(/controls="timeline.apex"/);
  await expect((await openLesson(page, page.url())).getByRole("slider")).toHaveCount(2);
});

test("after a phrase, the figure's reset returns to the figure's own state", async ({ page }) => {
  await page.goto("prism/?lang=en#science");
  await laidOut(page);
  const link = page.locator('.phrase[href^="#figure"]:visible').first();
  const player = page.locator(await link.getAttribute("href")).locator("luz-player");
  const own = await player.evaluate((figure) => figure.ready.then(() => figure.state));
  await link.click();
  expect(await stateOf(player)).not.toEqual(own);
  await player.locator("#reset").click();
  expect(await stateOf(player)).toEqual(own);
  await expect(link).not.toHaveAttribute("aria-current");
});

test("links work as people type them and as mail programs pass them on", async ({ page }) => {
  for (const query of [
    "Material=f2&amp;APEX=52,5&amp;Lang=EN).",
    "material%3DF2%26apex%3D52.5%26lang%3Den",
    "material%253DF2%2526apex%253D52%252C5%2526lang%253Den",
    "material=F2%26apex%3D52.5%26lang%3Den",
    "material=F2&#038;apex=52.5&#038;lang=en",
    "utm_source=x&material=F2&apex=+52.5+&lang=%20en&fbclid=1",
  ]) {
    const stage = await openLesson(page, `prism/?${query}#recreate`);
    expect(await stateOf(stage), query).toMatchObject({ material: "F2", apex: 52.5 });
    await expect(page.locator("html")).toHaveAttribute("data-lang", "en");
    await expect(stage.locator("#notice")).toBeEmpty();
  }
});

test("going back to a place on the page keeps the address true", async ({ page }) => {
  const stage = await openLesson(page, "prism/?apex=30&lang=en");
  await page.getByRole("link", { name: "See the code" }).click();
  await stage.evaluate((player) => player.set({ apex: 70 }));
  await expect(page).toHaveURL(/apex=70&lang=en#code$/);
  await page.goBack();
  await expect(page).toHaveURL(/apex=70&lang=en$/);
});

test("without WebGL2 a link keeps its state", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("prism/?material=F2&lang=en");
  await page.getByRole("button", { name: "ES", exact: true }).click();
  await expect(page).toHaveURL(/\?material=F2&lang=es$/);
});

test("a link's foreign keys never become attributes of the snippet", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("prism/?utm_source=x&onclick=y&lang=en");
  await page.getByRole("button", { name: "Embed" }).click();
  await expect(page.locator('#share [data-snippet="element"]')).toContainText(
    '<luz-player lesson="prism">',
  );
});

test("a bad part of a link is named as text, and the rest still applies", async ({ page }) => {
  const stage = await openLesson(page, "prism/?materal=F2&apex=50&lang=<b>fr</b>x");
  await expect(stage.locator("#notice")).toContainText(/materal[^]*<b>fr<\/b>x/);
  expect((await stateOf(stage)).apex).toBe(50);
  await expect(page.locator("html")).toHaveAttribute("data-lang", "both");
});

test("a phrase, a step and a question each set their figure and show it", async ({ page }) => {
  const stage = await openLesson(page, "prism/?lang=en");
  await laidOut(page);
  for (const kind of [".phrase", ".step-cue", ".question > a"]) {
    const link = page.locator(`${kind}[href^="#figure"]:not([data-cue=""]):visible`).last();
    const player = page.locator(await link.getAttribute("href")).locator("luz-player");
    await link.click();
    await expect(player).toBeInViewport();
    await expect(link).toHaveAttribute("aria-current", "true");
    const query = await player.evaluate((figure) => figure.ready.then(() => figure.query));
    expect(query).toBe(await link.getAttribute("data-cue"));
  }
  expect(await stage.evaluate((player) => player.query)).toBe("");
});

test("on a phone, a question that scrolls to its figure offers the way back", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await openLesson(page, "prism/?lang=en");
  await laidOut(page);
  const link = page.getByRole("link", { name: "Try it" }).first();
  await link.click();
  await expect(link).not.toBeInViewport();
  const button = page.getByRole("button", { name: "Back to the text" });
  const figure = page.locator(await link.getAttribute("href")).locator("luz-player");
  await expect(button).toBeInViewport({ ratio: 1 });
  const { y, height } = await button.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await figure.boundingBox()).y);
  await button.click();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
});

test("each Embed snippet, pasted on another origin, opens on the stage's state", async ({
  page,
  host,
}) => {
  const stage = await openLesson(page, "prism/?lang=es");
  await stage.evaluate((player) => player.set({ material: "diamond", apex: 30, t: 7.5 }));
  const state = await stateOf(stage);
  await page.getByRole("button", { name: "Insertar" }).click();
  await expect(page.locator('#share [data-snippet="element"]')).not.toContainText("lang=");
  await page.getByLabel("Fijar este idioma").check();
  const snippets = [];
  for (const button of await page.locator("#share [data-copy]").all()) {
    await pressCopy(button);
    snippets.push(await clipboardOf(page));
  }
  for (const snippet of snippets.slice(0, 3)) {
    await host(snippet, { script: "" });
    const pasted = await readyStage(
      snippet.includes("<iframe") ? page.frameLocator("iframe") : page,
    );
    expect(await stateOf(pasted)).toEqual(state);
    await expect(pasted.getByRole("button", { name: "Reproducir", exact: true })).toBeAttached();
  }
});

test("where the browser refuses to copy, the link is shown selected", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await openLesson(page, "prism/?apex=50&lang=en");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe(page.url());
});

test("Present puts the stage in full screen", async ({ page }) => {
  await openLesson(page, "prism/?lang=en");
  await page.locator(".toolbar").getByRole("button", { name: "Present" }).click();
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.localName))
    .toBe("luz-player");
});
