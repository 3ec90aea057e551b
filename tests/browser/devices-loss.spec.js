// The context may be lost at any moment, and a reader's code may be anything.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installSimulatedClock, installSpy } from "./devices-support.js";
import { ROOT, expect, frameOf, settled, test } from "./support.js";

test.beforeEach(({ page }) => page.addInitScript(installSpy));

/** An edit that appends `more` to the last line of a file that matches `pattern`. */
function editOf(path, pattern, more) {
  const lines = readFileSync(join(ROOT, path), "utf8").split("\n");
  const line = lines.findLastIndex((text) => pattern.test(text));
  return { path, first: line + 1, last: line + 1, code: lines[line].split("//")[0] + more };
}

test("a context lost inside any call comes back with the same picture", async ({
  mount,
  page,
  allowErrors,
}) => {
  // glow panics if it is asked to start on a lost context, and Luz then starts it again.
  allowErrors(/panicked.*glow/s);
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension } = gl;
    const losers = new WeakMap();
    window.lose = (context) => {
      context.canvas.addEventListener(
        "webglcontextlost",
        () => setTimeout(() => losers.get(context).restoreContext()),
        { once: true },
      );
      losers.get(context).loseContext();
    };
    window.used = new Set();
    // Those that answer, and one of those that do not.
    const pattern = /^(create|get|check|is[A-BD-Z]|read|link|compile|drawArrays$)/;
    for (const name of Object.getOwnPropertyNames(gl).filter((name) => pattern.test(name))) {
      const original = gl[name];
      gl[name] = function (...values) {
        if (!losers.has(this)) losers.set(this, getExtension.call(this, "WEBGL_lose_context"));
        window.gl = this;
        window.used.add(name);
        if (window.victim === name) {
          window.victim = undefined;
          window.lose(this);
        }
        return original.apply(this, values);
      };
    }
  });
  const player = await mount({ lesson: "cd", model: "original", style: "width:200px" });
  await settled(player);
  const { tried, wrong, events } = await player.evaluate(async (player) => {
    const picture = async () => (await player.frame({ width: 32, height: 18 })).data.join();
    const expected = await picture();
    const [tried, wrong, events] = [[], [], []];
    player.addEventListener("error", ({ detail }) => events.push(detail.message));
    for (const name of [...window.used]) {
      // The first loss makes everything be made again, and the second comes in the midst of that.
      window.lose(window.gl);
      window.victim = name;
      if ((await picture()) !== expected) wrong.push(name);
      if (!window.victim) tried.push(name);
      window.victim = undefined;
    }
    return { tried, wrong, events };
  });
  expect(tried).toEqual(
    expect.arrayContaining(["linkProgram", "compileShader", "createTexture", "readPixels"]),
  );
  expect({ wrong, events }).toEqual({ wrong: [], events: [] });
  await settled(player);
});

test("a context lost while the stage's first program links is no fault", async ({
  mount,
  page,
}) => {
  await page.addInitScript(() => {
    let isFirst = true;
    window.spy("linkProgram", function () {
      if (isFirst) this.getExtension("WEBGL_lose_context").loseContext();
      isFirst = false;
    });
  });
  const player = await mount({ lesson: "prism", controls: "none", style: "width:200px" });
  await settled(player);
  await expect(player.locator("#poster")).toBeHidden();
});

test("edit() refuses what would stop the player later, and says where", async ({ mount }) => {
  const player = await mount({ lesson: "prism", controls: "none", style: "width:200px" });
  const edit = (change) => player.evaluate((player, change) => player.edit(change), change);
  const before = await frameOf(player, 64, 36);

  // The original model is not on the stage.
  const path = "shaders/prism/original/fan.frag";
  const broken = editOf(path, /;/, "\nnoSuchName;");
  expect(await edit(broken)).toMatchObject([{ path, line: broken.first + 1 }]);

  const unclosed = editOf(path, /^\s+\w.*;/, "\nif (true) {");
  expect((await edit(unclosed))[0]).toMatchObject({ path, line: unclosed.first + 1 });

  for (const [change, message] of [
    [{ path: "shaders/cd/grating.frag" }, /no shader with that path/],
    [{ path: "fan.frag" }, /no shader with that path/],
    [{ first: 900, last: 901 }, /only lines 1 to \d+/],
    [{ last: 901 }, /only lines 1 to \d+/],
    [{ code: '#include "nowhere.glsl"' }, /no file shaders\/nowhere.glsl/],
  ]) {
    const [fault] = await edit({ ...broken, ...change });
    expect(fault.message).toMatch(message);
  }

  await frameOf(player, 64, 36, { model: "original" });
  await player.evaluate((player) => player.set({ model: "physical" }));
  expect(await edit(editOf(path, /;/, " // A comment"))).toEqual([]);
  expect((await frameOf(player, 64, 36)).data.equals(before.data)).toBe(true);
});

test("an edit that makes a light shader heavy does not hold the page", async ({ mount, page }) => {
  await page.addInitScript(installSimulatedClock, { roundTripMs: 0.3, msPerMegapixel: 1 });
  const player = await mount({ lesson: "cd", model: "original", style: "width:900px" });
  await settled(player);
  await player.evaluate(
    async (player, edit) => {
      window.device.msPerMegapixel = 1000;
      await player.edit(edit);
      await window.frames(2);
    },
    editOf("shaders/cd/original.frag", /;/, " // Heavy"),
  );
  await settled(player);
  const longestMs = await page.evaluate(() => window.device.longestMs);
  expect(longestMs).toBeGreaterThan(20);
  expect(longestMs).toBeLessThan(250);
});
