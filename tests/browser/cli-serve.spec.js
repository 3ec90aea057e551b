// `luz serve`, outside a site and in one.

import { join } from "node:path";
import { LAMPS, test } from "./cli-support.js";
import { DIST, expect, frameOf } from "./support.js";

async function startServing(shell) {
  const run = shell.start("serve --port 0");
  await expect.poll(() => run.output, { timeout: 30_000 }).toMatch(/http:\/\/127.0.0.1:\d+\/\S*\n/);
  return run.output.match(/http:\S+/)[0];
}

test("serve gives the site to any origin, and names a port that is taken", async ({ shell }) => {
  const site = await startServing(shell);
  const wasm = shell.files(DIST).find((name) => name.endsWith(".wasm"));
  const { headers } = await fetch(site + wasm, { method: "HEAD" });
  expect(headers.get("content-type")).toBe("application/wasm");
  expect(headers.get("access-control-allow-origin")).toBe("*");
  expect((await fetch(`${site}prism?t=3`)).url).toBe(`${site}prism/?t=3`);
  for (const path of ["nothing", "%", "%00"]) expect((await fetch(site + path)).status).toBe(404);

  const script = shell.read(join(DIST, "luz.js"), "utf8");
  for (const range of ["bytes=9-2", "bytes=-5", "bytes=99999999-", "bytes=a-b"]) {
    expect(await (await fetch(`${site}luz.js`, { headers: { range } })).text()).toBe(script);
  }

  const { port } = new URL(site);
  expect(await shell.luz(`serve --port ${port}`)).toEqual({
    status: 1,
    output: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("an author's page follows every edit, and shows its faults", async ({
  shell,
  page,
  allowErrors,
}) => {
  // Until the first build succeeds, the page does not exist.
  allowErrors(/404/);
  await shell.succeed("new .");
  shell.replace("luz.toml", "# base", "base");
  const mendManifest = shell.replace(LAMPS.manifest, "duration", "duracion");
  const site = await startServing(shell);
  await page.setViewportSize({ width: 500, height: 600 });
  await page.goto(new URL("/three-lamps/?t=11", site).href);
  const faults = page.locator("#luz-faults");
  await expect(faults).toContainText("content/three-lamps/lesson.toml:3");

  mendManifest();
  await expect(page.locator("h1")).toContainText("Three lamps");
  await expect(faults).toHaveCount(0);

  // A file that did not exist is followed too, and a fault leaves the page in place.
  shell.write("content/three-lamps/method.md", "es: <b>Solo en español.</b>\n");
  await expect(faults).toContainText("content/three-lamps/method.md:1");
  await expect(page.locator("h1")).toContainText("Three lamps");
  shell.write("content/three-lamps/method.md", "es: Se suman.\nen: They are added.\n");
  await expect(page.locator("#method")).toContainText("They are added.");

  shell.replace(LAMPS.shader, "RED = vec3(1.0,", "RED = vec3(oops,");
  await expect(faults).toContainText(/shaders\/three-lamps\/wall.frag:10.*oops/);

  // The fault may show before its own page has loaded.
  await page.waitForLoadState();
  const reloaded = page.waitForEvent("load");
  shell.replace(LAMPS.shader, "oops", "0.0");
  await reloaded;
  const stage = page.locator("#stage luz-player");
  await stage.evaluate((player) => player.ready);
  const [red, green] = (await frameOf(stage, 33, 19)).at(16, 9);
  expect([red, green > 240], "at t=11, all but the red lamp light the centre").toEqual([0, true]);

  const offline = await (await fetch(new URL("/lessons/offline/three-lamps.html", site))).text();
  expect(offline).toContain("data:application/wasm");
  expect(offline).not.toContain(".luz/live");
});
