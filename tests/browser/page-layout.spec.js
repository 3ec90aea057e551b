// The index and the lecture pages: their format, languages, accessibility and print.

import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LESSONS, expect, holdPlayers, laidOut, openLesson, test } from "./pages.js";
import { ROOT } from "./support.js";

const THEMES = ["dark", "light"];

const choose = (page, lang) => page.locator(`.masthead [data-choose-lang="${lang}"]`).click();

async function violations(page) {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Three runs show each language's text in each theme. */
async function expectAccessible(page) {
  for (const [lang, colorScheme] of Object.entries({ es: "dark", en: "dark", both: "light" })) {
    await choose(page, lang);
    await page.emulateMedia({ colorScheme });
    expect(await violations(page), lang).toEqual([]);
  }
}

test("the index shows each lesson with its picture, and leads to it in the chosen language", async ({
  page,
}) => {
  await holdPlayers(page);
  await page.goto("./");
  await expectAccessible(page);
  await choose(page, "en");
  await expect(page.locator(".card")).toHaveCount(LESSONS.length);
  for (const picture of await page.locator(".card").getByRole("img").all()) {
    await expect(picture).toHaveJSProperty("naturalWidth", 1280);
  }
  await page.locator(".card").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Newton.s prism$/, {
    useInnerText: true,
  });
});

for (const lesson of LESSONS) {
  test.describe(lesson, () => {
    test("title, stage and timeline fit a laptop, nothing shifts, and axe finds nothing", async ({
      page,
    }) => {
      // What a browser leaves of a screen 768 pixels tall.
      await page.setViewportSize({ width: 1366, height: 641 });
      const stage = await openLesson(page, `${lesson}/`);
      await laidOut(page);
      const picture = await stage.locator("#stage").boundingBox();
      expect(picture.height).toBeGreaterThan(400);
      await expect(page.locator(".masthead").getByRole("link", { name: /Shadows/ })).toBeVisible();
      await expect(stage.locator("#transport")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("h1")).toBeInViewport({ ratio: 1 });
      const shift = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      expect(shift).toBeLessThan(0.05);
      await page
        .locator(".question details")
        .evaluateAll((all) => all.forEach((one) => (one.open = true)));
      await choose(page, "both");
      await page.emulateMedia({ colorScheme: THEMES[LESSONS.indexOf(lesson) % 2] });
      expect(await violations(page)).toEqual([]);
    });

    test("pairs align on a laptop, stack on a phone, and never widen the page", async ({
      page,
    }) => {
      await holdPlayers(page);
      await page.goto(`${lesson}/#science`);
      await laidOut(page);
      const pairs = () =>
        page.locator(".prose > .pair, .steps .pair").evaluateAll((all) =>
          all.map(({ children }) =>
            [...children].map((side) => ({
              lang: side.lang,
              ...side.getBoundingClientRect().toJSON(),
            })),
          ),
        );
      expect((await pairs()).length).toBeGreaterThan(0);
      for (const [es, en] of await pairs()) {
        expect([es.lang, en.lang, es.top, es.right < en.left]).toEqual(["es", "en", en.top, true]);
      }
      await page.setViewportSize({ width: 390, height: 844 });
      expect((await pairs()).every(([es, en]) => es.bottom <= en.top)).toBe(true);
      for (const width of [320, 390, 800, 1920]) {
        await page.setViewportSize({ width, height: 1080 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });

    test("each excerpt is the lines that it names, and links to the whole file", async ({
      page,
    }) => {
      await holdPlayers(page);
      await page.goto(`${lesson}/`);
      const excerpts = await page.locator(".excerpt").evaluateAll((all) =>
        all.map((excerpt) => ({
          label: excerpt.querySelector(".code-bar a").textContent,
          href: excerpt.querySelector(".code-bar a").href,
          code: excerpt.querySelector("pre").textContent,
        })),
      );
      expect(excerpts.length).toBeGreaterThan(0);
      const flush = (text) =>
        text
          .trimEnd()
          .split("\n")
          .map((line) => line.trim());
      for (const [index, { label, href, code }] of excerpts.entries()) {
        const [, path, first, last] = /(\S+) · (\d+)–(\d+)/.exec(label);
        const file = flush(readFileSync(join(ROOT, path), "utf8"));
        expect(flush(code)).toEqual(file.slice(first - 1, last));
        expect(href).toContain(`/${lesson}/${path}.html#L${first}`);
        if (index > 0) continue;
        await page.goto(href);
        expect(flush(await page.locator("pre").textContent())).toEqual(file);
        await expect(page.locator(":target")).toHaveAttribute("data-line", first);
      }
    });
  });
}

test("one language hides the other, in the text, the formulas and the players", async ({
  page,
}) => {
  const stage = await openLesson(page, "prism/");
  await stage.evaluate((player) => player.set({ apex: 50 }));
  for (const [lang, other, decimal, play] of [
    ["es", "en", /^\d+,\d+$/, "Reproducir"],
    ["en", "es", /^\d+\.\d+$/, "Play"],
  ]) {
    await choose(page, lang);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.locator(`main [lang="${other}"]:visible`)).toHaveCount(0);
    await expect(stage.getByRole("button", { name: play, exact: true })).toBeVisible();
    const numbers = await page.locator("mn:visible").allTextContents();
    const decimals = numbers.filter((number) => /[.,]/.test(number));
    expect(decimals.length).toBeGreaterThan(0);
    for (const number of decimals) expect(number).toMatch(decimal);
  }
  expect(await stage.evaluate((player) => player.state.apex)).toBe(50);
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-lang", "en");
});

test("the shader pages and the examples pass axe", async ({ page }) => {
  await holdPlayers(page);
  await page.goto("prism/");
  await page.locator(".facts a").first().click();
  await page.waitForURL(/\/shaders\//);
  await expectAccessible(page);
  for (const example of ["index", "element", "deck"]) {
    await page.goto(`examples/${example}.html`);
    if (example === "deck") await expect(page.locator(".reveal.ready")).toBeVisible();
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page), example).toEqual([]);
    }
  }
});

test("on a slow network the head asks for the stage, and fonts and posters wait for it", async ({
  page,
}) => {
  const asked = [];
  const matching = (pattern) => asked.filter((path) => pattern.test(path));
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
  });
  const heldScripts = [];
  await page.route("**/{luz,page}.js*", (route) => heldScripts.push(route));
  await page.goto("prism/", { waitUntil: "commit" });
  await expect(page.locator("h1")).toBeVisible();
  await expect(page.locator(".colophon")).toBeAttached();
  await expect.poll(() => matching(/\.wasm$/).length).toBeGreaterThan(0);
  await expect.poll(() => matching(/packs\//)).toHaveLength(1);
  await expect.poll(() => heldScripts).toHaveLength(2);
  expect(matching(/\.(woff2|webp)$/)).toEqual([]);

  await Promise.all(heldScripts.map((route) => route.continue()));
  await expect(page.locator("html")).not.toHaveClass(/stage-first/);
  await expect(page.locator("h1")).toHaveCSS("font-family", /Space Grotesk/);
  const downloads = matching(/\.wasm$|packs\//);
  expect(downloads).toEqual([...new Set(downloads)]);
  await expect(page.locator('#code [data-phase="live"]')).toHaveCount(0);
});

test("a jump down the page before the stage runs lands on its target", async ({ page }) => {
  await holdPlayers(page);
  await page.goto("shadows/");
  await expect(page.locator("html")).toHaveClass(/stage-first/);
  const id = await page.evaluate(
    () => (location.hash = document.querySelectorAll(".excerpt")[2].id),
  );
  await laidOut(page);
  await expect(page.locator(`#${id} .excerpt-caption`)).toBeInViewport();
  expect((await page.locator(`#${id}`).boundingBox()).y).toBeLessThan(100);
});

test("a browser's translation leaves code, formulas and names alone", async ({ page }) => {
  await holdPlayers(page);
  await page.goto("prism/");
  const translated = await page
    .locator("pre, code, math, .wordmark, .languages")
    .evaluateAll((all) => all.filter((one) => !one.closest('[translate="no"]')).length);
  expect(translated).toBe(0);
});

test("a link's theme holds against the system's, and on the next page", async ({ page }) => {
  await holdPlayers(page);
  for (const [colorScheme, theme] of [THEMES, THEMES.toReversed()]) {
    await page.emulateMedia({ colorScheme });
    await page.goto("prism/");
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
    await page.goto(`prism/?theme=${theme}`);
    await page.locator(".wordmark").click();
    await expect(page.locator(".cards")).toHaveCSS("color-scheme", theme);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the picture is large, targets are 44 pixels, and a menu names the lessons", async ({
    page,
  }) => {
    const stage = await openLesson(page, "prism/#stage");
    expect((await stage.locator("#stage").boundingBox()).height).toBeGreaterThan(280);
    const small = await page.evaluate(() =>
      [...document.querySelectorAll("a[href], button, summary")]
        // A link within a sentence is as tall as its line.
        .filter((one) => one.checkVisibility() && !one.matches(".pair a, .skip"))
        .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.textContent),
    );
    expect(small).toEqual([]);
    await page.locator(".menu summary").tap();
    await page
      .locator(".menu")
      .getByRole("link", { name: /Shadows/ })
      .tap();
    await expect(page).toHaveURL(/shadows\/$/);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson has its posters, both languages and answers that unfold", async ({ page }) => {
    await page.goto("cd/");
    await expect(page.locator("noscript [lang=es]")).toBeVisible();
    await expect(page.locator("luz-player > img:visible")).toHaveCount(
      await page.locator("luz-player").count(),
    );
    await expect(page.locator("#stage img")).toHaveJSProperty("naturalWidth", 1280);
    await expect(page.locator("h2")).toHaveText([
      /01.*ciencia.*science/,
      /The lab/,
      /02/,
      /03/,
      /04/,
      /Sources/,
    ]);
    await expect(page.locator("button:visible")).toHaveCount(0);
    await page.locator(".question summary").first().click();
    await expect(page.locator('details [lang="en"] p').first()).toBeVisible();
  });
});
