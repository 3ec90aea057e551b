// The shadow lesson's pixels: the map against the rays, and both against the probe, which is Rust.

import { expect, frameOf, test } from "./support.js";

const [WIDTH, HEIGHT] = [384, 216];
const HARD_512 = { filter: "hard", "map-size": 512 };
const sunAt = (elevation, azimuth) => ({ "sun-elevation": elevation, "sun-azimuth": azimuth });

/** The red channel, from 0 to 1, with these settings and no others. */
async function greys(player, settings, width = WIDTH, height = HEIGHT) {
  await player.evaluate((element) => element.reset());
  const { data } = await frameOf(player, width, height, { t: 41, ...settings });
  return Array.from({ length: width * height }, (_, pixel) => data[4 * pixel] / 255);
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanDifference = (a, b) => mean(a.map((value, at) => Math.abs(value - b[at])));

/** The pixels whose whole neighbourhood passes a test. */
function interior(values, radius, passes) {
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
  const around = offsets.flatMap((y) => offsets.map((x) => y * WIDTH + x));
  return [...values.keys()].filter((at) => around.every((by) => passes(values[at + by], at + by)));
}

/** `probe()` in these pixels: at their centres, or so many pixels from there. */
const probes = (player, pixels, [dx, dy] = [0, 0]) =>
  player.evaluate(
    (element, points) => points.map(([x, y]) => element.probe(x, y)),
    pixels.map((at) => [
      ((at % WIDTH) + 0.5 + dx) / WIDTH,
      (Math.floor(at / WIDTH) + 0.5 + dy) / HEIGHT,
    ]),
  );

/** So many of them, spread evenly. */
const some = (pixels, count) =>
  Array.from({ length: count }, (_, at) => pixels[Math.floor((at * pixels.length) / count)]);

/** With the sun overhead and the camera too, level ground is what has one depth. */
async function groundPixels(player) {
  const depths = await greys(player, { show: "depth", ...sunAt(90, 0) });
  const level = depths[Math.round(0.9 * HEIGHT) * WIDTH + WIDTH / 2];
  return new Set(interior(depths, 1, (depth) => depth === level));
}

test("with a 3° sun the mask is within 1% of the rays, and twice as close as a hard 512 map", async ({
  mount,
}) => {
  const player = await mount({ lesson: "shadows" });
  const suns = [{}, sunAt(8, 20), sunAt(12, 300), sunAt(25, 110), sunAt(45, 200), sunAt(70, 60)];
  for (const sun of suns) {
    const draw = (settings) => greys(player, { "sun-size": 3, ...sun, ...settings });
    const traced = await draw({ show: "traced" });
    const soft = meanDifference(traced, await draw({ show: "mask" }));
    const hard = meanDifference(traced, await draw({ show: "mask", ...HARD_512 }));
    expect(soft, JSON.stringify(sun)).toBeLessThan(0.01);
    expect(soft / hard, JSON.stringify(sun)).toBeLessThan(0.5);
  }
});

test("open sunlit ground has no dark pixel, with any filter and any sun above 5°", async ({
  mount,
}) => {
  const player = await mount({ lesson: "shadows" });
  const ground = await groundPixels(player);
  for (const elevation of [5.1, 12, 40, 89]) {
    const sun = sunAt(elevation, 110 + 2 * elevation);
    // What a larger sun lights in full is clear of every blocker by a few texels.
    const traced = await greys(player, { show: "traced", "sun-size": 2, ...sun });
    const open = interior(traced, 2, (share, at) => share === 1 && ground.has(at));
    expect(open.length).toBeGreaterThan(500);
    for (const filter of ["hard", "pcf", "soft"]) {
      const mask = await greys(player, { show: "mask", filter, ...sun });
      expect(
        open.filter((at) => mask[at] < 0.98),
        `${filter} at ${elevation}°`,
      ).toEqual([]);
    }
  }
});

/**
 * For each pixel, the least and the most that the probe gives at its centre and in its corners. A
 * rasteriser snaps corners to a sixteenth of a texel, so the sun is also nudged by about that much.
 */
async function probedRanges(player, pixels, key, settings) {
  const { "sun-elevation": elevation, "sun-azimuth": azimuth, "map-size": size = 2048 } = settings;
  const tries = [[[0, 0]]];
  for (const side of [1, -1]) {
    const nudge = (side * 32) / size;
    tries.push(
      [[0.45 * side, 0.45]],
      [[0.45 * side, -0.45]],
      [[0, 0], sunAt(elevation + nudge, azimuth)],
      [[0, 0], sunAt(elevation, azimuth + nudge)],
    );
  }
  const answers = [];
  for (const [offset, sun = sunAt(elevation, azimuth)] of tries) {
    await player.evaluate((element, sun) => element.set(sun), sun);
    answers.push(await probes(player, pixels, offset));
  }
  return pixels.map((_, at) => {
    const shares = answers.map((answer) => answer[at][key]);
    return [Math.min(...shares), Math.max(...shares)];
  });
}

for (const [show, key, settings] of [
  ["traced", "traced", { "sun-size": 8, orbit: 120, ...sunAt(30, 100) }],
  ["mask", "lit", { "sun-size": 4, ...sunAt(17, 234) }],
  ["mask", "lit", { filter: "pcf", "map-size": 128, ...sunAt(30, 200) }],
  ["mask", "lit", { filter: "hard", "map-size": 64, bias: 0, ...sunAt(30, 200) }],
]) {
  test(`${show} agrees with the probe, for ${JSON.stringify(settings)}`, async ({ mount }) => {
    const player = await mount({ lesson: "shadows" });
    const shares = await greys(player, { show, zoom: 3, ...settings });
    // Leave out the edges of solids, where a pixel mixes two faces.
    const smooth = [...shares.keys()].filter((at) =>
      [1, -1, WIDTH, -WIDTH].every((by) => Math.abs(shares[at + by] - shares[at]) < 0.3),
    );
    const kinds = [(share) => share === 0, (share) => share === 1];
    if (settings.filter !== "hard") kinds.push((share) => share > 0.2 && share < 0.8);
    for (const isOfKind of kinds) {
      const pixels = some(
        smooth.filter((at) => isOfKind(shares[at])),
        30,
      );
      const ranges = await probedRanges(player, pixels, key, settings);
      const found = ranges.map(([least, most], at) => ({ least, most, pixel: shares[pixels[at]] }));
      expect(
        found.filter(({ least, most, pixel }) => pixel < least - 0.02 || pixel > most + 0.02),
      ).toEqual([]);
      // A wide range would let any pixel through.
      const widths = ranges.map(([least, most]) => most - least).sort();
      expect(widths[widths.length / 2]).toBeLessThan(0.2);
    }
  });
}

test("the picture's short cuts draw the shadows that the mask has", async ({ mount }) => {
  const player = await mount({ lesson: "shadows" });
  const sun = { zoom: 2, ...sunAt(20, 230) };
  // The last is large enough for its ground to be shaded at a lower resolution.
  for (const [settings, width, height] of [
    [{ filter: "hard" }, WIDTH, HEIGHT],
    [{ filter: "pcf" }, WIDTH, HEIGHT],
    [{ "sun-size": 4 }, 1024, 300],
  ]) {
    const draw = (more) => greys(player, { ...sun, ...settings, ...more }, width, height);
    const mask = await draw({ show: "mask" });
    const [picture, unshadowed] = [await draw({}), await draw({ strength: 0 })];
    const isFlat = (at) => [1, -1, width, -width].every((by) => mask[at + by] === mask[at]);
    const sunlit = [...mask.keys()].filter((at) => mask[at] === 1 && isFlat(at));
    expect(mean(sunlit.map((at) => unshadowed[at] - picture[at]))).toBeLessThan(0.001);
    // Texels too fine to draw leave the picture as it is, but by the plain path.
    expect(meanDifference(picture, await draw({ texels: "on" }))).toBeLessThan(0.003);
    expect(meanDifference(picture, unshadowed)).toBeGreaterThan(0.02);
  }
});

test("the traced view owes nothing to the map", async ({ mount, page }) => {
  // A slow frame is drawn in bands, which round by one level. On a stopped clock none is slow.
  await page.addInitScript(() => (performance.now = () => 0));
  const player = await mount({ lesson: "shadows", hidden: "" });
  const traced = { show: "traced", ...sunAt(6, 200) };
  const fine = await greys(player, traced);
  expect(meanDifference(fine, await greys(player, { ...traced, "map-size": 64 }))).toBe(0);
});

test("the depth map holds what the probe says is stored", async ({ mount }) => {
  const player = await mount({ lesson: "shadows" });
  const depths = await greys(player, { show: "depth", view: "sun" });
  const isFlat = (depth, at) => depth < 1 && Math.abs(depth - depths[at + WIDTH + 1]) < 0.015;
  const pixels = some(interior(depths, 1, isFlat), 50);
  for (const [at, probe] of (await probes(player, pixels)).entries()) {
    expect(Math.abs(probe.stored - 32 * depths[pixels[at]])).toBeLessThan(0.25);
  }
  const [sky] = await probes(player, [0]);
  expect(sky).toEqual({ distance: null, stored: null, bias: null, lit: 1, traced: 1 });
});

test("no bias gives acne, and too much takes shadow away", async ({ mount }) => {
  const player = await mount({ lesson: "shadows" });
  const light = async (bias) =>
    mean(await greys(player, { show: "mask", ...HARD_512, zoom: 3, ...sunAt(30, 200), bias }));
  const clean = await light("auto");
  expect((await light(0)) / clean).toBeCloseTo(0.5, 1);
  expect(await light(0.035)).toBeGreaterThan(clean + 0.01);
});

test("edges do not flicker as the sun moves, and hold still when it does", async ({ mount }) => {
  const player = await mount({ lesson: "shadows" });
  const flickering = async (settings) => {
    const masks = [];
    for (const step of [0, 1, 2]) {
      const sun = sunAt(20 + 0.03 * step, 220 + 0.06 * step);
      masks.push(await greys(player, { show: "mask", ...sun, ...settings }, 640, 360));
    }
    const [before, now, after] = masks;
    return now.filter((share, at) => (share - before[at]) * (share - after[at]) > 0.1).length;
  };
  expect(await flickering({})).toBeLessThan((await flickering({ filter: "hard" })) / 10);

  // The car is in the lower half, and its shadow with it.
  const top = async (t) =>
    (await greys(player, { show: "mask", ...sunAt(40, 200), t })).slice(0, (WIDTH * HEIGHT) / 2);
  expect(await top(41)).toEqual(await top(41.5));
});

test("a shadow keeps the sky's light, and the original's is darker than ambient", async ({
  mount,
}) => {
  const player = await mount({ lesson: "shadows" });
  const sun = { zoom: 3, ...sunAt(30, 200) };
  const traced = await greys(player, { show: "traced", ...sun });
  const shaded = interior(traced, 3, (share) => share === 0);
  const picture = await greys(player, sun);
  const original = await greys(player, { ...sun, model: "original" });
  expect(mean(shaded.map((at) => original[at]))).toBeLessThan(0.2);
  expect(mean(shaded.map((at) => picture[at]))).toBeGreaterThan(0.3);

  const pinned = { ...sun, model: "original", show: "mask", "map-size": 64, bias: 0.05 };
  expect(await greys(player, pinned)).toEqual(original);
});

test("the read-out's error follows the controls, and matches the pictures", async ({ mount }) => {
  const player = await mount({ lesson: "shadows" });
  for (const settings of [
    { "sun-size": 3, ...HARD_512 },
    { ...HARD_512, bias: 0 },
  ]) {
    const traced = await greys(player, { ...settings, show: "traced" });
    const expected = meanDifference(traced, await greys(player, { ...settings, show: "mask" }));
    const ratio = async () =>
      (await player.evaluate((element) => element.readings.error)) / expected;
    await expect.poll(async () => Math.abs((await ratio()) - 1)).toBeLessThan(0.1);
  }
});
