// The timeline, the controls, the probe and export, as a reader uses them.

import { PNG } from "pngjs";
import { download, expect, nextFrame, pointOn, settled, test } from "./support.js";

const timeOf = (player) => player.evaluate((element) => element.currentTime);
const queryOf = (player) => player.evaluate((element) => element.query);
const stateOf = (player) => player.evaluate((element) => element.state);
const ORIGINAL = { lesson: "prism", model: "original", style: "width: 700px" };

test("the timeline drags by mouse, and the picture follows", async ({ mount, page }) => {
  const player = await mount(ORIGINAL);
  await settled(player);
  const before = await player.locator("#stage").screenshot();
  const { x, y, width, height } = await player.getByRole("slider").first().boundingBox();
  await page.mouse.move(x + 0.6 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.25 * width, y + height / 2, { steps: 5 });
  await page.mouse.up();
  expect(await timeOf(player)).toBeCloseTo(3, 1);
  await settled(player);
  expect((await player.locator("#stage").screenshot()).equals(before)).toBe(false);
});

test("the timeline steps by frames and chapters from the keyboard", async ({ mount, page }) => {
  const player = await mount({ ...ORIGINAL, t: "1" });
  const chapters = await player.evaluate((element) => element.chapters);
  await player.getByRole("slider").first().focus();
  for (const [key, time] of [
    ["ArrowRight", 31 / 30],
    ["Shift+ArrowLeft", 1 / 30],
    [",", 0],
    ["PageDown", chapters[1].start],
    ["End", 12],
    ["PageUp", chapters.at(-1).start],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    expect(await timeOf(player), key).toBe(time);
  }
  await player.getByRole("button", { name: "Next frame" }).click();
  await expect(player.locator("#clock")).toHaveText("0.03 s #1");
  await player.getByRole("button", { name: chapters[1].title.en }).click();
  await expect(player.locator("#caption")).toContainText(chapters[1].caption.en);
});

test("controls pin, take a decimal comma, explain a bad value and reset", async ({ mount }) => {
  const player = await mount({ lesson: "prism", controls: "apex material", style: "width: 600px" });
  const field = player.getByRole("textbox");
  await field.fill("45,25");
  await field.press("Enter");
  await player.getByRole("combobox").selectOption("water");
  expect(await stateOf(player)).toMatchObject({ apex: 45.25, material: "water" });
  await expect(field).toHaveValue("45.25");
  await field.fill("900");
  await field.press("Enter");
  await expect(player.locator("#notices")).toContainText(/“Apex”.*20 to 90/);
  await expect(field).toHaveValue("45.25");
  await player.getByRole("slider").press("End");
  expect(await stateOf(player)).toMatchObject({ apex: 90 });
  await player
    .getByRole("button", { name: /^Reset: / })
    .first()
    .click();
  expect(await player.evaluate((element) => element.query)).toBe("material=water");
});

test("the probe moves by keyboard, and shows in the read-out", async ({ mount, page }) => {
  const player = await mount({ lesson: "shadows", style: "width: 600px" });
  await settled(player);
  await player.locator("#picture").focus();
  await page.keyboard.press("Shift+ArrowDown");
  await expect(player.locator("#probed b").first()).toHaveText(/\d/);
});

test("keys leave alone what the reader has no control for", async ({ mount, page }) => {
  const player = await mount({ lesson: "prism", setup: "raindrop", controls: "incidence" });
  const before = await stateOf(player);
  await settled(player);
  await player.locator("#picture").focus();
  for (const key of ["r", "m", "k", "Space", "ArrowRight"]) await page.keyboard.press(key);
  expect(await stateOf(player)).toEqual(before);
  await expect(player).toHaveJSProperty("paused", true);
});

test("the loop button and the loop property are one", async ({ mount }) => {
  const player = await mount(ORIGINAL);
  const button = player.getByRole("button", { name: "Loop" });
  await button.click();
  await expect(player).toHaveJSProperty("loop", true);
  await expect(button).toHaveAttribute("aria-pressed", "true");
  await player.evaluate((element) => (element.loop = false));
  await expect(button).toHaveAttribute("aria-pressed", "false");
});

test("the read-out catches up with the picture once it rests", async ({ mount }) => {
  const player = await mount({ lesson: "prism", t: "16", controls: "timeline readout" });
  await player.evaluate((element) => element.play());
  await expect.poll(() => timeOf(player)).toBeGreaterThan(17);
  const { deviation } = await player.evaluate((element) => (element.pause(), element.readings));
  await expect(player.locator("#readings")).toContainText(`${deviation.toFixed(2)}°`);
});

test("the frame saves as PNG in each shape, with its labels unless asked not to", async ({
  mount,
}) => {
  const player = await mount({ lesson: "prism", view: "diagram", style: "width: 400px" });
  await player.getByRole("button", { name: "Save", exact: true }).click();
  const save = async (size, shape) => {
    await player.getByLabel("Resolution").selectOption({ label: size });
    await player.getByLabel("Shape").selectOption(shape);
    return PNG.sync.read(await download(player.getByRole("button", { name: /PNG/ })));
  };
  const brightPixels = ({ data }) => data.filter((value, at) => at % 4 === 1 && value > 128).length;
  const labelled = await save("1080p", "4:5");
  expect(labelled).toMatchObject({ width: 1080, height: 1350 });
  expect(brightPixels(labelled)).toBeGreaterThan(2000);
  await player.getByLabel("With labels").uncheck();
  const bare = await save("1080p", "9:16");
  expect(bare).toMatchObject({ width: 1080, height: 1920 });
  // A diagram is nothing but its marks.
  expect(brightPixels(bare)).toBe(0);
  expect(await save("4K", "16:9")).toMatchObject({ width: 3840, height: 2160 });
});

for (const [lang, separator, decimalSign] of [
  ["en", ",", "."],
  ["es", ";", ","],
]) {
  test(`a plot's data downloads as CSV, for a spreadsheet in ${lang}`, async ({ mount }) => {
    const attributes = { material: "N-BK7", controls: "plots", style: "width: 320px" };
    const player = await mount({ lesson: "prism", view: "diagram", ...attributes }, { lang });
    const csv = await download(player.getByRole("button", { name: /CSV/ }).first());
    const [heading, ...rows] = csv.toString().trim().split("\r\n");
    expect(heading).toContain("nm");
    const cells = rows.map((row) => row.split(separator).slice(0, 2));
    expect(cells.flat().every((cell) => cell.match(/\D/g).join() === decimalSign)).toBe(true);
    const points = cells.map((row) => row.map((cell) => Number(cell.replace(",", "."))));
    const [[x0, y0], [x1, y1]] = points.slice(points.findIndex(([nm]) => nm > 550) - 1);
    // SCHOTT's N-BK7 at 550 nm.
    expect(y0 + ((y1 - y0) * (550 - x0)) / (x1 - x0)).toBeCloseTo(1.5185, 4);
  });
}

test("a click holds the probe until the next", async ({ mount, page }) => {
  const player = await mount({
    lesson: "shadows",
    controls: "readout:probe",
    style: "width:400px",
  });
  await settled(player);
  const [picture, dot] = [player.locator("#picture"), player.locator("#overlay circle").last()];
  const isAt = async ([x, y]) => {
    const [dotX, dotY] = await pointOn(dot);
    return Math.hypot(dotX - x, dotY - y) < 2;
  };
  const [first, second] = [await pointOn(picture, 0.4, 0.7), await pointOn(picture, 0.6, 0.6)];
  await page.mouse.click(...first);
  await page.mouse.move(...second, { steps: 4 });
  await nextFrame(page);
  expect(await isAt(first)).toBe(true);
  await page.mouse.click(...second);
  await expect.poll(() => isAt(second)).toBe(true);
  // A click on the probe itself lets it follow the mouse again.
  await page.mouse.click(...second);
  await page.mouse.move(...first);
  await expect.poll(() => isAt(first)).toBe(true);
});

test("an overridden chapter says why, and offers the way back", async ({ mount }) => {
  const player = await mount({ lesson: "prism", t: "16", style: "width: 400px" });
  const chapters = await player.evaluate((element) => element.chapters);
  const override = () => player.evaluate((element) => element.set({ incidence: 20 }));
  await override();
  await expect(player.locator("#caption")).toContainText("overrides this chapter: Incidence");
  await player.getByRole("button", { name: "Back to the story" }).click();
  await expect(player.locator("#caption")).toContainText(chapters[2].caption.en);
  await expect(player.locator("#player")).toBeFocused();
  await override();
  await player.getByRole("button", { name: chapters[3].title.en }).click();
  await expect(player.locator("#caption")).toContainText(chapters[3].caption.en);
  expect(await queryOf(player)).toBe(`t=${chapters[3].showsAt}`);
});

test("a figure resets to its attributes, even in the middle of a drag", async ({ mount, page }) => {
  const figure = { view: "diagram", incidence: "40", controls: "incidence", style: "width:400px" };
  const player = await mount({ lesson: "prism", ...figure });
  await settled(player);
  const [own, reset] = [await queryOf(player), player.getByRole("button", { name: /^Reset/ })];
  await expect(reset).toHaveCount(0);
  const [x, y] = await pointOn(player.locator("#overlay .handle").first());
  const drag = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 30, { steps: 2 });
    expect(await queryOf(player)).not.toBe(own);
  };
  for (const name of ["Reset all", "Reset: Incidence"]) {
    await drag();
    await page.mouse.up();
    await player.getByRole("button", { name }).click();
    expect(await queryOf(player)).toBe(own);
    await expect(reset).toHaveCount(0);
  }
  await drag();
  await page.keyboard.press("r");
  await page.mouse.move(x, y - 50, { steps: 2 });
  await page.mouse.up();
  expect(await queryOf(player)).toBe(own);
});

test("the model switch keeps the place, and a lesson with one model has none", async ({
  mount,
}) => {
  const player = await mount({ lesson: "prism", t: "20", style: "width: 400px" });
  await player.getByRole("button", { name: "Original" }).click();
  expect(await stateOf(player)).toMatchObject({ model: "original" });
  await player.getByRole("button", { name: "Physical" }).click();
  expect(await queryOf(player)).toBe("t=20");
  await player.evaluate((element) => (element.removeAttribute("t"), (element.lesson = "film")));
  await expect(player.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(player.getByRole("group", { name: "Model" })).toHaveCount(0);
});

test("a figure shows what it names, in the room that it kept", async ({ host, page }) => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => gate.then(() => route.continue()));
  const lists = [
    "overlay readout:deviation",
    "chapter apex material actions plots:index",
    "model readout:probe",
    "timeline",
    "lab",
  ];
  const tag = (list) =>
    `<luz-player lesson=prism view=diagram ${list === "lab" ? "sample=3" : ""} bilingual controls="${list}"></luz-player>`;
  const row = 'style="display:grid;grid:auto/repeat(5,1fr);align-items:start;width:1900px"';
  await page.setViewportSize({ width: 1920, height: 1200 });
  const first = await host(`<div ${row}>${lists.map(tag).join("")}</div>`);
  const players = page.locator("luz-player");
  const heights = () => players.evaluateAll((all) => all.map((it) => it.offsetHeight));
  await expect(first.locator("#stage")).toBeVisible();
  const reserved = await heights();
  release();
  await expect(players.locator("[data-phase=live]")).toHaveCount(lists.length);
  expect(await heights()).toEqual(reserved);
  await expect(first.locator("#readings p")).toHaveText([/Deviation/]);
  await first.getByRole("checkbox").uncheck();
  expect(await stateOf(first)).toMatchObject({ overlay: "off" });
});
