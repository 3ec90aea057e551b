// Lighthouse's scores for each page, as its default phone on a slow network.

import { LESSONS } from "../lab.js";
import { judged } from "../report.js";

/** Each category, with the least score that we accept. */
const FLOORS = { performance: 90, accessibility: 95, "best-practices": 95, seo: 0 };

/** @type {import("../lab.js").Section} */
export const lighthouse = {
  head: ["Page", "Performance", "Accessibility", "Best practices", "SEO"],
  isOnce: true,
  async *measure({ newTab, site }) {
    const { default: audit } = await import("lighthouse");
    for (const path of ["", ...LESSONS.map((lesson) => `${lesson}/`)]) {
      const { page, close } = await newTab();
      const flags = { onlyCategories: Object.keys(FLOORS), disableFullPageScreenshot: true };
      const report = (await audit(site + path, flags, undefined, page))?.lhr;
      await close();
      if (!report || report.runtimeError) throw new Error(report?.runtimeError?.message);
      const scores = Object.entries(FLOORS).map(([category, floor]) => {
        const score = Math.round(100 * (report.categories[category].score ?? NaN));
        return judged(String(score), score >= floor);
      });
      yield [path ? `\`${path}\`` : "The index", ...scores];
    }
  },
};
