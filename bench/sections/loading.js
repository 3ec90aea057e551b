// A first visit to each lesson, and a host's page with one player or many.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PredefinedNetworkConditions } from "puppeteer-core";
import { builtSite } from "../../cli/package.js";
import { LESSONS } from "../lab.js";
import { duration, judged } from "../report.js";
import { median } from "../statistics.js";

/** @type {import("../lab.js").Section} */
export const loading = {
  head: ["First live frame"],
  async *measure({ newTab, open, site, isQuick }) {
    /** @type {(address: string, network?: "Slow 4G") => Promise<number>} */
    async function firstLiveFrame(address, network) {
      const times = [];
      for (let visit = 0; visit < (isQuick ? 1 : 3); visit++) {
        const { page, close } = await newTab({ isMetered: true });
        if (network) await page.emulateNetworkConditions(PredefinedNetworkConditions[network]);
        await page.goto(address);
        const liveAt = () => Reflect.get(window, "meter").liveAt;
        times.push(await (await page.waitForFunction(liveAt, { polling: 200 })).jsonValue());
        await close();
      }
      return median(times);
    }

    for (const lesson of LESSONS) {
      const time = await firstLiveFrame(`${site}${lesson}/`, "Slow 4G");
      yield [`${lesson}, Slow 4G`, judged(duration(time), time <= 3000)];
    }
    yield ["prism, unthrottled", duration(await firstLiveFrame(`${site}prism/`))];
    const offline = pathToFileURL(join(builtSite(), "offline/prism.html"));
    yield ["prism's offline file, from disk", duration(await firstLiveFrame(offline.href))];

    const { motion, close } = await open("host", { isMetered: true });
    yield ["40 players on a page, all drawn", duration((await motion.crowd(LESSONS, 40)).time)];
    await close();
  },
};
