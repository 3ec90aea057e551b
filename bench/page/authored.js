// Runs in Chrome: an author's shader in a player, and on a bare canvas.

import { bareCanvas } from "../plain-prism.js";
import { median } from "../statistics.js";
import { mount } from "./timings.js";

/** @param {string} script The address of a site's `luz.js`. */
export async function load(script) {
  await import(script);
}

/**
 * The two take turns, and both read their pixels back.
 * @param {string} lesson
 * @param {string} code
 * @param {{width: number, height: number}} size
 * @param {number} runs
 */
export async function againstBareCanvas(lesson, code, size, runs) {
  const [bare, player] = [bareCanvas(code), await mount(lesson, {})];
  const rounds = [];
  for (let run = 0; run <= runs; run++) {
    player.currentTime = 9 + run / 30;
    const start = performance.now();
    bare.draw(player.currentTime, size.width, size.height);
    const middle = performance.now();
    await player.frame(size);
    rounds.push({ bare: middle - start, ours: performance.now() - middle });
  }
  const warm = rounds.slice(1);
  return { bare: median(warm.map(({ bare }) => bare)), ours: median(warm.map(({ ours }) => ours)) };
}

/**
 * The longest that the page can run no script while a new player starts, plays, comes to rest and
 * gives a frame.
 * @param {string} lesson
 * @param {{width: number, height: number}} size
 */
export async function longestStall(lesson, size) {
  let [longest, last] = [0, performance.now()];
  const watch = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 5);
  const twoSeconds = () => new Promise((resolve) => setTimeout(resolve, 2000));
  const player = await mount(lesson, { t: 8 }, true);
  await player.play();
  await twoSeconds();
  player.pause();
  await twoSeconds();
  await player.frame(size);
  clearInterval(watch);
  return longest;
}
