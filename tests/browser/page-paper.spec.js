// The lesson and its worksheet on paper.

import { expect, laidOut, openLesson, test } from "./pages.js";

const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

/** Presses Print, then `choice`, and waits until the page opens the browser's dialog. */
async function print(page, choice) {
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await page.locator("#print").click();
  await page.getByRole("button", { name: choice }).click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
}

/** Leaves the page as it is while it prints. */
async function layOutOnPaper(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
}

/** All text that shows at under 8 pt. */
const smallPrint = (page) =>
  page.locator("body *").evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility() && !one.closest(".visually-hidden"))
      .filter((one) => [...one.childNodes].some((node) => node.nodeValue?.trim()))
      .flatMap((one) => {
        const scale = one.getScreenCTM?.().d ?? one.currentCSSZoom;
        const points = 0.75 * scale * parseFloat(getComputedStyle(one).fontSize);
        return points < 8 ? `${points.toFixed(1)} pt: ${one.textContent.slice(0, 30)}` : [];
      }),
  );

test("the browser's own Print gives the lesson on white, whole and legible, edits marked", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openLesson(page, "prism/?lang=es");
  await laidOut(page);
  const excerpt = page.locator(".excerpt[data-suggested]").first();
  await excerpt.getByRole("button", { name: "Aplicar" }).click();
  await layOutOnPaper(page);

  const figures = await page.locator("luz-player").count();
  await expect(page.locator('luz-player [data-phase="live"]')).toHaveCount(figures);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator('.question details .pair > [lang="es"]').first()).toBeVisible();
  await expect(page.locator('main [lang="en"]:visible, button:visible')).toHaveCount(0);
  await expect(page.locator(".edited-mark:visible")).toHaveCount(1);
  expect(await smallPrint(page)).toEqual([]);
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Subtype \/Image\s+\/Width \d{3,}/g).length).toBeGreaterThan(figures / 2);
  await expect(page.locator("luz-player[paper], .question details[open]")).toHaveCount(0);
});

for (const lesson of ["prism", "cd"]) {
  test(`the worksheet of ${lesson} has its diagrams, questions and lab, and a key apart`, async ({
    page,
  }) => {
    // Both languages take the most room.
    await openLesson(page, `${lesson}/?lang=both`);
    await laidOut(page);
    const questions = await page.locator(".question > .pair").allTextContents();
    const answers = await page.locator(".question > details > .pair").allTextContents();
    await print(page, /The worksheet/);
    const [sheet, key] = await page.locator(".sheet").all();
    await expect(sheet.locator(".questions > li")).toHaveText(questions);
    await expect(key.locator("li")).toHaveText(answers);
    await expect(sheet.locator('[data-part="lab"] .pair').first()).toBeVisible();
    for (const format of ["A4", "Letter"]) {
      expect(pageCount(await page.pdf({ format }))).toBe(3);
    }

    const diagram = sheet.locator("luz-player").first();
    await expect(diagram.locator("#picture")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(diagram.locator("text").first()).toBeVisible();
    await page.getByRole("button", { name: "Back to the lesson" }).click();
    await expect(page.locator("#print")).toBeFocused();
  });
}
