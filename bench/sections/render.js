// `luz render` from start to exit, for short and long runs.

import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { residentBytes } from "../processes.js";
import { duration, judged, megabytes } from "../report.js";

/** @type {import("../lab.js").Section} */
export const render = {
  head: ["`luz render prism`"],
  async *measure({ renderer, isQuick, open }) {
    const many = isQuick ? 100 : 1000;
    /** @type {[count: number, size: string, out: string][]} */
    const cases = [
      [1, "640x360", "PNG"],
      [many, "640x360", "PNG"],
      [many / 20, "1920x1080", "MP4"],
    ];
    for (const [count, size, kind] of cases) {
      const folder = await mkdtemp(join(tmpdir(), "luz-bench-"));
      const out = join(folder, kind === "MP4" ? "clip.mp4" : "frames");
      const words = [
        "--frames",
        `100-${99 + count}`,
        "--size",
        size,
        "--out",
        out,
        "--renderer",
        renderer,
      ];
      const { time, samples } = await run(words).finally(() => rm(folder, { recursive: true }));
      yield [`${count} × ${size}, ${kind}`, duration(time)];
      if (count !== many) continue;
      const { timings, close } = await open("host");
      const alone = await timings.sequence("prism", 100, count, { width: 640, height: 360 });
      await close();
      const ratio = `${duration(alone)}: ${(time / alone).toFixed(2)}`;
      yield ["The same `frame()` calls alone: ratio", judged(ratio, time <= 1.3 * alone)];
      const half = samples.length >> 1;
      const peaks = [samples.slice(0, half), samples.slice(half)].map((part) =>
        megabytes(Math.max(...part)),
      );
      yield ["Its peak memory with Chrome: first half, second half", peaks.join(", ")];
    }
  },
};

/** @param {string[]} words */
async function run(words) {
  const start = performance.now();
  const luz = spawn(process.execPath, ["cli/luz.js", "render", "prism", "--quiet", ...words], {
    stdio: "inherit",
  });
  let time = 0;
  luz.on("exit", () => (time = performance.now() - start));
  const samples = [];
  while (!time) {
    // Asking costs a little of the processor that we are timing, so it is done seldom.
    await sleep(2000);
    if (!time) samples.push(await residentBytes(luz.pid));
  }
  if (luz.exitCode !== 0) throw new Error(`luz render ${words.join(" ")} failed`);
  return { time, samples };
}
