// The example pages, the messages of an iframe, and hosts that are hard on a page.

import { expect, openLesson, readyStage, stateOf, test } from "./pages.js";
import { settled } from "./support.js";

/** Serves an example from its own origin, with Luz on another. */
async function openExample({ page, site, serveSite }, name) {
  const html = await (await fetch(`${site}examples/${name}`)).text();
  const host = await serveSite((request, response, next) => {
    if (request.url !== `/examples/${name}`) return next();
    response.writeHead(200, { "content-type": "text/html" });
    response.end(html.replaceAll('src="../', `src="${site}`));
  });
  await page.goto(`${host}examples/${name}`);
}

test("the element's example runs from another origin", async ({ page, site, serveSite }) => {
  await openExample({ page, site, serveSite }, "element.html");
  const player = await readyStage(page);
  await settled(player);
  expect((await stateOf(player)).material).toBe("F2");
  await expect(player.getByRole("slider")).toHaveCount(2);
});

test("the player's iframe fills its box and obeys its parent", async ({
  page,
  site,
  serveSite,
}) => {
  await openExample({ page, site, serveSite }, "player.html");
  const frame = page.frameLocator("iframe");
  const stage = await readyStage(frame);
  const [inner, outer] = [await stage.boundingBox(), await page.locator("iframe").boundingBox()];
  expect(inner).toEqual({ ...outer, width: Math.round(outer.width) });
  await expect(frame.locator("luz-player:visible")).toHaveCount(1);
  for (const [name, reply] of [
    ["Go to 2 s", "Paused at 2.0 s, N-SF11"],
    ["Use water", "Paused at 2.0 s, water"],
    ["Play", "Playing from 2.0 s, water"],
    ["Pause", /^Paused at/],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(page.locator("output")).toHaveText(reply);
  }
  await expect(stage).toHaveJSProperty("paused", true);
});

test("messages are checked as set() checks them, and only the parent is heard", async ({
  page,
  site,
  host,
}) => {
  await host(
    `<iframe src="${site}prism/?embed=player&lang=en"></iframe><iframe srcdoc="x"></iframe>`,
    { script: "" },
  );
  const stage = await readyStage(page.frameLocator("iframe[src]"));
  const before = await stateOf(stage);
  const ask = (message) =>
    page.evaluate((message) => {
      frames[0].postMessage(message, "*");
      return new Promise(
        (resolve) => (window.onmessage = ({ data }) => data.type === "luz:ready" || resolve(data)),
      );
    }, message);

  await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ type: "luz:play" }, "*"));
  await page.evaluate(() =>
    [null, "luz:play", { type: 1 }].forEach((junk) => frames[0].postMessage(junk, "*")),
  );
  for (const [message, words] of [
    [{ type: "luz:set", values: { apex: 50, material: "cheese" } }, /cheese.*N-BK7/],
    [{ type: "luz:set" }, /name: value/],
    [{ type: "luz:seek", time: "soon" }, /soon/],
    [{ type: "luz:seek" }, /\bt\b/],
    [{ type: "luz:stop" }, /luz:stop.*luz:pause/],
  ]) {
    expect(await ask(message)).toEqual({
      type: "luz:error",
      message: expect.stringMatching(words),
    });
  }
  expect(await ask({ type: "luz:set", values: { apex: "52,5" } })).toMatchObject({
    paused: true,
    state: { ...before, apex: 52.5, incidence: expect.any(Number) },
  });
});

test("the lesson's iframe is as tall as the lesson, also when that shrinks", async ({
  page,
  site,
  serveSite,
}) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await openExample({ page, site, serveSite }, "page.html");
  const frame = page.frameLocator("iframe");
  const spare = () =>
    frame.locator("body").evaluate((body) => Math.abs(innerHeight - body.offsetHeight));
  await readyStage(frame);
  await expect.poll(spare).toBeLessThanOrEqual(1);
  await expect(frame.locator(".site-frame:visible")).toHaveCount(0);
  // As in Safari, where an iframe of another origin cannot scroll its parent.
  await frame.locator("body").evaluate(() => (Element.prototype.scrollIntoView = () => {}));
  await frame.getByRole("link", { name: "See the code" }).click();
  await expect(frame.locator("#code > h2")).toBeInViewport();
  const { height } = await page.locator("iframe").boundingBox();
  await frame.getByRole("button", { name: "EN", exact: true }).click();
  await expect.poll(spare).toBeLessThanOrEqual(1);
  expect((await page.locator("iframe").boundingBox()).height).toBeLessThan(height * 0.9);
});

test("in the reveal.js deck a later slide draws, and its timeline keeps the arrow keys", async ({
  page,
}) => {
  await page.goto("examples/deck.html");
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  const player = await readyStage(page);
  await settled(player);
  const { t } = await stateOf(player);
  await player.getByRole("slider").press("ArrowLeft");
  expect((await stateOf(player)).t).toBeCloseTo(t - 1 / 30);
  await expect(page.locator(".slides > .present h2")).toHaveText("Glass sorts them");
});

test("a sandboxed iframe without storage runs, switches language and edits", async ({
  page,
  site,
  host,
}) => {
  const iframe = `<iframe sandbox="allow-scripts" src="${site}prism/?embed=page" width="600" height="600">`;
  await host(`${iframe}</iframe>`, { script: "" });
  const frame = page.frameLocator("iframe");
  const stage = await readyStage(frame);
  await expect(stage.evaluate(() => localStorage)).rejects.toThrow(/SecurityError/);
  await frame.getByRole("button", { name: "ES", exact: true }).click();
  await expect(stage.getByRole("button", { name: "Reproducir", exact: true })).toBeVisible();
  await frame.getByRole("button", { name: "Aplicar" }).first().click();
  await expect(frame.locator(".code-status").first()).toContainText("se perderá al recargar");
});

test("under an odd path and a strict policy, every page and the editor work", async ({
  page,
  serveSite,
}) => {
  const base = encodeURI("/~prof/óptica 1/");
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const origin = await serveSite((request, response, next) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    response.setHeader("Content-Security-Policy", policy);
    next();
  });
  const root = new URL(base, origin).href;
  const strays = [];
  page.on("request", (request) => request.url().startsWith(root) || strays.push(request.url()));

  await page.setViewportSize({ width: 400, height: 500 });
  await page.goto(root);
  const lessons = await page
    .locator(".card h2 a")
    .evaluateAll((all) => all.map(({ href }) => href));
  for (const lesson of lessons) {
    await openLesson(page, `${lesson}#code`);
    const links = await page
      .locator("a[href], img")
      .evaluateAll((all) => all.map((one) => one.href ?? one.src));
    const own = links.filter((link) => link.startsWith(origin)).map((link) => link.split("#")[0]);
    for (const link of new Set(own)) expect((await fetch(link)).status, link).toBe(200);
  }
  await page.getByRole("button", { name: "Edit" }).first().click();
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await expect(page.locator("[data-snippet=element]").last()).toContainText(`${root}luz.js`);
  await page.locator(".facts a").first().click();
  await expect(page.locator(".line").first()).toBeVisible();
  expect(strays).toEqual([]);
});

test("in an iframe as tall as the lesson, what opens stays in sight", async ({
  host,
  page,
  site,
}) => {
  const iframe = `<iframe src="${site}prism/?embed=page&lang=en" width="900" height="12000">`;
  await host(`${iframe}</iframe>`, { script: "" });
  const frame = page.frameLocator("iframe");
  const stage = await readyStage(frame);
  await expect(frame.locator(".facts a").first()).toHaveAttribute("target", "_blank");
  await stage.getByRole("button", { name: "Keys" }).click();
  await expect(stage.getByRole("dialog")).toBeInViewport();
  await stage.getByRole("button", { name: "Close" }).click();
  // This iframe is not allowed full screen.
  await stage.getByRole("button", { name: /full screen/ }).click();
  await expect(stage.locator("#player")).toHaveAttribute("popover", "manual");
  expect((await stage.locator("#player").boundingBox()).height).toBeLessThan(768);
});

test("the player's iframe shows its controls in a column 820 pixels wide", async ({
  host,
  page,
  site,
}) => {
  const iframe = `<iframe src="${site}prism/?embed=player&lang=en" width="820" height="600">`;
  await host(`${iframe}</iframe>`, { script: "" });
  const stage = await readyStage(page.frameLocator("iframe"));
  await settled(stage);
  const controls = await stage.locator("input:visible, select:visible, #tabs :visible").all();
  expect(controls.length).toBeGreaterThan(5);
  for (const control of controls) await expect(control).toBeInViewport();
});

for (const script of ["luz.js", "early.js"]) {
  test(`a page without its ${script} says so, and links to the offline file`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/404/);
    await page.route(`**/${script}*`, (route) => route.fulfill({ status: 404 }));
    await page.goto("prism/");
    await expect(page.getByText("scripts did not load")).toBeInViewport();
    const link = page.getByRole("link", { name: "Open the offline file" });
    await expect(link).toHaveAttribute("href", /offline\/prism\.html/);
  });
}
