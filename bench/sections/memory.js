// Whether a page's memory stays flat over a long run of frames, sizes and players.

import { LESSONS } from "../lab.js";
import { residentBytes } from "../processes.js";
import { megabytes } from "../report.js";

/** @type {import("../lab.js").Section} */
export const memory = {
  head: ["After", "JavaScript heap", "wasm", "GL objects", "All of Chrome"],
  isOnce: true,
  async *measure({ open, browser, isQuick }) {
    const { page, motion, close } = await open("host", { isMetered: true });
    const devTools = await page.createCDPSession();
    const frames = isQuick ? 80 : 400;
    for (const round of [1, 2]) {
      const { wasmBytes, glObjects } = await motion.churn(LESSONS, frames);
      await devTools.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize = NaN } = await page.metrics();
      const resident = await residentBytes(browser.process()?.pid);
      yield [
        `${round * frames} frames`,
        megabytes(JSHeapUsedSize),
        megabytes(wasmBytes),
        `${glObjects}`,
        megabytes(resident),
      ];
    }
    await close();
  },
};
