// The disc in rendered pixels.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  chroma,
  HEIGHT,
  hue,
  hueGap,
  most,
  pixelHue,
  RADIANS,
  range,
  rig,
  ring,
  STILL,
  WIDTH,
} from "./cd-rig.js";
import { expect, frameOf, ROOT, test } from "./support.js";

const CIE = readFileSync(`${ROOT}/tests/reference/prism/colour.csv`, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number));

/** The hue of daylight around one order's wavelength, as blurred by the lamp and the roughness. */
function bandHue({ pitch, "lamp-size": size }, { across, lampAcross }, order) {
  const centre = (pitch * Math.abs(across)) / order;
  const blur = (pitch / order) * Math.hypot(size * RADIANS * Math.sqrt(1 - lampAcross ** 2), 0.012);
  const weight = (row) => row[4] * Math.exp(-0.5 * ((row[0] - centre) / blur) ** 2);
  return hue(
    [5, 6, 7].map((channel) => CIE.reduce((sum, row) => sum + weight(row) * row[channel], 0)),
  );
}

test("the original's data area matches its reference frame", async ({ mount }) => {
  const settings = { ...rig(1600, 15, 240, 40, 40, 800), model: "original", reflectance: 0 };
  const frame = await frameOf(await mount(STILL), WIDTH, HEIGHT, settings);
  const reference = PNG.sync.read(readFileSync(`${ROOT}/tests/reference/cd/original.png`));
  let worst = 0;
  for (const { pixel } of range(26, 57, 1).flatMap((radius) => ring(settings, radius))) {
    const start = 4 * (Math.floor(pixel[1]) * WIDTH + Math.floor(pixel[0]));
    const gaps = frame.at(...pixel).map((level, c) => Math.abs(level - reference.data[start + c]));
    worst = Math.max(worst, ...gaps);
  }
  expect(worst).toBeLessThanOrEqual(2);
});

test("a streak lies where h_t = 0 in its wavelength's hue, on a grey disc", async ({ mount }) => {
  const player = await mount(STILL);
  // Each rig, with the radii, the bearings and the order of one stretch of a streak.
  for (const [settings, radii, bearings, order] of [
    [rig(1600, 7.1, 322, 38.2, 43.5, 891), [40, 47, 54], [0, 90], 1],
    [rig(1600, 7.1, 322, 38.2, 43.5, 891), [30, 38, 46], [180, 270], 2],
    [rig(1600, 26.6, 156.5, 50.6, 34.7, 205), [28, 31, 34], [-45, 45], 1],
    [rig(740, 7.1, 322, 50.5, 45, 880), [27, 32, 37], [180, 270], 1],
    [rig(320, 55, 250, 60, 270, 600), [30, 42, 54], [225, 315], 1],
  ]) {
    const frame = await frameOf(player, WIDTH, HEIGHT, settings);
    for (const radius of radii) {
      const points = ring(settings, radius, ...bearings);
      const weights = points.map(({ pixel }) => chroma(frame.at(...pixel)));
      const moment = points.reduce((sum, { along }, index) => sum + along * weights[index], 0);
      expect(Math.abs(moment / weights.reduce((a, b) => a + b))).toBeLessThan(0.004);

      const middle = most(points, ({ along }) => -Math.abs(along));
      const colour = frame.at(...middle.pixel);
      expect(chroma(colour)).toBeGreaterThan(100);
      expect(hueGap(pixelHue(colour), bandHue(settings, middle, order))).toBeLessThan(6);

      const rest = ring(settings, radius).filter(({ along }) => Math.abs(along) > 0.1);
      expect(Math.max(...rest.map(({ pixel }) => chroma(frame.at(...pixel))))).toBeLessThan(3);
    }
  }
});

test("on the axis a CD shows rings, and a Blu-ray no colour", async ({ mount }) => {
  const player = await mount(STILL);
  const settings = rig(1600, 0, 240, 0, 0, 240);
  const cd = await frameOf(player, WIDTH, HEIGHT, settings);
  const bluRay = await frameOf(player, WIDTH, HEIGHT, { pitch: "Blu-ray" });
  for (const radius of [36, 40, 45]) {
    const points = ring(settings, radius);
    const expected = bandHue(settings, points[0], 1);
    const gaps = points.map(({ pixel }) => hueGap(pixelHue(cd.at(...pixel)), expected));
    // Half a pixel is 3 nm here.
    expect(Math.max(...gaps)).toBeLessThan(8);
  }
  const disc = range(8, 59, 3).flatMap((radius) => ring(settings, radius));
  // A wide lamp's own mirror image covers the data area.
  const glare = await frameOf(player, WIDTH, HEIGHT, { "lamp-size": 10 });
  for (const frame of [bluRay, glare]) {
    expect(Math.max(...disc.map(({ pixel }) => chroma(frame.at(...pixel))))).toBeLessThan(6);
  }
});

test("a mercury lamp leaves a gap between its green and its violet", async ({ mount }) => {
  const player = await mount(STILL);
  const settings = rig(1600, 22, 250, 50, 54, 600);
  const streak = range(26, 57, 0.5).map((radius) =>
    most(ring(settings, radius, 0, 90), ({ along }) => -Math.abs(along)),
  );
  const colourAt = (frame, wavelength) =>
    chroma(frame.at(...most(streak, ({ across }) => -Math.abs(1600 * across - wavelength)).pixel));
  const white = await frameOf(player, WIDTH, HEIGHT, settings);
  const mercury = await frameOf(player, WIDTH, HEIGHT, { source: "mercury" });
  expect(colourAt(white, 495)).toBeGreaterThan(150);
  expect(colourAt(mercury, 546)).toBeGreaterThan(150);
  expect(colourAt(mercury, 436)).toBeGreaterThan(150);
  expect(colourAt(mercury, 495)).toBeLessThan(100);
});

test("no extreme of the disc's ranges leaves a hole or a sparkle", async ({ mount }) => {
  const player = await mount(STILL);
  for (const index of range(0, 15, 1)) {
    const end = (bits, low, high) =>
      [...(index & bits).toString(2)].filter(Number).length % 2 ? high : low;
    const settings = {
      ...rig(
        end(1, 300, 5000),
        end(2, 0, 75),
        end(4, 120, 1000),
        end(8, 0, 85),
        250,
        end(7, 100, 2000),
      ),
      "lamp-size": end(11, 0.2, 10),
      lamps: end(13, 1, 3),
    };
    const frame = await frameOf(player, WIDTH, HEIGHT, settings);
    const level = (x, y) => Math.max(...frame.at(x, y));
    let [darkest, sparkle] = [255, 0];
    // Radii clear of the moulded rings and the bar code.
    for (const radius of [9, 14, 21, 28, 35, 42, 49, 55]) {
      for (const { pixel } of ring(settings, radius)) {
        const [x, y] = pixel;
        if (y > HEIGHT - 2) continue;
        // All eight: a thin streak that runs diagonally is a line, not a lone pixel.
        const around = [0, 1, 2, 3, 5, 6, 7, 8].map((cell) =>
          level(x - 1 + (cell % 3), y - 1 + Math.floor(cell / 3)),
        );
        darkest = Math.min(darkest, level(x, y));
        sparkle = Math.max(
          sparkle,
          level(x, y) - Math.max(...around),
          Math.min(...around) - level(x, y),
        );
      }
    }
    expect(darkest, JSON.stringify(settings)).toBeGreaterThan(12);
    expect(sparkle, JSON.stringify(settings)).toBeLessThan(32);
  }
});

test("the probe calls a colour seen where the picture has it, and only there", async ({
  mount,
}) => {
  const player = await mount(STILL);
  for (const change of [{ tilt: 45 }, { source: "mercury" }, { pitch: 740, "lamp-angle": 72 }]) {
    const settings = {
      ...rig(1600, 22, 250, 50, 54, 600),
      lamps: 3,
      "lamp-size": 1.5,
      source: "white",
      ...change,
    };
    const frame = await frameOf(player, WIDTH, HEIGHT, settings);
    const pixels = range(27, 56, 2)
      .flatMap((radius) => ring(settings, radius).filter((_, index) => index % 8 === 0))
      .map(({ pixel }) => pixel.map((at) => Math.floor(at) + 0.5));
    const found = await player.evaluate(
      (element, points) => points.map((point) => element.probe(...point).orders),
      pixels.map(([x, y]) => [x / WIDTH, y / HEIGHT]),
    );
    const points = pixels.map((pixel, index) => ({
      colour: frame.at(...pixel),
      orders: found[index],
    }));
    const sum = (orders) => orders.reduce((total, { strength }) => total + strength, 0);
    const faint = points.filter(({ orders }) => orders.length > 0 && sum(orders) < 0.02);
    const bright = points.filter(({ orders }) => orders[0]?.strength > 0.3);
    expect(Math.min(faint.length, bright.length)).toBeGreaterThan(10);
    expect(Math.max(...faint.map(({ colour }) => chroma(colour)))).toBeLessThan(20);
    expect(Math.min(...bright.map(({ colour }) => chroma(colour)))).toBeGreaterThan(60);
    if (change.source === "mercury") {
      const green = bright.filter(({ colour }) => hueGap(pixelHue(colour), 120) < 12);
      expect(new Set(green.map(({ orders }) => orders[0].wavelength))).toEqual(new Set([546.1]));
    }
  }
});

test("the original's highlight alone lies where h_t = 0, and its colour alone avoids it", async ({
  mount,
}) => {
  const player = await mount({ ...STILL, model: "original" });
  const settings = rig(1600, 15, 240, 40, 40, 800);
  const middle = most(ring(settings, 42), ({ along }) => -Math.abs(along)).pixel;
  const aside = most(ring(settings, 42), ({ along }) => -Math.abs(along - 0.47)).pixel;
  const highlight = await frameOf(player, WIDTH, HEIGHT, { ...settings, layer: "highlight" });
  const colour = await frameOf(player, WIDTH, HEIGHT, { layer: "colour" });
  const grey = [41, 41, 41];
  expect([highlight.at(...aside), colour.at(...middle)]).toEqual([grey, grey]);
  expect(highlight.at(...middle)[0]).toBe(255);
  expect(colour.at(...aside)[1]).toBeGreaterThan(230);
});

test("under the microscope the tracks repeat at the pitch", async ({ mount }) => {
  const player = await mount({ ...STILL, setup: "pits", zoom: 4 });
  for (const pitch of [1600, 740, 320]) {
    const frame = await frameOf(player, WIDTH, HEIGHT, { pitch });
    const rows = range(0, HEIGHT - 1, 1).map((y) =>
      range(0, WIDTH - 1, 2).reduce((sum, x) => sum + frame.at(x, y)[1], 0),
    );
    // The picture is 132 mm / 10⁴ high.
    const strength = (nm) => {
      const phase = (y) => (2 * Math.PI * y * 13_200) / HEIGHT / nm;
      const mean = rows.reduce((a, b) => a + b) / HEIGHT;
      const part = (wave) => rows.reduce((sum, row, y) => sum + (row - mean) * wave(phase(y)), 0);
      return Math.hypot(part(Math.cos), part(Math.sin));
    };
    const found = most(range(0.7 * pitch, 1.4 * pitch, pitch / 200), strength);
    expect(Math.abs(found / pitch - 1)).toBeLessThan(0.02);
  }
});
