// What host pages and browsers do to a WebGL embed.

import { serve } from "../../cli/server.js";
import { DIST, expect, frameOf, pointOn, settled, test } from "./support.js";

const tag = (more = "", width = 320) =>
  `<luz-player lesson="cd" model="original" controls="timeline" style="width:${width}px" ${more}></luz-player>`;

/** Counts, in `window.spy`, what the page asks of WebGL and of the frame loop. */
const spyOn = (page) =>
  page.addInitScript(() => {
    const spy = (window.spy = { contexts: [], objects: 0, draws: 0, frames: 0, listeners: 0 });
    const wrap = (owner, name, note) => {
      const original = owner[name];
      owner[name] = function (...parameters) {
        const result = original.apply(this, parameters);
        note.call(this, result, ...parameters);
        return result;
      };
    };
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.keys(gl)) {
      if (/^create/.test(name)) wrap(gl, name, () => spy.objects++);
      if (/^delete/.test(name)) wrap(gl, name, () => spy.objects--);
      if (/^draw(Arrays|Elements)/.test(name)) wrap(gl, name, () => spy.draws++);
    }
    wrap(
      HTMLCanvasElement.prototype,
      "getContext",
      (made, kind) => kind === "webgl2" && spy.contexts.push(made),
    );
    wrap(window, "requestAnimationFrame", () => spy.frames++);
    wrap(EventTarget.prototype, "addEventListener", function () {
      if (!this || this === window || this === document) spy.listeners++;
    });
  });

/** Resolves once half a second has passed with no draw and no animation frame. */
const quiet = (page) =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        const before = window.spy.draws + window.spy.frames;
        await new Promise((resolve) => setTimeout(resolve, 500));
        // A frame that a busy GPU has held up all this time runs before this one.
        await new Promise(requestAnimationFrame);
        return window.spy.draws + window.spy.frames - before - 1;
      }),
    )
    .toBe(0);

const litShare = (element) => {
  const canvas = element.shadowRoot.getElementById("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, index) => index % 4 === 1 && value > 60).length / (data.length / 4);
};

test("40 players draw on one context, and then rest", async ({ host, page }) => {
  await spyOn(page);
  const lessons = ["prism", "cd", "shadows"];
  const players = Array.from(
    { length: 40 },
    (_, index) => `<luz-player lesson=${lessons[index % 3]} controls=none></luz-player>`,
  );
  await host(
    `<div style="display:grid;grid-template-columns:repeat(8,1fr)">${players.join("")}</div>`,
  );
  for (const player of await page.locator("luz-player").all()) {
    await settled(player);
    expect(await player.evaluate(litShare)).toBeGreaterThan(0.002);
  }
  expect(await page.evaluate(() => window.spy.contexts.length)).toBe(1);
  await quiet(page);
});

test("500 players come and go, and leave nothing behind", async ({ host, page }) => {
  await spyOn(page);
  await settled(await host(tag()));
  const counts = () => page.evaluate(() => [window.spy.objects, window.spy.listeners]);
  await quiet(page);
  const before = await counts();
  await page.evaluate(async (markup) => {
    window.gone = [];
    for (let batch = 0; batch < 25; batch++) {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.innerHTML = markup.repeat(20);
      await Promise.all([...holder.children].map((player) => player.ready));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      window.gone.push(...[...holder.children].map((player) => new WeakRef(player)));
      holder.remove();
    }
  }, tag());
  await quiet(page);
  expect(await counts()).toEqual(before);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.gone.filter((player) => player.deref()).length);
    })
    .toBe(0);
});

for (const isRestored of [true, false]) {
  test(`a lost context ${isRestored ? "is restored" : "is replaced"}, with the same frame`, async ({
    mount,
    page,
  }) => {
    await spyOn(page);
    const player = await mount({ lesson: "shadows", filter: "pcf", style: "width: 320px" });
    const before = await frameOf(player, 160, 90);
    await page.evaluate((isRestored) => {
      const [gl] = window.spy.contexts;
      const loser = gl.getExtension("WEBGL_lose_context");
      if (isRestored)
        gl.canvas.addEventListener("webglcontextlost", () =>
          setTimeout(() => loser.restoreContext()),
        );
      loser.loseContext();
    }, isRestored);
    expect((await frameOf(player, 160, 90)).data.equals(before.data)).toBe(true);
    expect(await page.evaluate(() => window.spy.contexts.length)).toBe(isRestored ? 1 : 2);
    await settled(player);
    await expect.poll(() => player.evaluate(litShare)).toBeGreaterThan(0.2);
  });
}

test("a player that was created hidden draws once it is shown", async ({ host, page }) => {
  await host(`<div hidden>${tag()}</div><details><summary>More</summary>${tag("", 400)}</details>`);
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("luz-player")].map((it) => it.ready)),
  );
  await page.evaluate(() => (document.querySelector("div").hidden = false));
  await page.getByText("More").click();
  for (const [index, width] of [320, 400].entries()) {
    const player = page.locator("luz-player").nth(index);
    await expect(player.locator("canvas")).toHaveJSProperty("width", width);
    expect(await player.evaluate(litShare)).toBeGreaterThan(0.05);
  }
});

test("it stays sharp, and the same size, at any pixel ratio", async ({ host, page }) => {
  const player = await host(tag());
  const session = await page.context().newCDPSession(page);
  for (const [index, deviceScaleFactor] of [1.25, 3, 1].entries()) {
    const metrics = { width: 800 + index, height: 600, deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    await expect(player.locator("canvas")).toHaveJSProperty("width", 320 * deviceScaleFactor);
    expect(await player.locator("canvas").boundingBox()).toMatchObject({ width: 320, height: 180 });
  }
});

for (const style of ["transform: scale(0.6); transform-origin: 0 0", "zoom: 1.5"]) {
  test(`the probe lands under the pointer with ${style}`, async ({ host, page }) => {
    const player = await host(
      `<div style="width:600px;${style}"><luz-player lesson=shadows controls=none></luz-player></div>`,
    );
    await settled(player);
    const { x, y, width, height } = await player.locator("canvas").boundingBox();
    const aim = [x + 0.4 * width, y + 0.7 * height];
    await page.mouse.move(...aim);
    const miss = async () => {
      const [dotX, dotY] = await pointOn(player.locator("#overlay circle").last());
      return Math.hypot(dotX - aim[0], dotY - aim[1]);
    };
    await expect.poll(miss).toBeLessThan(2);
  });
}

test("a wheel over the stage scrolls the page, and pointercancel ends a drag", async ({
  host,
  page,
}) => {
  const player = await host(
    `<luz-player lesson=cd style="width:600px"></luz-player><div style="height:3000px"></div>`,
  );
  await settled(player);
  await page.mouse.move(300, 100);
  await page.mouse.down();
  await page.mouse.move(320, 140);
  const dragged = await player.evaluate((element) => element.query);
  expect(dragged).not.toBe("");
  await player.locator("#picture").dispatchEvent("pointercancel");
  await page.mouse.move(360, 200);
  await page.mouse.up();
  expect(await player.evaluate((element) => element.query)).toBe(dragged);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("out of sight it does not draw, and its time does not jump", async ({ host, page }) => {
  await spyOn(page);
  // Frames come 16 ms apart by their own clock, so that a slow one is not taken for a jump.
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    let last;
    window.frameMs = 0;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (now !== last) window.frameMs += 16;
        last = now;
        callback(window.frameMs);
      });
  });
  const player = await host(`${tag("autoplay loop t=0")}<div style="height:3000px"></div>`);
  const time = () => player.evaluate((element) => element.currentTime);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await expect.poll(time).toBeGreaterThan(0);
  for (const toggle of [hide, (hidden) => scrollTo(0, hidden ? 2000 : 0)]) {
    await page.evaluate(toggle, true);
    await quiet(page);
    const left = await time();
    await player.evaluate((element) => {
      window.resumed = new Promise((resolve) =>
        element.addEventListener("timeupdate", () => resolve(element.currentTime)),
      );
    });
    await page.waitForTimeout(600);
    expect(await time()).toBe(left);
    await page.evaluate(() => (window.frameMs += 600));
    await page.evaluate(toggle, false);
    expect((await page.evaluate(() => window.resumed)) - left).toBeLessThan(0.5);
  }
});

test("reduced motion stops autoplay", async ({ mount, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const player = await mount({ lesson: "cd", autoplay: "" });
  expect(await player.evaluate((element) => element.paused)).toBe(true);
});

test("it runs from an odd path under a strict policy, and leaves its host alone", async ({
  page,
}) => {
  const folder = "/~prof/%C3%B3ptica%201/";
  const server = await serve(DIST, {
    middleware(request, response, next) {
      response.setHeader(
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      );
      if (request.url === "/favicon.ico") return response.writeHead(204).end();
      if (!request.url.startsWith(folder)) return response.writeHead(404).end();
      request.url = request.url.slice(folder.length - 1);
      if (request.url !== "/host") return next();
      response.writeHead(200, { "content-type": "text/html" });
      response.end(
        "<!doctype html><script type=module src=luz.js></script><luz-player lesson=prism></luz-player>",
      );
    },
  });
  await page.addInitScript(() => (window.known = Object.getOwnPropertyNames(window)));
  await page.goto(new URL(`${folder}host`, server.url).href);
  const added = await page.evaluate(async () => {
    const player = document.querySelector("luz-player");
    await player.ready;
    player.set({ apex: 50 });
    const names = Object.getOwnPropertyNames(window).filter((name) => !window.known.includes(name));
    return [
      names,
      document.styleSheets.length + document.adoptedStyleSheets.length,
      location.search,
    ];
  });
  expect(added).toEqual([["known"], 0, ""]);
  await settled(page.locator("luz-player"));
  await page.getByRole("button", { name: "Plots" }).click();
  await expect(page.locator("figure").first()).toBeVisible();
  await page.close();
  await server.close();
});

test("resets, flex parents, a second script, moves and early properties change nothing", async ({
  host,
  page,
  site,
}) => {
  const reset =
    "<style>body *{all:unset;color:red;letter-spacing:1em} body main{display:flex;width:480px}</style>";
  const player = await host(`<main></main><luz-player></luz-player>`, { script: "", head: reset });
  await player.evaluate(async (element, site) => {
    Object.assign(element, { lesson: "cd", currentTime: 5, loop: true });
    await import(`${site}luz.js`);
    await import(`${site}luz.js?again`);
    await element.ready;
    element.set({ pitch: 740 });
    document.querySelector("main").append(element);
  }, site);
  await settled(player);
  expect(await player.evaluate((element) => element.query)).toBe("t=5&pitch=740");
  expect(await player.locator("canvas").boundingBox()).toMatchObject({ width: 480, height: 270 });
  await expect(page.locator("#caption")).toHaveCSS("letter-spacing", "normal");
});

test("moved into another document, it keeps its look", async ({ mount, page }) => {
  const player = await mount({ lesson: "cd", style: "width: 280px" });
  await settled(player);
  const { height } = await player.boundingBox();
  await player.evaluate(async (element) => {
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: "<!doctype html>" });
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    frame.contentDocument.body.append(element);
  });
  const moved = page.frameLocator("iframe").locator("luz-player");
  expect((await moved.boundingBox()).height).toBe(height);
});

test("a player that was never in view prints its own state", async ({ host, page }) => {
  const far = '<luz-player lesson="prism" setup="raindrop" style="margin-top: 4000px">';
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await settled(await host(`<luz-player lesson="cd"></luz-player>${far}</luz-player>`));
  for (const file of [/packs\/prism-/, /luz-prism-\w+\.wasm/]) {
    await expect.poll(() => asked.join()).toMatch(file);
  }
  // It has asked for its lesson by itself. Another player shares those files, and tells when they run.
  await page.evaluate(
    () => Object.assign(document.createElement("luz-player"), { lesson: "prism" }).ready,
  );
  const description = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const { shadowRoot } = document.querySelector("[setup]");
    return shadowRoot.querySelector("[data-phase=live] #picture").ariaLabel;
  });
  expect(description).toContain("drop");
});

test("on paper every reading shows at 8 pt or more, and a diagram is on white", async ({
  mount,
  page,
}) => {
  const attributes = { view: "diagram", controls: "full plots", style: "width: 85mm" };
  const player = await mount({ lesson: "prism", bilingual: "", ...attributes });
  await page.emulateMedia({ media: "print" });
  await expect(player.locator("#readings")).toContainText("Deviation");
  await expect(player.locator("#picture")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(player.locator("canvas")).toBeHidden();
  await expect(player.getByRole("button")).toHaveCount(0);
  const smallest = () =>
    player.evaluate(({ shadowRoot }) => {
      const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeValue?.trim());
      const shown = [...shadowRoot.querySelectorAll("*")].filter((it) => it.checkVisibility());
      const sizeOf = (it) => parseFloat(getComputedStyle(it).fontSize) * (it.getCTM?.().a ?? 1);
      return Math.min(...shown.filter(hasText).map(sizeOf));
    });
  await expect.poll(smallest).toBeGreaterThanOrEqual((8 * 96) / 72);
});

test("filling an 820 px iframe, it shows all its controls", async ({ host, page }) => {
  await page.setViewportSize({ width: 820, height: 600 });
  const head = "<style>html,body{height:100%;margin:0}</style>";
  const player = await host("<luz-player lesson=prism view=diagram bilingual fill>", { head });
  await expect(player.locator("#readings")).toBeVisible();
  for (const control of await player
    .locator("button, input, select")
    .filter({ visible: true })
    .all()) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
});

test("a browser's translator is told to leave numbers and symbols alone", async ({ mount }) => {
  const player = await mount({ lesson: "prism", view: "diagram", controls: "full plots" });
  const symbols = ["#clock", ".field", "[value=N-BK7]", "#overlay text", "figure > svg"];
  for (const symbol of symbols) {
    const marked = player.locator(symbol).first();
    const isLeftAlone = () => marked.evaluate((it) => !!it.closest("[translate=no]"));
    await expect.poll(isLeftAlone, symbol).toBe(true);
  }
  await expect(player.locator("#caption p")).toHaveJSProperty("translate", true);
});
