// The player in a student's hand, with real sequences of touches.

import { expect, pointOn, settled, swipe, test } from "./support.js";

const queryOf = (player) => player.evaluate((element) => element.query);
const onLongPage = (attributes) =>
  `<style>body{margin:0}</style><luz-player ${attributes}></luz-player><div style="height:3000px">`;

for (const viewport of [
  { width: 390, height: 844 },
  { width: 750, height: 340 },
]) {
  test.describe(`on a phone of ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a handle drags upwards, and elsewhere the page scrolls", async ({ host, page }) => {
      const player = await host(onLongPage("lesson=prism view=diagram"));
      await settled(player);
      const [x, y] = await pointOn(player.locator("#overlay .handle").first());
      await swipe(page, [x + 18, y], [0, -50]);
      const dragged = await queryOf(player);
      expect(dragged).toContain("incidence=");
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await swipe(page, await pointOn(player.locator("#picture"), 0.8, 0.9), [8, -120]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      expect(await queryOf(player)).toBe(dragged);
    });

    test("a slider follows a finger, but not one that scrolls", async ({ host, page }) => {
      const player = await host(onLongPage("lesson=prism view=diagram apex=54 controls=apex"));
      const slider = player.getByRole("slider");
      const apex = () => player.evaluate((element) => element.state.apex);
      await swipe(page, await pointOn(slider, 0.8), [10, -60]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      expect(await apex()).toBe(54);
      await expect(slider).toHaveValue("54");
      const { width } = await slider.boundingBox();
      await swipe(page, await pointOn(slider, 0.9), [-0.7 * width, 6]);
      expect(await apex()).toBeCloseTo(20 + 0.2 * 70, 0);
    });

    test("targets are large, and the picture is large, clear and in view", async ({ host }) => {
      const player = await host(onLongPage("lesson=prism view=diagram bilingual"));
      await player.getByRole("button", { name: /Settings/ }).tap();
      const last = player.locator("#more .control").last();
      await last.scrollIntoViewIfNeeded();
      await expect(player.locator("#picture")).toBeInViewport({ ratio: 0.7 });
      const stage = await player.locator("#stage").boundingBox();
      expect(stage.height).toBeGreaterThan(260);
      await expect(player.locator("#stage").getByRole("button")).toHaveCount(0);
      await expect(player.locator("#chapters button").first()).toHaveText(/Un color/, {
        useInnerText: true,
      });
      const tooSmall = await player.locator("button, input, select").evaluateAll((all) =>
        all
          .filter((it) => it.checkVisibility())
          .filter((it) => {
            const isField = it.matches("select, [type=text]");
            const zooms = isField && parseFloat(getComputedStyle(it).fontSize) < 16;
            return zooms || Math.min(it.offsetWidth, it.offsetHeight) < 44;
          })
          .map((it) => it.id),
      );
      expect(tooSmall).toEqual([]);
    });
  });
}

test.describe("on the laser's ruler", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger that slides onto a spot reads it, and tilts nothing", async ({ host, page }) => {
    const player = await host(onLongPage('lesson=cd setup=laser controls="readout:probe"'));
    await settled(player);
    const label = player.locator("#overlay text", { hasText: /^\+1$/ });
    const [[x], [, y]] = [
      await pointOn(label),
      await pointOn(player.getByText("100", { exact: true })),
    ];
    await swipe(page, [x + 60, y + 12], [-58, 0]);
    await expect(player.locator("#probed")).toContainText("1600");
    expect(await queryOf(player)).toBe("setup=laser");
  });
});
