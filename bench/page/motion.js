// Runs in Chrome, beside the meter: follows what a page draws while it loads, moves and rests.

import { median } from "../statistics.js";

/** @type {import("./meter.js").Meter} */
const meter = Reflect.get(window, "meter");

/** A page that has drawn nothing for this long is at rest. */
const REST_MS = 700;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const stage = () => document.getElementsByTagName("luz-player")[0];

export const now = () => performance.now();

/**
 * Waits for rest. Gives the time from `since` to the last frame, that frame's width, and the
 * longest that the page's own thread was held meanwhile.
 */
export async function rest(since = now()) {
  let longestBlock = 0;
  const last = () => meter.frames.at(-1) ?? { at: Infinity, width: 0 };
  do {
    const before = now();
    await sleep(10);
    longestBlock = Math.max(longestBlock, now() - before - 10);
    if (now() - since > 60_000) throw new Error("The page did not come to rest in a minute.");
  } while (now() - Math.max(since, last().at) < REST_MS);
  return { time: Math.max(last().at - since, 0), width: last().width, longestBlock };
}

/** @param {number} since */
export function rateSince(since) {
  meter.finish?.();
  const frames = meter.frames.filter(({ at }) => at >= since);
  const width = frames.length ? median(frames.map((frame) => frame.width)) : 0;
  return { fps: (1000 * frames.length) / (now() - since), width };
}

/**
 * Plays a stretch from the middle of each chapter, leaving out a first moment to adapt.
 * @param {number} ms
 */
export async function playChapters(ms) {
  const rates = [];
  for (const { start, end, title } of stage().chapters) {
    stage().currentTime = (start + end) / 2 - 1;
    await stage().play();
    await sleep(400);
    const since = now();
    await sleep(ms);
    rates.push({ title: title.en, ...rateSince(since) });
  }
  stage().pause();
  return rates;
}

/** @param {import("../../types/luz.js").Settings} settings */
export function setAndRest(settings) {
  stage().set(settings);
  return rest();
}

export function reset(/** @type {number} */ t) {
  stage().reset();
  return setAndRest({ t });
}

export const currentTime = () => stage().currentTime;

/** @param {number} ms */
export async function workWhileIdle(ms) {
  const before = { ...meter };
  await sleep(ms);
  return {
    draws: meter.draws - before.draws,
    animationFrames: meter.animationFrames - before.animationFrames,
  };
}

/**
 * Fills the window with players, each with a picture of its own, and times them to rest.
 * @param {string[]} lessons
 * @param {number} count
 */
export function crowd(lessons, count) {
  const players = Array.from({ length: count }, (_, index) => {
    const player = document.createElement("luz-player");
    player.setAttribute("lesson", lessons[index % lessons.length]);
    player.setAttribute("t", String(index * 0.5));
    player.setAttribute("controls", "none");
    player.style.cssText = "float: left; width: 160px";
    return player;
  });
  document.body.replaceChildren(...players);
  return rest();
}

/**
 * Draws frames at ever new times and sizes, and replaces the player now and then.
 * @param {string[]} lessons
 * @param {number} frames
 */
export async function churn(lessons, frames) {
  const { mount } = await import("./timings.js");
  for (let round = 0; round < frames / 20; round++) {
    const player = await mount(lessons[round % lessons.length], {});
    for (let frame = 0; frame < 20; frame++) {
      player.currentTime = ((frame + Math.random()) / 20) * player.duration;
      await player.frame({ width: 96 + Math.floor(64 * Math.random()), height: 72 });
    }
  }
  return { wasmBytes: meter.memory?.buffer.byteLength ?? NaN, glObjects: meter.glObjects };
}
