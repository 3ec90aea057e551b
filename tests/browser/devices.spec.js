// What real GPUs and their drivers do, and software renderers forgive.

import { LESSONS, drawEveryChapter, installArithmeticMix } from "./devices-support.js";
import { installSimulatedClock, installSpy } from "./devices-support.js";
import { expect, frameOf, settled, test } from "./support.js";

const SMALL = { controls: "none", style: "width:240px" };

test.beforeEach(({ page }) => page.addInitScript(installSpy));

for (const lesson of LESSONS) {
  test(`${lesson} is the same where mix is arithmetic, and links on Direct3D`, async ({
    mount,
    page,
  }) => {
    const hidden = { lesson, controls: "none", style: "display:none" };
    await page.addInitScript(() => {
      window.sources = [];
      window.spy("shaderSource", (shader, code) => window.sources.push(code));
    });
    const expected = await (await mount(hidden)).evaluate(drawEveryChapter);

    // There, any other read of a shadow sampler takes gradients, which a loop cannot give.
    for (const code of await page.evaluate(() => window.sources)) {
      for (const [, sampler] of code.matchAll(/uniform sampler2DShadow (\w+)/g)) {
        expect(code).not.toMatch(new RegExp(`texture(?!Grad|Size)\\w*\\(\\s*${sampler}\\b`));
      }
    }

    await page.addInitScript(installArithmeticMix);
    const drawn = await (await mount(hidden)).evaluate(drawEveryChapter);
    expect(await page.evaluate(() => window.sources.join())).toContain("#define mix strictMix");
    const differing = drawn.filter(({ data }, index) => {
      const [one, other] = [data, expected[index].data].map((text) => Buffer.from(text, "base64"));
      return one.some((value, at) => Math.abs(value - other[at]) > 1);
    });
    expect(differing.map(({ name }) => name)).toEqual([]);
  });
}

test("flat outputs come from the first vertex, again after a restore", async ({ mount, page }) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension } = gl;
    window.conventions = [];
    gl.getExtension = function (name) {
      if (name !== "WEBGL_provoking_vertex") return getExtension.call((window.gl = this), name);
      const provokingVertexWEBGL = (convention) => window.conventions.push(convention);
      return { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL };
    };
  });
  await settled(await mount({ lesson: "film", ...SMALL }));
  await page.evaluate(() => window.gl.getExtension("WEBGL_lose_context").loseContext());
  await expect.poll(() => page.evaluate(() => window.conventions)).toEqual(["first", "first"]);
});

test("a fast GPU with a slow round trip plays at full size", async ({ mount, page }) => {
  await page.addInitScript(installSimulatedClock, { roundTripMs: 6, msPerMegapixel: 0.5 });
  const player = await mount({
    lesson: "cd",
    model: "original",
    controls: "none",
    t: 0,
    style: "width:720px",
  });
  await settled(player);
  const { widths, full } = await player.evaluate(async (player) => {
    player.play();
    await window.frames(25);
    window.device.drawnWidths = [];
    await window.frames(20);
    // The fixed cost is timed on a picture of a few pixels, which is never shown.
    const widths = window.device.drawnWidths.filter((width) => width > 32);
    return { widths: [...new Set(widths)], full: player.offsetWidth };
  });
  expect(widths).toEqual([full]);
});

test("two moving players resize nothing, and one alone copies nothing", async ({ host, page }) => {
  await page.addInitScript(installSimulatedClock, { roundTripMs: 0.3, msPerMegapixel: 1 });
  const tag = (width) =>
    `<luz-player lesson=film controls=none t=0 loop style="width:${width}px"></luz-player>`;
  const first = await host(tag(64) + tag(48));
  for (const player of await page.locator("luz-player").all()) await settled(player);
  const counts = await first.evaluate(async () => {
    const players = [...document.querySelectorAll("luz-player")];
    await Promise.all(players.map((player) => player.play()));
    const count = async () => {
      await window.frames(15);
      const seen = { sizes: new Set(), draws: 0, copies: 0 };
      window.spy("drawArrays", function () {
        seen.draws++;
        seen.sizes.add(`${this.canvas.width}×${this.canvas.height}`);
      });
      window.spy("drawImage", () => seen.copies++, CanvasRenderingContext2D.prototype);
      await window.frames(10);
      return { ...seen, sizes: [...seen.sizes] };
    };
    while (players.some((player) => !player.currentTime)) await window.frames(1);
    const together = await count();
    players[1].pause();
    await window.frames(10);
    return { together, alone: await count() };
  });
  expect(counts.together.sizes).toEqual(["64×36"]);
  expect(counts.alone.draws).toBeGreaterThan(0);
  expect(counts.alone.copies).toBe(0);

  await expect(first.locator("canvas")).toHaveCount(2);
  await first.evaluate((player) => player.pause());
  await expect(first.locator("canvas")).toHaveCount(1);
});

test("programs link side by side, none in mid-play, and no log is read", async ({
  mount,
  page,
}) => {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getSupportedExtensions, getProgramParameter } = gl;
    const COMPLETION_STATUS = 0x91b1;
    window.calls = [];
    gl.getSupportedExtensions = function () {
      return [...getSupportedExtensions.call(this), "KHR_parallel_shader_compile"];
    };
    const { getExtension } = gl;
    gl.getExtension = function (name) {
      return getExtension.call(this, name) ?? (name.includes("parallel") ? {} : null);
    };
    gl.getProgramParameter = function (program, name) {
      if (name === COMPLETION_STATUS) return window.isLinked;
      if (name === this.LINK_STATUS) window.calls.push("wait");
      return getProgramParameter.call(this, program, name);
    };
    for (const name of ["linkProgram", "getShaderInfoLog", "getShaderParameter"]) {
      window.spy(name, () => window.calls.push(name));
    }
  });
  const player = await mount({ lesson: "prism", ...SMALL });
  const takeCalls = () => page.evaluate(() => window.calls.splice(0));
  await page.waitForFunction(() => window.calls.length > 1);
  await page.evaluate(() => window.frames(3));
  expect(new Set(await takeCalls())).toEqual(new Set(["linkProgram"]));
  await expect(player.locator("#poster")).toBeVisible();

  await page.evaluate(() => (window.isLinked = true));
  await settled(player);
  await page.evaluate(() => window.frames(15));
  expect(new Set(await takeCalls())).toEqual(new Set(["linkProgram", "wait"]));
  await player.evaluate(drawEveryChapter);
  expect(await takeCalls()).not.toContain("linkProgram");
});

test("a large export keeps its samples in tiles, which join", async ({ mount, page }) => {
  const player = await mount({ lesson: "shadows", filter: "hard", style: "display:none" });
  await page.evaluate(() => {
    const seen = (window.seen = { samples: [], made: 0, checked: 0, invalidated: 0 });
    window.spy("renderbufferStorageMultisample", (_, samples, format, width, height) => {
      if (samples) seen.samples.push(width * height);
    });
    window.spy("createFramebuffer", () => seen.made++);
    window.spy("checkFramebufferStatus", () => seen.checked++);
    window.spy("invalidateFramebuffer", () => seen.invalidated++);
  });
  const large = await frameOf(player, 1984, 1120);
  const { samples, made, checked, invalidated } = await page.evaluate(() => window.seen);
  expect(Math.max(0, ...samples)).toBeLessThanOrEqual(2 ** 21);
  expect(checked).toBeGreaterThan(0);
  expect(checked).toBeLessThanOrEqual(made);
  expect(invalidated).toBeGreaterThanOrEqual(samples.length);

  // Each of its rows, the seams' too, is as bright as that row of a picture that is drawn whole.
  const whole = await frameOf(player, 992, 560);
  const brightness = ({ data, width }, row, rows) =>
    data.subarray(4 * width * row, 4 * width * (row + rows)).reduce((sum, x) => sum + x, 0) /
    (4 * width * rows);
  for (let row = 0; row < whole.height; row++) {
    const difference = brightness(large, 2 * row, 2) - brightness(whole, row, 1);
    expect(Math.abs(difference), `row ${row}`).toBeLessThan(2);
  }
});

test("a shader that needs 5 s a frame never holds the page for 250 ms", async ({ mount, page }) => {
  await page.addInitScript(installSimulatedClock, { roundTripMs: 0.3, msPerMegapixel: 2500 });
  const player = await mount({ lesson: "film", controls: "none", style: "width:640px" });
  const longestMs = () =>
    page.evaluate(() => {
      const { longestMs } = window.device;
      window.device.longestMs = 0;
      return longestMs;
    });
  const expectBrief = async (when) => {
    const ms = await longestMs();
    expect(ms, when).toBeGreaterThan(20);
    expect(ms, when).toBeLessThan(250);
  };
  await settled(player);
  await expectBrief("at the start");

  await frameOf(player, 640, 360);
  await expectBrief("in frame()");

  await player.evaluate(async (player) => {
    window.device.msPerMegapixel = 10;
    player.play();
    await window.frames(12);
    window.device.msPerMegapixel = 2500;
    await window.frames(12);
    player.pause();
  });
  await settled(player);
  await expectBrief("when it turns heavy in play");
});

test.describe("on an iPhone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a slider drags from beside its thumb, and no field zooms the page", async ({
    mount,
    page,
  }) => {
    const player = await mount({ lesson: "prism", controls: "timeline material apex" });
    await settled(player);
    const fields = await player
      .locator("input:not([type=range]):visible, select:visible")
      .evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
    expect(fields.length).toBeGreaterThan(1);
    expect(Math.min(...fields)).toBeGreaterThanOrEqual(16);

    // Safari moves a slider only by its thumb, so here the browser's own moves go unheard.
    const slider = player.locator("#controls input[type=range]");
    await page.evaluate(() => addEventListener("input", (event) => event.stopPropagation(), true));
    const box = await slider.boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [type, share] of [
      ["touchStart", 0.05],
      ["touchMove", 0.15],
      ["touchMove", 0.25],
    ]) {
      const point = { x: box.x + share * box.width, y: box.y + box.height / 2 + 18 };
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => player.evaluate(({ state }) => state.apex)).toBeLessThan(45);
  });
});
