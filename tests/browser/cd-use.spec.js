// The CD lesson as a reader uses it.

import { HEIGHT, most, rig, ring, WIDTH } from "./cd-rig.js";
import { expect, pointOn, settled, swipe, test } from "./support.js";

/** The picture takes no press until the player has filled it in. */
const pictureBox = async (player) => {
  await settled(player);
  return player.locator("#picture").boundingBox();
};
const placeIn = async (player) => {
  const box = await pictureBox(player);
  return (x, y) => [box.x + x * box.width, box.y + y * box.height];
};
/** The bench's picture is 440 mm wide, and its middle is 64 mm above the disc. */
const onBench = (x, y) => [0.5 + x / 440, 0.5 - (y - 64) / 247.5];
const stateOf = (player) => player.evaluate((element) => element.state);

test("pointing at a streak fills in the grating equation, and a drag tilts", async ({
  mount,
  page,
}) => {
  const settings = rig(1600, 22, 250, 50, 54, 600);
  const player = await mount({
    lesson: "cd",
    controls: "readout",
    ...settings,
    style: "width: 640px",
  });
  const box = await pictureBox(player);
  const point = most(ring(settings, 42, 0, 90), ({ along }) => -Math.abs(along));
  const [x, y] = [point.pixel[0] / WIDTH, point.pixel[1] / HEIGHT];
  const { orders } = await player.evaluate((element, [x, y]) => element.probe(x, y), [x, y]);
  expect(orders).toEqual([
    { order: 1, wavelength: expect.closeTo(1600 * point.across, 0), strength: expect.any(Number) },
  ]);

  await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  await expect(player.locator("#probed")).toContainText(/λ = 1600\snm × 0\.3\d\d \/ 1 = 5\d\d\snm/);
  await page.mouse.down();
  await page.mouse.move(box.x + x * box.width, box.y + (y - 0.2) * box.height, { steps: 3 });
  await page.mouse.up();
  expect(await player.evaluate((element) => element.state.tilt)).toBeGreaterThan(35);
});

test("the grey top of a tilted disc is an order too faint to see", async ({ mount, page }) => {
  const player = await mount({
    lesson: "cd",
    tilt: 45,
    controls: "readout",
    style: "width: 640px",
  });
  const place = await placeIn(player);
  await page.mouse.move(...place(0.493, 0.3));
  await expect(player.locator("#probed")).toContainText(
    /Order m = −\d .* too faint to see: the pits/,
  );
  await expect(player.locator("#overlay")).toContainText("too faint");
});

test("sliding along the ruler reads one pitch, and only the pointer tilts the laser", async ({
  mount,
  page,
}) => {
  const player = await mount({
    lesson: "cd",
    setup: "laser",
    wavelength: 650,
    controls: "readout",
    style: "width: 640px",
  });
  const place = await placeIn(player);
  await page.mouse.move(...place(...onBench(30, 104)));
  await page.mouse.down();
  for (const x of [33, 42, 47, 58]) {
    await page.mouse.move(...place(...onBench(x, 98)));
    await expect(player.locator("#probed")).toContainText(/44\.5\smm.*1600\snm/s);
  }
  await page.mouse.up();
  expect((await stateOf(player)).incidence).toBe(0);

  await page.mouse.move(...place(...onBench(0, 149)));
  await page.mouse.down();
  await page.mouse.move(...place(...onBench(-80, 138.6)), { steps: 3 });
  await page.mouse.up();
  expect((await stateOf(player)).incidence).toBeCloseTo(30, 0);
});

test("a student measures a sample on the ruler, and the lab accepts the result", async ({
  mount,
  page,
}) => {
  const player = await mount({
    lesson: "cd",
    sample: 2,
    wavelength: 650,
    controls: "lab readout",
    style: "width: 640px",
  });
  const place = await placeIn(player);
  await page.mouse.move(...place(...onBench(50, 100)));
  await expect(player.locator("#probed")).toContainText("m = +1");
  const x = Number(/([\d.]+)\smm/.exec(await player.locator("#probed").textContent())[1]);
  const pitch = 650 / Math.sin(Math.atan(x / 100));
  expect(await player.locator("#layout").textContent()).not.toContain("1480");

  for (const [result, isRight] of [
    [1.03 * pitch, false],
    [pitch, true],
  ]) {
    await player.locator("#answer").fill(result.toFixed(0));
    await player.locator("#check").click();
    await expect(player.locator("#verdict")).not.toBeEmpty();
    await expect(player.locator("#verdict.right")).toHaveCount(Number(isRight));
  }
});

test("the model switch leaves the disc and its lamp where they were", async ({ mount }) => {
  const player = await mount({ lesson: "cd", t: 35, controls: "model", style: "width: 480px" });
  const rigOf = (state) =>
    ["pitch", "tilt", "distance", "lamp-angle", "lamp-azimuth", "lamp-distance"].map(
      (name) => state[name],
    );
  const before = await stateOf(player);
  await player.locator('[id="word:model:original"]').click();
  const after = await stateOf(player);
  expect([after.model, rigOf(after)]).toEqual(["original", rigOf(before)]);
});

/** For each parameter, two values: a sweep takes the first that differs from the state's. */
const OTHER_VALUES = {
  setup: ["cone", "laser"],
  layer: ["mirror", "all"],
  source: ["mercury", "white"],
  diagram: ["on", "off"],
  lamps: [2],
  slits: [9],
  pitch: [1000],
  wavelength: [600],
  tilt: [40],
  distance: [150],
  "lamp-angle": [30],
  "lamp-azimuth": [100],
  "lamp-distance": [200],
  "lamp-size": [5],
  "slit-width": [700],
  direction: [10],
  incidence: [-12],
  "screen-distance": [70],
  zoom: [3],
  "eye-skew": [20],
  "lamp-skew": [20],
  roughness: [4],
  reflectance: [0.6],
};

test("every control on offer changes the picture", async ({ mount }) => {
  const player = await mount({ lesson: "cd", style: "width: 320px" });
  const layers = ["all", "axes", "colour", "highlight", "mirror"];
  const states = [
    ...layers.flatMap((layer) => [`layer=${layer}`, `model=original&layer=${layer}`]),
    "source=laser",
    "t=68",
    "setup=pits",
    "setup=tracks",
    "setup=cone",
    "setup=waves",
    "setup=waves&slits=1",
    "setup=waves&slits=1&slit-width=500",
    "setup=waves&source=white",
    "setup=laser",
    "setup=laser&source=sodium",
    "setup=laser&diagram=on",
    "sample=3",
  ];
  await player.locator('[id="tab:more"]').click();
  const { tried, idle } = await player.evaluate(
    async (element, [states, others]) => {
      const picture = async () =>
        (await element.frame({ width: 128, height: 72, labels: true })).data.join();
      const [tried, idle] = [new Set(), []];
      for (const state of states) {
        element.query = state;
        const before = await picture();
        await new Promise((resolve) => setTimeout(resolve, 0));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        const offered = element.shadowRoot.querySelectorAll(".control:not([data-idle])");
        for (const name of [...offered].map(({ id }) => id.split(":")[1])) {
          element.query = state;
          const current = { true: "on", false: "off" }[element.state[name]] ?? element.state[name];
          element.set({ [name]: others[name].find((value) => value !== current) });
          tried.add(name);
          if ((await picture()) === before) idle.push(`${name} in ${state}`);
        }
      }
      return { tried: [...tried], idle };
    },
    [states, OTHER_VALUES],
  );
  expect(idle).toEqual([]);
  expect(tried.sort()).toEqual(Object.keys(OTHER_VALUES).sort());
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a finger slides onto a spot without tilting the laser, and drags the lamp up", async ({
    mount,
    page,
  }) => {
    const player = await mount({
      lesson: "cd",
      setup: "laser",
      wavelength: 650,
      controls: "readout",
    });
    const box = await pictureBox(player);
    const perMm = box.width / 440;
    const onRuler = (x) => [box.x + box.width / 2 + perMm * x, box.y + box.height / 2 - perMm * 36];
    await swipe(page, onRuler(100), [-45 * perMm, 0]);
    await expect(player.locator("#probed")).toContainText(/44\.5\smm/);
    expect((await stateOf(player)).incidence).toBe(0);

    await player.evaluate((element) => (element.query = "lamp-angle=0"));
    await expect(player.locator("#overlay")).toContainText("lamp");
    await swipe(page, await pointOn(player.locator("#overlay .handle")), [0, -20]);
    const state = await stateOf(player);
    expect(state["lamp-angle"]).toBeGreaterThan(25);
    expect(Math.abs(state["lamp-azimuth"] - 90)).toBeLessThan(5);
  });
});
