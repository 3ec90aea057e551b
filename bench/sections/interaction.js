// What a reader waits for: the probe, the traced view and a shader edit.

import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { LESSONS } from "../lab.js";
import { duration } from "../report.js";
import { median } from "../statistics.js";

/** @type {import("../lab.js").Section} */
export const interaction = {
  head: ["Work"],
  async *measure({ open }) {
    const host = await open("host", { isMetered: true });
    const probes = [await host.timings.probe("cd"), await host.timings.probe("shadows")];
    yield ["One `probe()`: CD, shadows", probes.map(duration).join(", ")];
    const labs = [await host.timings.lab("prism"), await host.timings.lab("cd")];
    yield ["A new sample and `check()`: prism, CD", labs.map(duration).join(", ")];
    const times = [];
    for (const lesson of LESSONS) {
      times.push(...(await host.timings.recompile(lesson, editsOf(lesson))));
    }
    const edits = [median(times), Math.max(...times)];
    yield ["An excerpt's `edit()`: median, slowest", edits.map(duration).join(", ")];
    await host.close();

    const { motion, close } = await open("shadows/", { isMetered: true });
    await motion.rest();
    const { time, longestBlock } = await motion.setAndRest({ show: "traced" });
    yield [
      "`show=traced`: until done, longest stall",
      [time, longestBlock].map(duration).join(", "),
    ];
    await close();
  },
};

/**
 * Each marked excerpt with a number nudged, so that no cache has seen it.
 * @param {string} lesson
 */
function editsOf(lesson) {
  const names = readdirSync(`shaders/${lesson}`, { recursive: true, encoding: "utf8" });
  return names.filter(extname).flatMap((file) => {
    const path = `shaders/${lesson}/${file}`;
    const source = readFileSync(path, "utf8");
    const excerpts = source.matchAll(/^ *\/\/ \[([\w-]+)\]\n[^]*?\/\/ \[\/\1\]/gm);
    return [...excerpts].map(({ 0: text, index }) => {
      const first = source.slice(0, index).split("\n").length;
      const code = text.replace(/\/\/.*/g, "").replace(/\d\.\d+/, "$&001");
      return { path, first, last: first + text.split("\n").length - 1, code };
    });
  });
}
