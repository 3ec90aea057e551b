// What a host's page downloads for one lesson, against three.js with one shadowed box.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { builtSite } from "../../cli/package.js";
import { LESSONS } from "../lab.js";
import { judged } from "../report.js";

/** @param {Uint8Array} bytes */
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @type {import("../lab.js").Section} */
export const weight = {
  head: ["Download", "Required", "gzip"],
  isOnce: true,
  async *measure({ newTab, site }) {
    for (const lesson of LESSONS) {
      const { page, motion, close } = await newTab({ isMetered: true });
      /** @type {Set<string>} */
      const paths = new Set();
      page.on("request", (request) => paths.add(request.url().replace(site, "")));
      await page.goto(`${site}host`);
      await motion.crowd([lesson], 1);
      await close();

      const files = [...paths].filter((path) => !/^(host$|bench\/|data:)|\.webp$/.test(path));
      const sizes = files.map((path) => gzipped(readFileSync(join(builtSite(), path))));
      const total = sizes.reduce((sum, size) => sum + size, 0);
      const required = lesson === "film" ? 137_000 : 165_000;
      const parts = sizes.map((size) => Math.round(size / 1000)).join(" + ");
      yield [
        lesson,
        kilobytes(required),
        `${judged(kilobytes(total), total <= required)} (${parts})`,
      ];
    }

    const { outputFiles } = await build({
      entryPoints: ["bench/three-box.js"],
      bundle: true,
      minify: true,
      write: false,
    });
    yield [
      "three.js with one shadowed box, tree-shaken",
      "",
      kilobytes(gzipped(outputFiles[0].contents)),
    ];
  },
};
