// How a frame's time grows with its size, the prism's beams and the shadow map.

import { FULL_HD, LESSONS } from "../lab.js";
import { duration } from "../report.js";

const SIZES = [
  { width: 320, height: 180 },
  { width: 1080, height: 1350 },
  { width: 3840, height: 2160 },
];

/** @type {import("../lab.js").Section} */
export const scaling = {
  head: ["Frame"],
  async *measure({ open, isQuick }) {
    const { timings, close } = await open("host");
    /** @param {[string, Parameters<typeof timings.frame>[1], Parameters<typeof timings.frame>[2]][]} cases */
    async function timesOf(cases) {
      const times = [];
      for (const [lesson, settings, size] of cases) {
        times.push(duration(await timings.frame(lesson, settings, size, isQuick ? 1 : 3)));
      }
      return times.join(", ");
    }
    for (const lesson of LESSONS) {
      const label = `${lesson}: 320×180, 1080×1350, 4K`;
      yield [label, await timesOf(SIZES.map((size) => [lesson, {}, size]))];
    }
    yield [
      "prism, 1080p: 1, 44, 256 beams",
      await timesOf([1, 44, 256].map((beams) => ["prism", { beams }, FULL_HD])),
    ];
    yield [
      "shadows, 1080p: maps of 64, 512, 4096",
      await timesOf([64, 512, 4096].map((side) => ["shadows", { "map-size": side }, FULL_HD])),
    ];
    yield [
      "white `waves`, 1080p: 2, 32 slits",
      await timesOf(
        [2, 32].map((slits) => ["cd", { setup: "waves", source: "white", slits }, FULL_HD]),
      ),
    ];
    yield [
      "laser with labels: 320×180, 1080×1350, 4K",
      await timesOf(SIZES.map((size) => ["cd", { setup: "laser" }, { ...size, labels: true }])),
    ];
    await close();
  },
};
