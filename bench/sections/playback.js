// Each lesson's own page in a 1366×768 window: playing, dragging, coming to rest and resting.

import { setTimeout as sleep } from "node:timers/promises";
import { LESSONS } from "../lab.js";
import { duration, judged } from "../report.js";
import { median } from "../statistics.js";

/** @param {{fps: number, width: number}} rate */
const show = ({ fps, width }) =>
  judged(`${Math.floor(fps)} fps at ${Math.round(width)} px`, fps >= 24 && width >= 580);

/** @param {{fps: number, width: number}[]} rates */
const slowestOf = (rates) => rates.toSorted((a, b) => a.fps - b.fps)[0];

/** @type {import("../lab.js").Section} */
export const playback = {
  head: ["Work"],
  async *measure({ open, isQuick }) {
    const ms = isQuick ? 600 : 1000;
    const rests = [];
    const idle = { draws: 0, animationFrames: 0 };
    for (const lesson of LESSONS) {
      const tab = await open(`${lesson}/`, { isMetered: true });
      const { motion } = tab;
      await motion.rest();
      const opening = await motion.currentTime();

      const rates = await motion.playChapters(ms);
      rests.push(await motion.rest());
      if (isQuick) console.error(rates.map((rate) => `${rate.title}: ${show(rate)}`).join("\n"));
      const usual = {
        fps: median(rates.map(({ fps }) => fps)),
        width: median(rates.map(({ width }) => width)),
      };
      const narrowest = Math.min(...rates.map(({ width }) => width));
      yield [`${lesson}: median chapter`, show(usual)];
      yield [`${lesson}: worst of all chapters`, show({ ...slowestOf(rates), width: narrowest })];

      const drags = [];
      for (const selector of ["#timeline", "#picture"]) {
        await motion.reset(opening);
        drags.push(await drag(tab, selector, 2 * ms));
        rests.push(await motion.rest());
      }
      yield [`${lesson}: dragging timeline or picture`, show(slowestOf(drags))];

      const { draws, animationFrames } = await motion.workWhileIdle(ms);
      idle.draws += draws;
      idle.animationFrames += animationFrames;
      await tab.close();
    }
    const [{ time, width }] = rests.toSorted((a, b) => b.time - a.time);
    yield ["Slowest return to full quality", `${duration(time)} to ${width} px`];
    yield ["Draws and animation frames at rest", String(idle.draws + idle.animationFrames)];
  },
};

/**
 * Sweeps the mouse to and fro across part of the stage, a little faster than the screen refreshes.
 * @param {Awaited<ReturnType<import("../lab.js").Lab["open"]>>} tab
 * @param {string} selector
 * @param {number} ms
 */
async function drag({ page, motion }, selector, ms) {
  const box = await page.$eval(
    "luz-player",
    (player, selector) =>
      player.shadowRoot?.querySelector(selector)?.getBoundingClientRect().toJSON(),
    selector,
  );
  const moveTo = (/** @type {number} */ phase) =>
    page.mouse.move(box.x + box.width * (0.5 + 0.3 * Math.sin(phase)), box.y + box.height / 2);
  await moveTo(0);
  await page.mouse.down();
  const since = await motion.now();
  // A real mouse does not wait for the page, so neither do these.
  const moves = [];
  for (const start = performance.now(); performance.now() - start < ms; await sleep(12)) {
    moves.push(moveTo((2 * Math.PI * (performance.now() - start)) / ms));
  }
  await Promise.all(moves);
  const rate = await motion.rateSince(since);
  await page.mouse.up();
  return rate;
}
