// The park at 1080p, against three.js with the same meshes, map size, material and antialiasing.

import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { writeWhole } from "../../cli/files.js";
import { FULL_HD } from "../lab.js";
import { against, duration, judged } from "../report.js";

const BUNDLE = "target/three-shadows.js";
const REQUIRED = 2;
/** Under this correlation the two are not drawing the same picture, and their times mean nothing. */
const LEAST_LIKENESS = 0.9;
const CASES = /** @type {const} */ ([
  ["pcf", 0.53, "its own PCF"],
  ["soft", 0.53, "the PCSS of @pmndrs/vanilla"],
  ["soft", 3.5, "the same PCSS at its default width"],
]);

/** @type {import("../lab.js").Section} */
export const three = {
  head: ["1080p frame", "Required"],
  async *measure({ open, runs, renderer }) {
    const words = ["run", "--quiet", "--example", "three-shadows"];
    const scene = execFileSync("cargo", words, { maxBuffer: Infinity });
    await writeWhole("target/three-shadows.json", scene);
    const entryPoints = ["bench/three-shadows.js"];
    await build({ entryPoints, outfile: BUNDLE, bundle: true, format: "esm" });

    for (const [filter, sunSize, rival] of CASES) {
      const { page, close } = await open("host");
      const { theirs, ours, alike } = await page.evaluate(
        async (url, ...values) => (await import(url)).race(...values),
        `/${BUNDLE}`,
        { filter, "sun-size": sunSize },
        FULL_HD,
        3 * runs,
      );
      await close();
      if (alike < LEAST_LIKENESS) throw new Error(`three.js drew another picture with ${rival}.`);
      const holds = renderer !== "swiftshader" || theirs / ours >= REQUIRED;
      yield [`three.js, Lambert material, ${rival}`, "", duration(theirs)];
      yield [
        `Luz, \`filter=${filter}&sun-size=${sunSize}\``,
        `${REQUIRED}×`,
        judged(against(ours, theirs), holds),
      ];
    }
  },
};
