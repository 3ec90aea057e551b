// The element's public interface.

import { expect, frameOf, settled, test } from "./support.js";

const stateOf = (player) => player.evaluate((element) => element.state);
const messageOf = (player, settings) =>
  player.evaluate((element, settings) => {
    try {
      element.set(settings);
    } catch (error) {
      return error.message;
    }
  }, settings);

for (const lesson of ["prism", "cd", "shadows"]) {
  test(`${lesson}: a frame is the same whatever was drawn before it`, async ({ mount }) => {
    const player = await mount({ lesson });
    for (const model of ["physical", "original"]) {
      const first = await frameOf(player, 160, 90, { model });
      const { t } = await stateOf(player);
      const starts = await player.evaluate(({ chapters }) => chapters.map(({ start }) => start));
      for (const start of starts) await frameOf(player, 90, 160, { t: start + 1 });
      const again = await frameOf(player, 160, 90, { t });
      expect(again.data.equals(first.data)).toBe(true);
      expect(new Set(first.data).size).toBeGreaterThan(100);
    }
  });
}

test("set() pins at once, keeps numbers whole, and null unpins", async ({ mount }) => {
  const player = await mount({ lesson: "prism", Material: " f2 ", apex: "45,5" });
  expect(await stateOf(player)).toMatchObject({ model: "physical", material: "F2", apex: 45.5 });
  const seen = await player.evaluate((element) => {
    element.set({ APEX: 51.23456789 });
    element.currentTime = 3;
    const pinned = element.state;
    element.set({ apex: null, material: null });
    element.setAttribute("beams", "7");
    return [pinned, element.state];
  });
  expect(seen[0]).toMatchObject({ apex: 51.23456789, t: 3 });
  expect(seen[1]).toMatchObject({ apex: 60, material: "N-SF11", beams: 7, t: 3 });
});

test("set() throws on a bad name or value, and changes nothing", async ({ mount }) => {
  const player = await mount({ lesson: "prism" });
  const before = await stateOf(player);
  expect(await messageOf(player, { beams: 3, apex: 5 })).toMatch(/apex.*20 to 90/);
  expect(await messageOf(player, { beams: 3, matreial: "F2" })).toMatch(/matreial.*material/);
  for (const apex of [NaN, Infinity, "", {}, [50], true]) {
    expect(await messageOf(player, { apex })).toContain("apex");
  }
  expect(await stateOf(player)).toEqual(before);
});

test("a bad attribute gets a notice, as text, until it is mended", async ({ mount }) => {
  const attributes = { lesson: "prism", apex: "<img src=x>", beems: "3", material: "F2" };
  const player = await mount({ ...attributes, title: "a", "data-x": "b", slot: "c" });
  const notices = player.locator("#notices p");
  await expect(notices).toHaveText([/<img src=x>.*apex.*20 to 90/, /beems.*beams/]);
  expect(await stateOf(player)).toMatchObject({ apex: 60, material: "F2" });
  await player.evaluate((element) => element.setAttribute("apex", "50"));
  await expect(notices).toHaveCount(1);
});

test("an unknown lesson is named, and the element recovers when it is mended", async ({ host }) => {
  const player = await host('<luz-player lesson="prisma"></luz-player>', { lang: "es-MX" });
  await expect(player.locator("#failure")).toHaveText(/«prisma».*prism, cd, shadows o film/);
  await expect(player.evaluate((element) => element.ready)).rejects.toThrow(/prisma/);
  await player.evaluate((element) => ((element.lesson = "cd"), element.ready));
  await settled(player);
  expect(await stateOf(player)).toMatchObject({ pitch: 1600 });
});

test("it plays, loops and ends like a media element", async ({ mount }) => {
  const player = await mount({ lesson: "prism", model: "original", t: "11.8", controls: "none" });
  const events = await player.evaluate(async (element) => {
    const events = new Set();
    for (const name of ["play", "timeupdate", "pause", "change"]) {
      element.addEventListener(name, () => events.add(name));
    }
    element.play();
    await new Promise((resolve) => element.addEventListener("pause", resolve));
    return [...events, element.currentTime, element.duration, element.paused];
  });
  expect(events).toEqual(["play", "timeupdate", "pause", 12, 12, true]);
  await player.evaluate((element) => {
    Object.assign(element, { loop: true, currentTime: 11.9 }).play();
  });
  await expect.poll(() => player.evaluate((element) => element.currentTime)).toBeLessThan(11);
  expect(await player.evaluate((element) => element.paused)).toBe(false);
});

test("frame() refuses a bad size, and works outside the document", async ({ mount }) => {
  const player = await mount({ lesson: "cd" });
  for (const width of [4097, 0, -1, 1.5, NaN, 1e12]) {
    const frame = player.evaluate((element, width) => element.frame({ width, height: 9 }), width);
    await expect(frame).rejects.toThrow(/1 to 4096/);
  }
  const sizes = await player.evaluate(async () => {
    const loose = Object.assign(document.createElement("luz-player"), { lesson: "cd" });
    const { width, height, data } = await loose.frame({ width: 4096, height: 3 });
    return [width, height, data.at(-1)];
  });
  expect(sizes).toEqual([4096, 3, 255]);
});

test("it follows the host's language live", async ({ mount, page }) => {
  const player = await mount({
    lesson: "prism",
    wavelength: "545.5",
    controls: "timeline wavelength",
  });
  await expect(player.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect(player.getByRole("textbox")).toHaveValue("545.5");
  await page.evaluate(() => (document.body.lang = "ES"));
  await expect(player.getByRole("button", { name: "Reproducir", exact: true })).toBeVisible();
  await expect(player.getByRole("textbox")).toHaveValue("545,5");
  await player.evaluate((element) => (element.bilingual = true));
  await expect(player.locator("#caption p")).toHaveCount(2);
});

test("a caption that a pin has made untrue is hidden", async ({ mount }) => {
  const player = await mount({ lesson: "prism" });
  await expect(player.locator("#caption p")).toHaveCount(1);
  await player.evaluate((element) => element.set({ setup: "raindrop" }));
  await expect(player.locator("#caption p")).toHaveCount(0);
});

// On SwiftShader the park, which is multisampled, rounds by one level when it is drawn in parts.
for (const [attributes, levels] of [
  [{ lesson: "film" }, 0],
  [{ lesson: "shadows", show: "traced" }, 1],
]) {
  test(`${attributes.lesson}: a frame drawn in bands is the same as one drawn whole`, async ({
    mount,
    page,
  }) => {
    await page.addInitScript(() => {
      const { readPixels } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.readPixels = function (...parameters) {
        if (parameters[2] === 160) window.bands++;
        readPixels.apply(this, parameters);
      };
    });
    const player = await mount({ ...attributes, hidden: "" });
    /** Draws until the player has learnt that each reading of the clock takes that long. */
    const drawWhenSlowBy = async (milliseconds, isDone) => {
      await page.evaluate((milliseconds) => {
        let time = performance.now();
        performance.now = () => (time += milliseconds);
      }, milliseconds);
      for (let tries = 0; tries < 20; tries++) {
        await page.evaluate(() => (window.bands = 0));
        const frame = await frameOf(player, 160, 90);
        if (isDone(await page.evaluate(() => window.bands))) return frame;
      }
      throw new Error(`The bands never suited a clock of ${milliseconds} ms.`);
    };
    const whole = await drawWhenSlowBy(0.01, (bands) => bands === 1);
    const banded = await drawWhenSlowBy(2000, (bands) => bands > 2);
    expect(new Set(whole.data).size).toBeGreaterThan(100);
    const gaps = whole.data.map((level, at) => Math.abs(level - banded.data[at]));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(levels);
  });
}

test("calls made before it is ready keep their order", async ({ host }) => {
  const [early, late] = await (
    await host("<luz-player hidden></luz-player>")
  ).evaluate(async (element) => {
    await customElements.whenDefined("luz-player");
    Object.assign(element, { lesson: "prism" }).setAttribute("model", "original");
    const sums = () => {
      const frames = [
        () => (element.currentTime = 1),
        () => element.set({ t: 5 }),
        () => element.setAttribute("t", "11"),
      ].map((seek) => (seek(), element.frame({ width: 32, height: 18 })));
      element.currentTime = 0;
      return Promise.all(frames.map(async (frame) => (await frame).data.reduce((a, b) => a + b)));
    };
    return [await sums(), await sums()];
  });
  expect(new Set(early).size).toBe(3);
  expect(early).toEqual(late);
});

test("a BigInt is a number like any other", async ({ mount }) => {
  const player = await mount({ lesson: "cd", hidden: "" });
  const seen = await player.evaluate(async (element) => {
    element.set({ pitch: 740n });
    element.currentTime = 30n;
    element.probe(0n, 1n);
    const { width } = await element.frame({ width: 8n, height: 4n });
    const faults = await element.edit({ path: "shaders/no.frag", first: 1n, last: 2n, code: "" });
    return [element.query, width, faults.length];
  });
  expect(seen).toEqual(["t=30&pitch=740", 8, 1]);
});

test("after a failed download it tries again, with what it was told", async ({
  host,
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await page.route("**/*.wasm", (route) => route.abort());
  const player = await host('<luz-player lesson=cd style="width:400px"></luz-player>');
  await expect(player.locator("#failure")).toContainText("could not be downloaded");
  await player.evaluate((element) => (element.query = "model=original"));
  await page.unrouteAll();
  await player.getByRole("button", { name: "Try again" }).click();
  await settled(player);
  expect(await stateOf(player)).toMatchObject({ model: "original" });
  await expect(player.locator("#failure")).toBeHidden();
});

test("a link's controls replace the attribute's, and its times are short", async ({ mount }) => {
  const player = await mount({ lesson: "prism", view: "diagram", style: "width: 400px" });
  const query = await player.evaluate((element) => {
    element.query = "?view=diagram&amp;controls=apex,readout:deviation";
    element.currentTime = 23 / 30;
    return element.query;
  });
  expect(query).toBe("t=0.767&view=diagram&controls=readout:deviation,apex");
  await expect(player.locator("#readings p")).toHaveCount(1);
  await expect(player.getByRole("slider")).toHaveAccessibleName("Apex");
});

test('a flag that React writes as "false" is off', async ({ mount }) => {
  const flags = { autoplay: "false", loop: "false", bilingual: "false", fill: "false" };
  const player = await mount({ lesson: "cd", model: "original", style: "width:400px", ...flags });
  await expect(player.locator("#caption p")).toHaveCount(1);
  await expect(player.getByRole("button", { name: "Loop" })).toHaveAttribute(
    "aria-pressed",
    "false",
  );
  await expect(player).toHaveJSProperty("paused", true);
  expect(await player.locator("#stage").boundingBox()).toMatchObject({ width: 400, height: 225 });
});
