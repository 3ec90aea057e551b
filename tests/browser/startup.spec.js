// Before the wasm arrives, and when it cannot run.

import { serve } from "../../cli/server.js";
import { DIST, expect, settled, test } from "./support.js";

const PLAYER = '<luz-player lesson="cd"></luz-player>';

for (const [width, controls] of [
  [360, "full"],
  [700, "full"],
  [1200, "full"],
  [360, "timeline pitch tilt"],
]) {
  test(`at ${width} px with ${controls}, the poster holds the player's place`, async ({
    host,
    page,
  }) => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => gate.then(() => route.continue()));
    const player = await host(
      `<luz-player lesson=cd bilingual controls="${controls}" style="width:${width}px"></luz-player>`,
    );
    await expect(player.locator("#poster")).not.toHaveJSProperty("naturalWidth", 0);
    await expect(player.locator("#poster")).toBeVisible();
    const reserved = await player.boundingBox();
    release();
    await settled(player);
    expect(await player.boundingBox()).toEqual(reserved);
    await expect(player.locator("#poster")).toBeHidden();
  });
}

test("it starts only when it nears the viewport", async ({ host, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const player = await host(`<div style="height:5000px"></div>${PLAYER}`);
  await page.waitForTimeout(500);
  expect(requests.join()).not.toContain(".wasm");
  await player.scrollIntoViewIfNeeded();
  await settled(player);
});

test("a host can theme it", async ({ mount }) => {
  const player = await mount({
    lesson: "cd",
    style: "--luz-background:#fff;--luz-text:#111;--luz-aspect:1;width:400px",
  });
  await expect(player.locator("#player")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect(await player.locator("#stage").boundingBox()).toMatchObject({ width: 400, height: 400 });
});

test("a wasm file with the wrong type still works", async ({ host, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/html" }),
  );
  await settled(await host(PLAYER));
});

for (const status of [404, 200]) {
  test(`a page in place of the wasm file (${status}) gets a message with the cause`, async ({
    host,
    page,
    allowErrors,
  }) => {
    allowErrors(/404/);
    const headers = { "access-control-allow-origin": "*" };
    await page.route("**/*.wasm", (route) =>
      route.fulfill({ status, headers, contentType: "text/html", body: "<h1>No" }),
    );
    const player = await host(PLAYER);
    await expect(player.locator("#failure")).toHaveText(
      new RegExp(`HTTP ${status}, text/html.*wasm`),
    );
    await expect(player.evaluate((element) => element.ready)).rejects.toThrow(/wasm/);
  });
}

for (const [file, pattern] of [
  ["wasm", /\.wasm$/],
  ["pack", /\/packs\//],
]) {
  test(`a ${file} that drops half-way is a download fault, and can be tried again`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/net::ERR/);
    let drops = true;
    const server = await serve(DIST, {
      middleware(request, response, next) {
        if (request.url === "/favicon.ico") return response.writeHead(204).end();
        if (request.url === "/") {
          const html = `<html lang=en><script type=module src=luz.js></script>${PLAYER}`;
          return response.writeHead(200, { "content-type": "text/html" }).end(html);
        }
        if (!drops || !pattern.test(request.url)) return next();
        response.writeHead(200, { "content-length": 1000 });
        response.write("\0asm", () => response.destroy());
      },
    });
    const underWay = new Set();
    page.on("request", (request) => pattern.test(request.url()) && underWay.add(request));
    for (const end of ["requestfailed", "requestfinished"]) {
      page.on(end, (request) => underWay.delete(request));
    }
    await page.goto(server.url);
    const player = page.locator("luz-player");
    await expect(player.locator("#failure")).toHaveText(/could not be downloaded/);
    const kind = await player.evaluate((element) => element.ready.catch((error) => error.kind));
    expect(kind).toBe("download");

    // There are two wasm files, and a new try would share one that has yet to drop.
    await expect.poll(() => underWay.size).toBe(0);
    drops = false;
    await player.getByRole("button", { name: "Try again" }).click();
    await settled(player);
    await page.close();
    await server.close();
  });
}

test("plots are downloaded when they are opened, and a failure stops nothing else", async ({
  mount,
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  let [requests, isOnline] = [0, false];
  await page.route("**/luz-extras-*.wasm", (route) => {
    requests++;
    return isOnline ? route.continue() : route.abort();
  });
  const player = await mount({ lesson: "prism", apex: 50 });
  await settled(player);
  expect(requests).toBe(0);

  const open = (name) => player.getByRole("button", { name, exact: true }).click();
  await open("Plots");
  await expect(player.locator("#plots")).toContainText("could not be downloaded");
  await expect(player.locator("#failure")).toBeHidden();

  isOnline = true;
  await expect(async () => {
    await open("Read-out");
    await open("Plots");
    await expect(player.locator("#plots figure").first()).toBeVisible({ timeout: 1000 });
  }).toPass();
  expect(await player.evaluate((element) => element.state.apex)).toBe(50);
});

test("a lesson with no Rust downloads the common wasm alone, whatever it is asked to show", async ({
  mount,
  page,
}) => {
  const asked = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && asked.push(request.url()));
  const player = await mount({ lesson: "film", controls: "plots lab" });
  await expect(player.locator("#plots")).toContainText("no plots");
  await expect(player.locator("#lab")).toContainText("nothing to measure");
  expect(asked).toHaveLength(1);
});

const SABOTAGE = {
  "no WebGL2": [/no tiene WebGL2/, () => (HTMLCanvasElement.prototype.getContext = () => null)],
  "no float targets": [
    /coma flotante/,
    () => (WebGL2RenderingContext.prototype.getExtension = () => null),
  ],
  "a shader that does not compile": [
    /no compiló.*shaders\/.*:\d+/s,
    () => {
      const gl = WebGL2RenderingContext.prototype;
      const { shaderSource } = gl;
      gl.shaderSource = function (shader, code) {
        shaderSource.call(this, shader, code.replace("void main", "viod main"));
      };
    },
  ],
  // glow unwraps this answer.
  "a panic": [/error interno/, () => (WebGL2RenderingContext.prototype.getParameter = () => null)],
};

for (const [fault, [message, sabotage]] of Object.entries(SABOTAGE)) {
  test(`with ${fault}, the poster stays with a message`, async ({ host, page, allowErrors }) => {
    allowErrors(/panicked/);
    await page.addInitScript(sabotage);
    const player = await host(PLAYER, { lang: "es" });
    await expect(player.locator("#failure")).toHaveText(message);
    await expect(player.locator("#poster")).toBeVisible();
    await expect(player.evaluate((element) => element.ready)).rejects.toThrow(message);
  });
}
