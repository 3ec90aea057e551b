// The soap film, a lesson with no Rust, against a transfer-matrix calculation.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, expect, frameOf, test } from "./support.js";

const REFERENCE = readFileSync(join(ROOT, "tests/reference/film/film.csv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number))
  .map(([thickness, incidence, reflectance, , , , hue, saturation]) => {
    return { thickness, incidence, reflectance, hue, saturation };
  });

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

function hueOf([red, green, blue]) {
  const [top, bottom] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const [start, turn] =
    top === red ? [0, green - blue] : top === green ? [2, blue - red] : [4, red - green];
  return (60 * (start + turn / (top - bottom)) + 360) % 360;
}

async function centreOf(player, settings) {
  const { at } = await frameOf(player, 65, 49, settings);
  return at(32, 24).map(linear);
}

test("the middle of the upright film has the real hue", async ({ mount }) => {
  const player = await mount({ lesson: "film", setup: "wedge", source: "white" });
  const vivid = REFERENCE.filter(({ saturation }) => saturation > 0.4);
  expect(vivid.length).toBeGreaterThan(30);
  for (const { thickness, incidence, hue } of vivid) {
    const found = hueOf(await centreOf(player, { thickness, incidence }));
    const error = Math.abs(((found - hue + 540) % 360) - 180);
    expect(error, `${thickness} nm at ${incidence}°`).toBeLessThan(10);
  }
});

test("in green light its brightness is the real reflectance", async ({ mount }) => {
  const player = await mount({ lesson: "film", setup: "wedge", source: "laser", wavelength: 550 });
  const EXPOSURE = 11;
  for (const { thickness, incidence, reflectance } of REFERENCE) {
    const [, shown] = await centreOf(player, { thickness, incidence });
    // The tone curve shows light x as x / √(1 + x²).
    const found = shown / Math.sqrt(1 - shown * shown) / EXPOSURE;
    const error = Math.abs(found - reflectance);
    expect(error, `${thickness} nm at ${incidence}°`).toBeLessThan(0.0003 + 0.03 * reflectance);
  }
});

test("the cross-section's bar goes dark and bright where the text says", async ({ mount }) => {
  const player = await mount({ lesson: "film", setup: "rays", source: "laser", incidence: 0 });
  const greens = [];
  for (const thickness of [0, 103, 207, 310]) {
    greens.push((await frameOf(player, 160, 120, { thickness })).at(123, 107)[1]);
  }
  expect(greens.map((green) => (green < 10 ? "dark" : green > 200 ? "bright" : green))).toEqual([
    "dark",
    "bright",
    "dark",
    "bright",
  ]);
});

test("every control that is offered changes the picture, and no other", async ({ mount }) => {
  const others = { thickness: 200, wavelength: 620, incidence: 60, azimuth: 90, distance: 6 };
  const player = await mount({ lesson: "film", t: 41 });
  await player.getByRole("button", { name: "Settings" }).click();
  for (const setup of ["bubble", "wedge", "rays"]) {
    for (const source of ["white", "laser"]) {
      for (const [name, value] of Object.entries(others)) {
        const before = await frameOf(player, 48, 36, { setup, source });
        const after = await frameOf(player, 48, 36, { [name]: value });
        const label = new RegExp(name, "i");
        await expect(player.getByRole("slider", { name: label }), `${setup} ${name}`).toHaveCount(
          before.data.equals(after.data) ? 0 : 1,
        );
        await player.evaluate((element) => element.reset());
      }
    }
  }
});
