// The prism's pictures: the original against its formulas, and the physical model against optics.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { psnr } from "../../bench/psnr.js";
import { ROOT, expect, frameOf, pointOn, test } from "./support.js";

const FACE_ON = { "orbit-azimuth": 0, "orbit-elevation": 0 };
const [WIDTH, HEIGHT] = [960, 540];

/** The pixels of the column at `share` of the width, each with its row. */
const column = (frame, share) =>
  Array.from({ length: frame.height }, (_, y) => ({ y, rgb: frame.at(share * frame.width, y) }));
const brightness = ({ rgb }) => rgb[0] + rgb[1] + rgb[2];
const most = (pixels, score) => pixels.reduce((a, b) => (score(b) > score(a) ? b : a));
const chroma = ({ rgb }) => Math.max(...rgb) - Math.min(...rgb);
const redness = ({ rgb: [r, g, b] }) => r - g - b;
const warmth = ({ rgb: [r, , b] }) => r - b;
const blueness = ({ rgb: [r, g, b] }) => b - g - r / 2;

/** The row, to a fraction, at which the brightest beam crosses a column. */
function beamRow(frame, share) {
  const pixels = column(frame, share);
  const peak = most(pixels, brightness);
  const near = pixels.filter(({ y }) => Math.abs(y - peak.y) < 12);
  const weight = (pixel) => Math.max(brightness(pixel) - 0.6 * brightness(peak), 0);
  const sum = (term) => near.reduce((total, pixel) => total + term(pixel), 0);
  return sum((pixel) => pixel.y * weight(pixel)) / sum(weight);
}

/** The beam's direction between two columns, in degrees clockwise from the right. */
function heading(frame, from, to) {
  const run = Math.floor(to * frame.width) - Math.floor(from * frame.width);
  return (Math.atan2(beamRow(frame, to) - beamRow(frame, from), run) * 180) / Math.PI;
}

test("the original matches the reference frames", async ({ mount, page, checkout }) => {
  const player = await mount({ lesson: "prism", model: "original", controls: "none" });
  for (const t of [1.5, 3.8, 9, 12]) {
    const { width, height, data } = await page.evaluate(async (url) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { width, height, data: context.getImageData(0, 0, width, height).data };
    }, `${checkout}tests/reference/prism/t${t}.png`);
    const frame = await frameOf(player, width, height, { t });
    expect(psnr(frame.data, data), `t = ${t}`).toBeGreaterThan(42);
  }
});

test("the original matches its plain form at any time and shape", async ({ mount, checkout }) => {
  const player = await mount({ lesson: "prism", model: "original", controls: "none" });
  const cases = [
    [0, 320, 400],
    [2.5, 480, 270],
    [3.2, 480, 270],
    [4.2, 640, 360],
    [4.8, 600, 250],
    [6, 270, 480],
    [7.5, 64, 36],
    [10.5, 800, 200],
  ];
  const results = await player.evaluate(
    async (element, [cases, checkout]) => {
      const plain = await (await import(`${checkout}bench/plain-prism.js`)).plainPrism();
      const { psnr } = await import(`${checkout}bench/psnr.js`);
      const results = [];
      for (const [t, width, height] of cases) {
        element.set({ t });
        const { data } = await element.frame({ width, height });
        results.push(psnr(data, plain.draw(t, width, height).data));
      }
      return results;
    },
    [cases, checkout],
  );
  cases.forEach((shape, index) => expect(results[index], `${shape}`).toBeGreaterThan(42));
});

test("each layer of the original shows its part alone, and all of the glass is marched", async ({
  mount,
}) => {
  const player = await mount({ lesson: "prism", model: "original", controls: "none" });
  const peak = (frame, share, score) => score(most(column(frame, share), score));
  for (const [layer, hasBeam, hasFan] of [
    ["all", true, true],
    ["beam", true, false],
    ["fan", false, true],
    ["glass", false, false],
  ]) {
    const frame = await frameOf(player, 320, 180, { layer });
    expect([peak(frame, 0.05, brightness) > 500, peak(frame, 0.9, chroma) > 100], layer).toEqual([
      hasBeam,
      hasFan,
    ]);
  }

  // A hole in the distance function puts a bright rim in the middle of a face.
  const middle = async () => {
    const pixels = column(await frameOf(player, 320, 180), 0.53).slice(60, 130);
    return brightness(most(pixels, brightness));
  };
  expect(await middle()).toBeLessThan(150);
  const path = "shaders/prism/original/march.glsl";
  const line =
    readFileSync(join(ROOT, path), "utf8")
      .split("\n")
      .findIndex((text) => text.includes("0.55, triangle")) + 1;
  const code = "return max(abs(p.z) - 0.55, max(triangle, 0.2 - length(p.xy))) - 0.012;";
  const edit = { path, first: line, last: line, code };
  expect(await player.evaluate((element, edit) => element.edit(edit), edit)).toEqual([]);
  expect(await middle()).toBeGreaterThan(300);
});

test("violet lies nearer the base than red, and the original has it wrong", async ({ mount }) => {
  const player = await mount({ lesson: "prism", controls: "none" });
  for (const [settings, isVioletBelow] of [
    [{}, true],
    [{ material: "F2" }, true],
    [{ model: "original" }, false],
  ]) {
    const pixels = column(await frameOf(player, WIDTH, HEIGHT, settings), 0.72);
    const [red, violet] = [most(pixels, redness), most(pixels, blueness)];
    expect(Math.min(redness(red), blueness(violet))).toBeGreaterThan(60);
    expect(violet.y > red.y).toBe(isVioletBelow);
  }
});

test("a laser's pixels lie on the traced ray, and it lands as a spot", async ({ mount }) => {
  const player = await mount({ lesson: "prism", source: "laser", controls: "none", ...FACE_ON });
  for (const wavelength of [450, 550, 650]) {
    const frame = await frameOf(player, WIDTH, HEIGHT, { wavelength });
    const { deviation } = await player.evaluate((element) => element.readings);
    const leaving = heading(frame, 0.5, 0.75);
    expect(Math.abs(leaving - heading(frame, 0.1, 0.155) - deviation)).toBeLessThan(0.2);
    expect(Math.abs(leaving - heading(frame, 0.5, 0.62))).toBeLessThan(0.2);
  }

  const tallestGreen = (frame) => {
    const isGreen = ({ rgb: [, g, b] }) => g > 150 && g > b + 40;
    const heights = Array.from(
      { length: 200 },
      (_, x) => column(frame, 0.75 + x / WIDTH).filter(isGreen).length,
    );
    return Math.max(...heights);
  };
  const oblique = { wavelength: 550, "orbit-elevation": -45 };
  expect(tallestGreen(await frameOf(player, WIDTH, HEIGHT, oblique))).toBeLessThan(12);
  expect(tallestGreen(await frameOf(player, WIDTH, HEIGHT, { source: "white" }))).toBeGreaterThan(
    30,
  );
});

test("a beam is crisp at 1080p", async ({ mount }) => {
  const player = await mount({ lesson: "prism", source: "laser", controls: "none", ...FACE_ON });
  const pixels = column(await frameOf(player, 1920, 1080), 0.6);
  const rowsOver = (green) => pixels.filter(({ rgb }) => rgb[1] > green).length;
  expect(rowsOver(200)).toBeGreaterThan(2);
  // From bright to dark in three pixels a side.
  expect(rowsOver(80) - rowsOver(200)).toBeLessThanOrEqual(6);
});

test("unsplit white is neutral, and as bright, at any number of beams", async ({ mount }) => {
  const player = await mount({ lesson: "prism", controls: "none", ...FACE_ON });
  const peaks = [];
  for (const beams of [1, 44, 256]) {
    const pixels = column(await frameOf(player, WIDTH, HEIGHT, { beams }), 0.16);
    const lit = pixels.filter((pixel) => brightness(pixel) > 600);
    expect(lit.length).toBeGreaterThan(3);
    expect(chroma(most(lit, chroma))).toBeLessThanOrEqual(2);
    peaks.push(brightness(most(lit, brightness)));
  }
  expect(Math.max(...peaks) - Math.min(...peaks)).toBeLessThanOrEqual(3);
});

test("44 beams look like 256, and 3 look different wherever they are offered", async ({
  mount,
}) => {
  const player = await mount({ lesson: "prism", controls: "none" });
  const few = await frameOf(player, WIDTH, HEIGHT);
  const many = await frameOf(player, WIDTH, HEIGHT, { beams: 256 });
  expect(psnr(few.data, many.data)).toBeGreaterThan(42);
  for (const setup of ["prism", "two-prisms", "four-prisms", "raindrop"]) {
    const smooth = await frameOf(player, 480, 270, { setup, gap: 0.3, beams: 44 });
    const coarse = await frameOf(player, 480, 270, { beams: 3 });
    expect(psnr(smooth.data, coarse.data), setup).toBeLessThan(42);
  }
});

test("a second prism gives back white, between a red and a blue fringe", async ({ mount }) => {
  const player = await mount({ lesson: "prism", setup: "two-prisms", controls: "none" });
  const frame = await frameOf(player, WIDTH, HEIGHT);
  const [pixels, middle] = [column(frame, 0.73), beamRow(frame, 0.73)];
  const [warm, cool] = [most(pixels, warmth), most(pixels, (pixel) => -warmth(pixel))];
  expect(Math.min(warmth(warm), -warmth(cool))).toBeGreaterThan(40);
  expect([warm.y < middle, cool.y > middle]).toEqual([true, true]);
  expect(chroma(pixels[Math.round((warm.y + cool.y) / 2)])).toBeLessThan(16);
});

test("White again opens a spectrum, and closes it", async ({ mount }) => {
  const player = await mount({ lesson: "prism", t: 32, controls: "none" });
  const frame = await frameOf(player, WIDTH, HEIGHT);
  const between = column(frame, 0.5);
  const [red, violet] = [most(between, redness), most(between, blueness)];
  expect(Math.min(redness(red), blueness(violet))).toBeGreaterThan(60);
  expect(violet.y - red.y).toBeGreaterThan(10);
  const lit = column(frame, 0.845).filter((pixel) => brightness(pixel) > 400);
  expect(lit.length).toBeGreaterThan(2);
  expect(chroma(most(lit, chroma))).toBeLessThan(16);
});

test("one colour, refracted again, stays that colour", async ({ mount }) => {
  const player = await mount({ lesson: "prism", setup: "crucial", controls: "none" });
  for (const [wavelength, channel] of [
    [630, 0],
    [540, 1],
    [460, 2],
  ]) {
    const pixels = column(await frameOf(player, WIDTH, HEIGHT, { wavelength }), 0.84);
    const lit = pixels.filter(({ rgb }) => Math.max(...rgb) > 100 && chroma({ rgb }) > 80);
    expect(lit.length).toBeGreaterThan(2);
    for (const { rgb } of lit) expect(rgb.indexOf(Math.max(...rgb))).toBe(channel);
  }
});

test("in the sky the bows' reds face each other across a dark band", async ({ mount }) => {
  const player = await mount({ lesson: "prism", setup: "sky", controls: "none" });
  const pixels = column(await frameOf(player, WIDTH, HEIGHT), 0.5).slice(0, 0.7 * HEIGHT);
  const primary = most(pixels, warmth);
  const secondary = most(pixels.slice(0, primary.y - 20), warmth);
  const at = (y) => pixels[Math.round(y)];
  expect(warmth(primary)).toBeGreaterThan(warmth(secondary));
  expect(warmth(secondary)).toBeGreaterThan(5);
  expect(warmth(at(primary.y + 12))).toBeLessThan(-20);
  expect(warmth(at(secondary.y - 22))).toBeLessThan(-20);
  const band = brightness(at((primary.y + secondary.y) / 2));
  expect(brightness(at(primary.y + 40))).toBeGreaterThan(1.5 * band);
});

test("the beam and the camera follow a drag, and a button finds the minimum", async ({
  mount,
  page,
}) => {
  const player = await mount({ lesson: "prism", controls: "actions", style: "width: 640px" });
  const state = () => player.evaluate((element) => element.state);
  const drag = async (target, [x, y], [right, down]) => {
    const from = await pointOn(player.locator(target), x, y);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0] + right, from[1] + down, { steps: 3 });
    await page.mouse.up();
  };
  const opening = await state();

  await drag("#overlay .handle", [0.5, 0.5], [25, 10]);
  expect((await state()).incidence).toBeGreaterThan(opening.incidence + 5);
  expect((await state())["orbit-azimuth"]).toBe(opening["orbit-azimuth"]);

  await drag("#picture", [0.6, 0.15], [-60, 0]);
  expect((await state())["orbit-azimuth"]).toBeGreaterThan(opening["orbit-azimuth"] + 5);

  await player.getByRole("button", { name: "Minimum deviation" }).click();
  expect((await state()).incidence).toBeCloseTo(63.58, 2);
});

test("the panel agrees with a lamp, and says why a slit is dark", async ({ mount }) => {
  const player = await mount({ lesson: "prism", source: "sodium", controls: "full" });
  const set = (settings) => player.evaluate((element, values) => element.set(values), settings);
  const readings = player.locator("#readings");
  await expect(readings).toContainText("66.31°");
  await set({ incidence: 51.8 });
  await expect(readings).toContainText("51.80°");
  await expect(readings).not.toContainText("Total reflection");
  await set({ setup: "crucial", material: "diamond" });
  await expect(readings).toContainText("No light reaches the slit. Total reflection at 589");
});

test("a student measures a sample, and is told nothing else", async ({ mount }) => {
  const player = await mount({ lesson: "prism", sample: 40, source: "laser", controls: "full" });
  const { least, keys, state } = await player.evaluate((element) => {
    const deviations = [45, 50, 55, 60, 65].map((incidence) => {
      element.set({ incidence });
      return element.readings.deviation;
    });
    return {
      least: Math.min(...deviations),
      keys: Object.keys(element.readings),
      state: element.state,
    };
  });
  expect(keys).toEqual(["incidence", "deviation"]);
  expect(state).not.toHaveProperty("material");
  const index = 2 * Math.sin(((60 + least) * Math.PI) / 360);
  const check = (value) => player.evaluate((element, value) => element.check(value), value);
  expect([await check(index), await check(index + 0.01)]).toEqual([true, false]);
});
