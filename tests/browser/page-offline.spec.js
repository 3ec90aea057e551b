// The offline file, and ordinary pages opened from a disk.

import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { LESSONS, expect, holdPlayers, laidOut, readyStage, test } from "./pages.js";
import { DIST, frameOf, settled } from "./support.js";

const fileOf = (lesson) => join(DIST, "offline", `${lesson}.html`);

test("each lesson links to its offline file, which is under 2 MB", async ({ page }) => {
  await holdPlayers(page);
  for (const lesson of LESSONS) {
    await page.goto(`${lesson}/?lang=en`);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Offline file" }).click();
    expect((await download).suggestedFilename()).toBe(`${lesson}.html`);
    expect(statSync(await (await download).path()).size).toBeLessThan(2_000_000);
  }
});

test("alone on a disk, the offline file runs the lesson and live code, and asks for nothing", async ({
  page,
}, testInfo) => {
  const copy = testInfo.outputPath("memoria USB/óptica 1.html");
  mkdirSync(dirname(copy), { recursive: true });
  copyFileSync(fileOf("prism"), copy);
  const asked = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url()));
  await page.goto(`${pathToFileURL(copy)}?lang=en`);
  await settled(await readyStage(page));
  await laidOut(page);

  await page
    .locator("#stage")
    .first()
    .getByRole("button", { name: /^Plots/ })
    .click();
  await expect(page.locator("#stage #plots figure").first()).toBeVisible();

  const excerpt = page.locator(".excerpt[data-suggested]").first();
  const pixels = async () => (await frameOf(excerpt.locator("luz-player"), 96, 54)).data.join();
  const shipped = await pixels();
  await excerpt.getByRole("button", { name: "Edit" }).click();
  await expect(excerpt.getByRole("textbox")).toBeFocused();
  await excerpt.getByRole("button", { name: "Apply" }).click();
  await expect.poll(async () => (await pixels()) === shipped).toBe(false);
  expect(asked).toHaveLength(1);
  await expect(page.locator('a[href]:not([href^="#"], [href^="http"])')).toHaveCount(0);

  await page.reload();
  await expect(excerpt.getByText("Edited", { exact: true })).toBeVisible();
});

test("from a disk, the index and a lesson say why they cannot run, and lead to that file", async ({
  page,
  allowErrors,
}) => {
  // The browser's refusals to load modules and fonts from a disk.
  allowErrors(/CORS|ERR_FAILED/);
  const offline = pathToFileURL(fileOf("prism")).href;
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByText("Opened from a disk")).toBeVisible();
  await page.locator(".card").first().click();
  await expect(page).toHaveURL(offline);

  await page.goto(pathToFileURL(join(DIST, "prism/index.html")).href);
  await expect(page.getByText("run from a disk")).toBeInViewport();
  await expect(page.locator("#stage img")).toBeVisible();
  await page.getByRole("link", { name: "Open the offline file" }).click();
  await expect(page).toHaveURL(offline);
});
