// The shadow lesson as a reader uses it: its buttons, its controls, its probe and its motion.

import { expect, frameOf, pointOn, test } from "./support.js";

const full = { lesson: "shadows", controls: "full" };

/** The mean of the red channel, from 0 to 1. */
function brightness({ data }) {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) sum += data[at];
  return sum / 255 / (data.length / 4);
}

test("each button shows its own fault, and Clean has none", async ({ mount }) => {
  const player = await mount({ ...full, t: 16, show: "mask" });
  const traced = brightness(await frameOf(player, 320, 180, { show: "traced", zoom: 2.2 }));
  await player.evaluate((element) => element.set({ show: "mask" }));
  const press = async (name) => {
    await player.locator("#actions").getByRole("button", { name, exact: true }).click();
    const light = brightness(await frameOf(player, 320, 180)) / traced;
    return { light, bias: await player.evaluate((element) => element.state.bias) };
  };
  expect((await press("Acne")).light).toBeLessThan(0.6);
  expect((await press("Loose")).light).toBeGreaterThan(1.01);
  expect(await press("Blocky")).toEqual({ light: expect.closeTo(1, 1), bias: "auto" });
  expect(await press("Clean")).toEqual({ light: expect.closeTo(1, 2), bias: "auto" });
  await expect.poll(() => player.evaluate((element) => element.readings.error)).toBeLessThan(0.01);
});

/** Two values for each parameter. At least one must differ from what any state shows. */
const TRIES = {
  "sun-elevation": [20, 60],
  "sun-azimuth": [100, 300],
  filter: ["hard", "pcf"],
  show: ["picture", "mask"],
  view: ["longshot", "driver"],
  "map-size": [64, 256],
  bias: [0, 0.1],
  "sun-size": [0, 6],
  texels: ["off", "on"],
  strength: [0, 1],
  ray: ["off", "on"],
  inset: ["off", "on"],
  diagram: ["off", "on"],
  point: [1, 5],
  zoom: [1, 2],
  orbit: [0, 90],
  tilt: [20, 60],
};

for (const state of [
  { t: 2, inset: "off" },
  { t: 11 },
  { t: 30 },
  { t: 41, view: "sun" },
  { t: 41, view: "driver", filter: "pcf" },
  { t: 41, show: "traced", inset: "off" },
  { t: 41, diagram: "on" },
  { model: "original" },
]) {
  test(`every control that is offered changes the picture, in ${JSON.stringify(state)}`, async ({
    mount,
  }) => {
    const player = await mount({ ...full, ...state });
    await player.getByText("Settings", { exact: true }).click();
    await expect(player.locator("#more .control").first()).toBeVisible();
    const ids = await player
      .locator("#controls [id], #more [id]")
      .evaluateAll((elements) => elements.map(({ id }) => id.split(":")[1]));
    const offered = Object.keys(TRIES).filter((name) => ids.includes(name));
    expect(offered.length).toBeGreaterThanOrEqual(5);

    const idle = await player.evaluate(
      async (element, [state, tries]) => {
        element.hidden = true;
        const draw = async (settings) => {
          element.reset();
          element.set({ ...state, ...settings });
          return (await element.frame({ width: 320, height: 180, labels: true })).data;
        };
        const idle = [];
        for (const [name, values] of tries) {
          const [first, second] = [
            await draw({ [name]: values[0] }),
            await draw({ [name]: values[1] }),
          ];
          const changed = first.filter((value, at) => Math.abs(value - second[at]) > 8);
          if (changed.length < 30) idle.push(name);
        }
        return idle;
      },
      [state, offered.map((name) => [name, TRIES[name]])],
    );
    expect(idle).toEqual([]);
  });
}

test("pointing at a shadow that is not drawn yet says that shadows are off", async ({
  mount,
  page,
}) => {
  const player = await mount({ ...full, t: 12, "sun-elevation": 35, "sun-azimuth": 215 });
  await page.mouse.click(...(await pointOn(player.locator("#overlay circle.rose"))));
  await expect(player.locator("#probed")).toContainText("Shadows are off");
  await player.evaluate((element) => element.set({ strength: 1 }));
  await expect(player.locator("#probed")).toContainText("In shadow");
  await expect(player.locator("#overlay")).toContainText("z − b > z₀");
});

test("the sun's handle and the diagram's point follow a drag", async ({ mount, page }) => {
  const player = await mount(full);
  const dragHandle = async (dx, dy) => {
    const [x, y] = await pointOn(player.locator("#overlay .handle"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 2 });
    await page.mouse.up();
    return player.evaluate((element) => element.state);
  };
  const moved = await dragHandle(20, 10);
  expect(moved["sun-elevation"]).toBeGreaterThan(35);
  expect(moved.orbit).toBe(0);

  await player.evaluate((element) => element.set({ diagram: "on", "sun-elevation": 35 }));
  await expect(player.locator("#overlay")).toContainText("shadow, by the map");
  await expect(player.locator("#overlay")).toContainText("In shadow");
  expect((await dragHandle(170, 0)).point).toBeGreaterThan(5.3);
  await expect(player.locator("#overlay")).toContainText("Sunlit");
});

test("playing draws into a map of the size that the controls say", async ({ mount, page }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { texStorage2D } = prototype;
    window.mapSizes = new Set();
    prototype.texStorage2D = function (target, levels, format, width, height) {
      if (format === this.DEPTH_COMPONENT32F) window.mapSizes.add(width);
      texStorage2D.call(this, target, levels, format, width, height);
    };
  });
  const player = await mount({ ...full, t: 36, inset: "off" });
  await player.evaluate((element) => element.play());
  // Its time runs even while its programs link.
  await expect(player.locator("#player")).toHaveAttribute("data-phase", "live");
  await expect.poll(() => player.evaluate((element) => element.currentTime)).toBeGreaterThan(36.5);
  expect(await page.evaluate(() => [...window.mapSizes])).toEqual([2048]);
});
