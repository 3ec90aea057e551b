// A 1080p frame of every lesson and chapter, against the plain evaluation of the prism's formulas.

import { FULL_HD, LESSONS } from "../lab.js";
import { against, duration, judged } from "../report.js";
import { median } from "../statistics.js";

/** Of the plain prism, in seconds: one for each round. */
const MOMENTS = [9, 7.3, 11.1, 4.4, 1.9];

/** @type {[lesson: string, settings: Record<string, string>, required: number][]} */
const CASES = [
  ["prism", { model: "original" }, 50],
  ["prism", { model: "physical" }, 50],
  ["cd", { model: "physical" }, 25],
  ["cd", { setup: "waves", source: "white" }, 25],
  ["shadows", { model: "physical" }, 25],
];

/** @type {import("../lab.js").Section} */
export const frames = {
  head: ["1080p frame", "Required"],
  async *measure({ open, isQuick, renderer }) {
    const { timings, close } = await open("host");
    // Everything takes a turn in each round, so that a slow spell of the machine falls on all.
    const rounds = [];
    for (const moment of MOMENTS.slice(0, isQuick ? 1 : undefined)) {
      const { time, psnr } = await timings.plain(FULL_HD, moment);
      const ours = [];
      for (const [lesson, settings] of CASES) {
        ours.push(await timings.frame(lesson, settings, FULL_HD, 3));
      }
      rounds.push({ time, psnr, ours });
    }
    const plain = median(rounds.map(({ time }) => time));
    const psnr = Math.min(...rounds.map(({ psnr }) => psnr));
    yield ["The plain prism", "", duration(plain)];
    yield ["Our `original` prism against it", "42 dB", judged(`${psnr.toFixed(1)} dB`, psnr >= 42)];

    /** @type {(time: number, required: number) => string} */
    const judgedAgainstPlain = (time, required) =>
      judged(against(time, plain), renderer !== "swiftshader" || plain / time >= required);
    for (const [index, [lesson, settings, required]] of CASES.entries()) {
      const time = median(rounds.map(({ ours }) => ours[index]));
      const label = `${lesson}, \`${new URLSearchParams(settings)}\``;
      yield [label, `${required}×`, judgedAgainstPlain(time, required)];
    }

    for (const lesson of LESSONS) {
      let slowest = { time: 0, title: "" };
      for (const { settings, title } of await timings.chapters(lesson)) {
        const time = await timings.frame(lesson, settings, FULL_HD, isQuick ? 1 : 3);
        if (time > slowest.time) slowest = { time, title };
      }
      const figure = judgedAgainstPlain(slowest.time, 25);
      yield [`${lesson}, its slowest chapter`, "25×", `${figure} (${slowest.title})`];
    }
    await close();
  },
};
