// The slits and the laser bench in rendered pixels.

import { chroma, HEIGHT, hueGap, pixelHue, range, STILL, WIDTH } from "./cd-rig.js";
import { expect, frameOf, test } from "./support.js";

/** The dome's radius is the unit, and the picture is 1.62 of them high. */
const inDome = (frame, radius, sine) =>
  frame.at(
    frame.width / 2 + (frame.height / 1.62) * (radius * sine + 0.21),
    frame.height / 2 - (frame.height / 1.62) * (radius * Math.sqrt(1 - sine * sine) - 0.58),
  );

/** The hues of three wavelengths in linear sRGB, from the CIE's tables. */
const HUES = [
  [460, 244],
  [540, 131],
  [620, 358],
];

test("the fringes of the waves fall where the formula puts them", async ({ mount }) => {
  const player = await mount({ ...STILL, setup: "waves" });
  const green = (frame, radius, sine) => inDome(frame, radius, sine)[1];
  for (const [slits, pitch, wavelength] of [
    [2, 1600, 550],
    [2, 900, 500],
    [3, 1200, 520],
  ]) {
    const frame = await frameOf(player, WIDTH, HEIGHT, { slits, pitch, wavelength });
    const onScreen = (path) => green(frame, 1.03, (path * wavelength) / pitch);
    const inField = (path) =>
      Math.max(...range(0.8, 0.96, 0.004).map((r) => green(frame, r, (path * wavelength) / pitch)));
    for (const side of [-1, 1]) {
      const paths = range(0.6, 1.4, 0.01).map((path) => side * path);
      const lit = paths.filter((path) => onScreen(path) > 0.9 * onScreen(side));
      expect(Math.abs((lit[0] + lit.at(-1)) / 2 - side)).toBeLessThan(0.06);
      expect(onScreen(side / slits)).toBeLessThan(50);
      // With more slits, the dark lines have not yet formed within the dome.
      if (slits === 2) expect(inField(side)).toBeGreaterThan(4 * inField(side / slits));
    }
  }
});

test("the laser's spots land at D·tan θ on the ruler", async ({ mount }) => {
  const player = await mount({ ...STILL, setup: "laser", wavelength: 650, incidence: 30 });
  const frame = await frameOf(player, 2 * WIDTH, 2 * HEIGHT);
  const perMm = (2 * WIDTH) / 440;
  const redness = (x) => {
    const [red, , blue] = frame.at(WIDTH + perMm * x, HEIGHT - perMm * (100 - 64));
    return Math.max(red - blue, 0);
  };
  const { orders } = await player.evaluate((element) => element.readings);
  expect(orders.map(({ order }) => order)).toEqual([-3, -2, -1, 0, 1]);
  for (const order of [-3, -2, -1, 0]) {
    const expected = 100 * Math.tan(Math.asin(0.5 + (order * 650) / 1600));
    const near = range(expected - 6, expected + 6, 0.1);
    const moment = near.reduce((sum, x) => sum + x * redness(x), 0);
    const centre = moment / near.reduce((sum, x) => sum + redness(x), 0);
    expect(Math.abs(centre - expected)).toBeLessThan(0.5);
  }
});

test("white light behind slits has a white middle, and each colour where its order falls", async ({
  mount,
}) => {
  const player = await mount({ ...STILL, setup: "waves", source: "white", pitch: 1600 });
  const pair = await frameOf(player, 2 * WIDTH, 2 * HEIGHT, { slits: 2 });
  expect(Math.min(...inDome(pair, 1.1, 0))).toBeGreaterThan(200);
  expect(chroma(inDome(pair, 1.1, 0))).toBeLessThan(4);
  // Blue goes dark first, which leaves orange; red goes dark last, which leaves blue.
  const [inner, outer] = [225, 325].map((path) => inDome(pair, 1.1, path / 1600));
  expect(inner[0] - inner[2]).toBeGreaterThan(50);
  expect(outer[2] - outer[0]).toBeGreaterThan(50);

  const grating = await frameOf(player, 2 * WIDTH, 2 * HEIGHT, { slits: 32 });
  for (const [wavelength, hue] of HUES) {
    for (const side of [-1, 1]) {
      const colour = inDome(grating, 1.1, (side * wavelength) / 1600);
      expect(hueGap(pixelHue(colour), hue)).toBeLessThan(10);
    }
  }
});

test("white light on the bench lands on the ruler as a spectrum", async ({ mount }) => {
  const player = await mount({ ...STILL, setup: "laser", source: "white", pitch: 900 });
  const frame = await frameOf(player, 2 * WIDTH, 2 * HEIGHT);
  const perMm = (2 * WIDTH) / 440;
  const at = (x, y) => frame.at(WIDTH + perMm * x, HEIGHT - perMm * (y - 64));
  for (const [wavelength, hue] of HUES) {
    const slope = Math.tan(Math.asin(wavelength / 900));
    expect(hueGap(pixelHue(at(-90 * slope, 90)), hue)).toBeLessThan(10);
    expect(chroma(at(100 * slope, 105))).toBeGreaterThan(100);
  }
  expect(chroma(at(20, 90))).toBeLessThan(6);
});

test("a small frame, as in motion, has every crest of a large one", async ({ mount }) => {
  const player = await mount({ ...STILL, t: 15 });
  for (const [width, height] of [
    [1280, 720],
    [580, 326],
    [420, 236],
  ]) {
    const frame = await frameOf(player, width, height);
    const step = 1.62 / height;
    const levels = range(0.5, 0.95, step).map((radius) => inDome(frame, radius, 0)[1]);
    const isCrest = (level, index) => level > levels[index - 1] && level >= levels[index + 1];
    // 0.45 of a 22 µm dome holds 20.2 waves of 490 nm.
    expect(Math.abs(levels.filter(isCrest).length - 20.2)).toBeLessThan(1.5);
    expect(Math.max(...levels.slice(-12)) / Math.min(...levels.slice(-12))).toBeGreaterThan(2);
  }
});
