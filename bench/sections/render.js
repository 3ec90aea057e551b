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
    /** @type {(count: number, size: string, out: string) => ReturnType<typeof run>} */
    async function render(count, size, out) {
      const folder = await mkdtemp(join(tmpdir(), "luz-bench-"));
      const words = [`--frames=100-${99 + count}`, `--size=${size}`, `--renderer=${renderer}`];
      return run([...words, `--out=${join(folder, out)}`]).finally(() =>
        rm(folder, { recursive: true }),
      );
    }
    yield ["1 × 640x360, PNG", duration((await render(1, "640x360", "frames")).time)];

    // The two take turns, so that a slow spell of the machine falls on both.
    const rounds = [];
    while (rounds.length < (isQuick ? 1 : 3)) {
      const { time, samples } = await render(many, "640x360", "frames");
      const { timings, close } = await open("host");
      const alone = await timings.sequence("prism", 100, many, { width: 640, height: 360 });
      await close();
      rounds.push({ time, samples, alone, ratio: time / alone });
    }
    const { time, samples, alone, ratio } = rounds.sort((a, b) => a.ratio - b.ratio)[
      rounds.length >> 1
    ];
    yield [`${many} × 640x360, PNG`, duration(time)];
    const figure = `${duration(alone)}: ${ratio.toFixed(2)}`;
    yield ["The same `frame()` calls alone: ratio", judged(figure, ratio <= 1.3)];
    const half = samples.length >> 1;
    const peaks = [samples.slice(0, half), samples.slice(half)].map((part) =>
      megabytes(Math.max(...part)),
    );
    yield ["Its peak memory with Chrome: first half, second half", peaks.join(", ")];

    const clip = await render(many / 20, "1920x1080", "clip.mp4");
    yield [`${many / 20} × 1920x1080, MP4`, duration(clip.time)];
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
