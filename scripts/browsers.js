// `./dev browsers [firefox] [webkit]`: checks every lesson in the other engines, against Chrome.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, program } from "commander";
import { serve } from "../cli/server.js";
import { builtSite } from "../cli/package.js";
import { isMendable } from "../cli/user-error.js";
import { openChrome, openFirefox, openWebKit } from "./browsers/drivers.js";
import * as inPage from "./browsers/in-page.js";
import { findOrInstall } from "./browsers/install.js";
import { checkLesson } from "./browsers/lesson.js";

const BROWSERS = { firefox: openFirefox, webkit: openWebKit };
const SCREENSHOTS = "test-results/browsers";

/** @type {import("../cli/server.js").Middleware} */
function recordingErrors(request, response, next) {
  const page = join(builtSite(), request.url ?? "", "index.html");
  if (!/^\/[\w-]+\/$/.test(request.url ?? "") || !existsSync(page)) return next();
  const recorder = `<script>(${inPage.recordErrors})()</script>`;
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  response.end(readFileSync(page, "utf8").replace(/<script|<\/head>/, (tag) => recorder + tag));
}

/**
 * Chrome's frames of every lesson.
 * @param {string} site
 */
async function drawInChrome(site) {
  const lessons = readdirSync("content");
  const chrome = await openChrome();
  /** @type {Map<string, import("./browsers/lesson.js").Frames>} */
  const frames = new Map();
  for (const name of lessons) {
    await chrome.goto(`${site}${name}/?embed=player`);
    frames.set(name, await chrome.evaluate(inPage.drawChapters));
  }
  await chrome.close();
  return frames;
}

/** @param {(keyof typeof BROWSERS)[]} names */
async function checkBrowsers(names) {
  const paths = names.map(findOrInstall);
  const server = await serve(builtSite(), { middleware: recordingErrors });
  const expected = await drawInChrome(server.url);
  for (const [index, name] of names.entries()) {
    const driver = await BROWSERS[name](paths[index]);
    for (const [lesson, frames] of expected) {
      const [url, stem] = [`${server.url}${lesson}/`, join(SCREENSHOTS, `${name}-${lesson}`)];
      const { faults, summary } = await checkLesson(driver, url, frames, stem).catch((error) => ({
        faults: [error.message],
        summary: "stopped",
      }));
      const verdict = faults.length ? "FAIL" : "ok  ";
      console.log(`${verdict} ${name} ${driver.version}, ${lesson}: ${summary}`);
      for (const fault of faults) console.log(`       ${fault}`);
      if (faults.length) process.exitCode = 1;
    }
    await driver.close();
  }
  await server.close();
  console.log(`Screenshots are in ${SCREENSHOTS}/.`);
}

const everyBrowser = Object.keys(BROWSERS);
program
  .name("./dev browsers")
  .addArgument(new Argument("[browsers...]").choices(everyBrowser).default(everyBrowser))
  .parse();

try {
  // Without a display, Firefox has no WebGL2 and WebKitGTK does not start.
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    const words = ["--auto-servernum", "--server-args=-screen 0 1920x1080x24", ...process.argv];
    process.exitCode = spawnSync(findOrInstall("xvfb"), words, { stdio: "inherit" }).status ?? 1;
  } else {
    await checkBrowsers(program.processedArgs[0]);
  }
} catch (error) {
  if (!isMendable(error)) throw error;
  program.error(error.message);
}
