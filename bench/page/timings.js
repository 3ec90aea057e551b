// Runs in Chrome: times single pieces of work, ours and the alternatives'. All in milliseconds.

import { psnr } from "../psnr.js";
import { median } from "../statistics.js";

/** @typedef {import("../../types/luz.js").Settings} Settings */
/** @typedef {{width: number, height: number}} Size */

/**
 * The median of some runs, after one that compiles shaders and makes targets.
 * @param {number} runs
 * @param {(run: number) => unknown} work
 */
export async function time(runs, work) {
  await work(0);
  const times = [];
  for (let run = 1; run <= runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return median(times);
}

/**
 * The page's only player. Unless it is shown, it draws nothing but the frames asked of it.
 * @param {string} lesson
 * @param {Settings} settings
 */
export async function mount(lesson, settings, isShown = false) {
  const player = document.createElement("luz-player");
  player.setAttribute("lesson", lesson);
  if (!isShown) player.style.display = "none";
  document.body.replaceChildren(player);
  await player.ready;
  player.set(settings);
  return player;
}

/**
 * Each run is a frame earlier on the timeline, so that nothing drawn before can be reused.
 * @param {string} lesson
 * @param {Settings} settings
 * @param {Size & {labels?: boolean}} size
 * @param {number} runs
 */
export async function frame(lesson, settings, size, runs) {
  const player = await mount(lesson, settings);
  const start = Math.max(player.currentTime, runs / 30);
  return time(runs, (run) => {
    player.currentTime = start - run / 30;
    return player.frame(size);
  });
}

/**
 * The whole time of some frames in a row, as `luz render` asks for them.
 * @param {string} lesson
 * @param {number} first
 * @param {number} count
 * @param {Size} size
 */
export async function sequence(lesson, first, count, size) {
  const player = await mount(lesson, {});
  const start = performance.now();
  for (let frame = first; frame < first + count; frame++) {
    player.currentTime = frame / 30;
    await player.frame(size);
  }
  return performance.now() - start;
}

/** @param {string} lesson */
const modelsOf = (lesson) => (lesson === "film" ? ["physical"] : ["physical", "original"]);

/**
 * The middle of each chapter, in every model.
 * @param {string} lesson
 */
export async function chapters(lesson) {
  const found = [];
  for (const model of modelsOf(lesson)) {
    for (const { start, end, title } of (await mount(lesson, { model })).chapters) {
      found.push({ settings: { model, t: (start + end) / 2 }, title: title.en });
    }
  }
  return found;
}

/**
 * The plain prism's time for a frame, and how close our `original` comes to its picture.
 * @param {Size} size
 * @param {number} moment
 */
export async function plain(size, moment) {
  const baseline = await (await import("../plain-prism.js")).plainPrism();
  const player = await mount("prism", { model: "original", t: moment });
  baseline.draw(moment, 64, 36);
  const start = performance.now();
  const expected = baseline.draw(moment, size.width, size.height);
  const time = performance.now() - start;
  return { time, psnr: psnr((await player.frame(size)).data, expected.data) };
}

/**
 * What a student waits for: a new sample's readings, and the verdict on a result.
 * @param {string} lesson
 */
export async function lab(lesson) {
  const player = await mount(lesson, {});
  // One alone is too quick for the clock.
  const samples = Array.from({ length: 200 }, (_, index) => 1 + 49 * index);
  const tryEach = () =>
    samples.map((sample) => {
      player.set({ sample });
      return [player.readings, player.check(1.5)];
    });
  return (await time(3, tryEach)) / samples.length;
}

/**
 * The mean time of `probe()` over a grid of points.
 * @param {string} lesson
 */
export async function probe(lesson) {
  const player = await mount(lesson, {});
  const side = 15;
  const sweep = () => {
    for (let point = 0; point < side * side; point++) {
      player.probe(((point % side) + 0.5) / side, (Math.floor(point / side) + 0.5) / side);
    }
  };
  return (await time(3, sweep)) / side ** 2;
}

/**
 * The time from each edit to its first picture.
 * @param {string} lesson
 * @param {import("../../types/luz.js").ShaderEdit[]} edits
 */
export async function recompile(lesson, edits) {
  const player = await mount(lesson, {}, true);
  const times = [];
  for (const edit of edits) {
    await player.edit(null);
    const start = performance.now();
    const [fault] = await player.edit(edit);
    if (fault) throw new Error(`${fault.path}:${fault.line}: ${fault.message}`);
    times.push(performance.now() - start);
  }
  return times;
}
