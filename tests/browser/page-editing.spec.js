// Live code: editing an excerpt, its faults, and what is remembered.

import { hash } from "node:crypto";
import { LESSONS, clipboardOf, expect, holdPlayers, pressCopy, test } from "./pages.js";
import { frameOf, settled } from "./support.js";

const SUGGESTING = ".excerpt[data-suggested]";

// Small figures are quick to draw.
test.use({ viewport: { width: 360, height: 480 } });

const pixels = async (player) => hash("sha1", (await frameOf(player, 96, 54)).data);
const saved = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("luz:edit:"))
      .map(([key, value]) => ({ key, ...JSON.parse(value) })),
  );

/** Resolves once the page has stored that its edits draw. */
const proven = (page) =>
  expect.poll(async () => (await saved(page)).some(({ unproven }) => unproven)).toBe(false);

function partsOf(excerpt) {
  return {
    excerpt,
    figure: excerpt.locator("luz-player"),
    status: excerpt.locator(".code-status"),
    listing: excerpt.locator(".listing"),
    press: (name) => excerpt.getByRole("button", { name, exact: true }).click(),
  };
}

async function openExcerpt(page) {
  await page.goto("prism/?lang=en#code");
  const parts = partsOf(page.locator(SUGGESTING).first());
  return { ...parts, shipped: await pixels(parts.figure) };
}

/** Applies the suggested edit, and gives its stored record once it has been drawn. */
async function applySuggestion(page, { press, excerpt }) {
  const before = await excerpt.locator("luz-player").evaluate((player) => {
    const edit = player.edit.bind(player);
    player.edit = (given) => edit(given).finally(() => window.editsDrawn++);
    return (window.editsDrawn ??= 0);
  });
  await press("Apply");
  await expect(excerpt.getByRole("button", { name: "Reset", exact: true })).toBeEnabled();
  await expect.poll(() => page.evaluate(() => window.editsDrawn)).toBeGreaterThan(before);
  await proven(page);
  return (await saved(page))[0];
}

/** Adds `text` to the end of the excerpt, in its editor. */
async function type(page, { excerpt, press }, text) {
  if (!(await excerpt.getByRole("textbox").isVisible())) await press("Edit");
  await excerpt.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

/** The first excerpt that suggests an edit, on a page whose players never draw. */
async function openText(page, address = "prism/?lang=en#code") {
  await holdPlayers(page);
  await page.goto(address);
  return partsOf(page.locator(SUGGESTING).first());
}

async function restore({ excerpt }, text) {
  const list = excerpt.locator(".replaced");
  if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
  const version = list.locator(".version", { hasText: text }).first();
  await version.getByRole("button", { name: "Restore" }).click();
}

for (const lesson of LESSONS) {
  test(`every edit that ${lesson} suggests compiles and changes its figure`, async ({ page }) => {
    await page.goto(`${lesson}/?lang=en#code`);
    for (const excerpt of await page.locator(SUGGESTING).all()) {
      const parts = partsOf(excerpt);
      const shipped = await pixels(parts.figure);
      await applySuggestion(page, parts);
      await expect(parts.status).toBeEmpty();
      expect((await pixels(parts.figure)) === shipped).toBe(false);
    }
  });
}

test("an edit stays in its figure, survives a reload, is copied, and resets", async ({ page }) => {
  const parts = await openExcerpt(page);
  const { excerpt, figure, press, shipped } = parts;
  const { code } = await applySuggestion(page, parts);
  const edited = await pixels(figure);
  const stage = page.locator("luz-player").first();
  await stage.evaluate(
    (player, query) => (player.query = query),
    await figure.evaluate((player) => player.query),
  );
  expect(await pixels(stage)).toBe(shipped);
  await pressCopy(page.getByRole("button", { name: "Copy link" }));
  expect(await clipboardOf(page)).toMatch(/\?[\w=&.-]*lang=en$/);

  await page.reload();
  await expect(excerpt.locator(".line.changed").first()).toBeVisible();
  await expect.poll(() => pixels(figure)).toBe(edited);
  await press("Copy");
  await expect.poll(() => clipboardOf(page)).toBe(code);
  await press("Reset");
  await expect.poll(() => pixels(figure)).toBe(shipped);
  expect(await saved(page)).toEqual([]);
});

test("the editor loads when opened, shows a fault at its line, and lets the keyboard go", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("editor") && fetched.push(request));
  const { excerpt, figure, press, status, shipped } = await openExcerpt(page);
  expect(fetched).toHaveLength(0);
  await press("Edit");
  const editor = excerpt.getByRole("textbox");
  await expect(editor).toBeFocused();
  expect(fetched).toHaveLength(1);

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nfloat broken = nowhere;");
  const line = Number(await excerpt.getAttribute("data-last")) + 1;
  await expect(status).toContainText(new RegExp(`Line ${line}: 'nowhere'`));
  await expect(excerpt.locator("[data-fault*=nowhere]")).toHaveText("float broken = nowhere;");
  expect(await pixels(figure)).toBe(shipped);

  for (const key of ["Tab", "Shift+Tab", "Escape"]) {
    await editor.focus();
    await page.keyboard.press(key);
    await expect(editor).not.toBeFocused();
  }
  await press("Apply");
  await expect(status).toBeEmpty();
  await editor.press("ControlOrMeta+z");
  await expect(editor).toContainText("nowhere");
});

test("an edit that loses the context is not run again unasked", async ({ page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    window.hangs = 0;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source);
      // What a driver's watchdog does to an endless loop.
      if (source.includes("// endless") && ++window.hangs) {
        this.getExtension("WEBGL_lose_context")?.loseContext();
      }
    };
  });
  const { excerpt, figure, press, status, shipped } = await openExcerpt(page);
  await press("Edit");
  await excerpt.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.insertText(" // endless");
  await expect(status).toContainText("on hold");
  expect(await pixels(figure)).toBe(shipped);
  // The first loss may be chance, so the player tries once more.
  expect(await page.evaluate(() => window.hangs)).toBeLessThanOrEqual(2);

  await page.reload();
  await expect(status).toContainText("on hold");
  await expect(excerpt.locator(".listing")).toContainText("// endless");
  expect(await pixels(figure)).toBe(shipped);
  expect(await page.evaluate(() => window.hangs)).toBe(0);
  await press("Run my version");
  await expect.poll(() => page.evaluate(() => window.hangs)).toBeGreaterThan(0);
});

test("an edit outlives a change to the shipped code, its format or its marker", async ({
  page,
}) => {
  const parts = await openExcerpt(page);
  const { figure, press, status, shipped } = parts;
  const { key, ...record } = await applySuggestion(page, parts);
  const edited = await pixels(figure);
  const store = (key, value) =>
    page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(value)]);

  await store(`${key}-renamed`, { ...record, code: "<b>mine</b>" });
  for (const change of [{ shipped: "older code" }, { version: 2 }]) {
    await store(key, { ...record, ...change });
    await page.reload();
    await expect(status).toContainText("has changed since your edit");
    expect(await pixels(figure)).toBe(shipped);
    await press("Run my version");
    await expect.poll(() => pixels(figure)).toBe(edited);
    await proven(page);
  }
  await expect(page.locator(".orphan code")).toHaveText("<b>mine</b>");
  await page.getByRole("button", { name: "Discard" }).click();
  expect(await saved(page)).toEqual([{ key, ...record }]);
});

test("a context that is lost at rest does not blame an edit", async ({ page }) => {
  await page.addInitScript(() => {
    const { useProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.useProgram = function (program) {
      useProgram.call((window.gl = this), program);
    };
  });
  const parts = await openExcerpt(page);
  await applySuggestion(page, parts);
  const edited = await pixels(parts.figure);
  await settled(parts.figure);
  // Off screen it draws no more.
  await page.locator(".colophon").scrollIntoViewIfNeeded();
  await expect(parts.figure).not.toBeInViewport();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
    window.gl.getExtension("WEBGL_lose_context").loseContext();
  });
  expect(await pixels(parts.figure)).toBe(edited);
  await expect(parts.status).toBeEmpty();
});

test("tabs follow one another, and no button in one loses what was typed in the other", async ({
  page,
  context,
}) => {
  const otherPage = await context.newPage();
  const [one, other] = [await openText(page), await openText(otherPage)];
  await type(page, one, " // first");
  await expect(other.listing).toContainText("// first");
  await type(otherPage, other, " second");
  await expect(one.excerpt.getByRole("textbox")).toContainText("// first second");

  for (const button of ["Apply", "Reset"]) {
    await other.press(button);
    await expect(one.listing).not.toContainText("// first");
    await page.reload();
    await restore(one, "// first second");
    await expect(other.listing).toContainText("// first second");
  }
});

test("a tab that has missed the other's edit still does not destroy it", async ({
  page,
  context,
}) => {
  const deafPage = await context.newPage();
  await deafPage.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const [one, deaf] = [await openText(page), await openText(deafPage)];
  await type(page, one, " // mine");
  // Storage takes a moment to reach another tab.
  await expect.poll(async () => (await saved(deafPage))[0]?.code ?? "").toContain("// mine");
  await deaf.excerpt.getByRole("button", { name: "Reset", exact: true }).click({ force: true });
  expect((await saved(page))[0].code).toContain("// mine");
  await type(deafPage, deaf, " // theirs");
  await expect(one.listing).toContainText("// theirs");
  await restore(one, "// mine");
  await expect(one.listing).toContainText("// mine");
  await restore(one, "// theirs");
  await expect(one.listing).toContainText("// theirs");
});

test("code that was typed over, or replaced while the editor cannot load, comes back", async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  const parts = await openText(page);
  await type(page, parts, " // precious");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("x");
  await page.route("**/editor*", (route) => route.abort());
  await page.reload();
  await restore(parts, "// precious");
  await parts.press("Edit");
  await expect(parts.status).toContainText("did not load");
  await parts.press("Apply");
  await page.reload();
  await restore(parts, "// precious");
  await expect(parts.listing).toContainText("// precious");
});

test("two sites on one origin keep their edits apart, and both open an older one", async ({
  page,
  serveSite,
}) => {
  const origin = await serveSite((request, response, next) => {
    request.url = request.url.replace(/^\/(optics|graphics)/, "");
    next();
  });
  const open = (site) => openText(page, `${origin}${site}/prism/?lang=en#code`);
  const parts = await open("optics");
  const shipped = (await parts.listing.textContent()).slice(0, -1);
  await page.evaluate(
    ([key, record]) => localStorage.setItem(key, JSON.stringify(record)),
    [
      `luz:edit:prism/${await parts.excerpt.getAttribute("id")}`,
      { version: 1, code: `${shipped} // older`, shipped, unproven: false },
    ],
  );
  await page.reload();
  await type(page, parts, " optics");
  await open("graphics");
  await expect(parts.listing).toContainText(/\/\/ older\s*$/);
  await expect(parts.status).toBeEmpty();
  await parts.press("Reset");
  await page.reload();
  await expect(parts.excerpt.locator(".replaced")).toBeVisible();
  await expect(parts.listing).not.toContainText("// older");
  await open("optics");
  await expect(parts.listing).toContainText("// older optics");
});

test("comments follow the language, in the listing and the editor, and edits stay fresh", async ({
  page,
}) => {
  await openText(page);
  const parts = partsOf(page.locator(`${SUGGESTING}:has(> * template)`).first());
  const { excerpt, listing, status } = parts;
  const choose = (lang) => page.locator(`.masthead [data-choose-lang="${lang}"]`).click();
  const comment = () => listing.locator(".comment").first().textContent();
  const english = await comment();
  await type(page, parts, "\n// mío");
  await expect(listing).toBeHidden();
  await choose("es");
  const spanish = await comment();
  expect(spanish).not.toBe(english);
  await expect(excerpt.getByRole("textbox")).toContainText(spanish);

  await type(page, parts, " también");
  await expect(listing.locator(".changed")).toHaveText("// mío también");
  expect((await saved(page))[0].code).toContain(english);
  await choose("both");
  await page.reload();
  await expect(listing).toContainText(english);
  await excerpt.getByRole("button", { name: "// en español" }).click();
  await expect(listing).toContainText(spanish);
  await expect(listing.locator(".changed")).toHaveText("// mío también");
  await expect(status).toBeEmpty();
});

test("an excerpt of Rust is shown, and cannot be edited", async ({ page }) => {
  await openText(page);
  const excerpt = page.locator('.excerpt[data-path$=".rs"]').first();
  await expect(excerpt.locator(".keyword").first()).toBeVisible();
  await expect(excerpt.locator(".code-bar").getByRole("button")).toHaveText([/Copy/]);
});
