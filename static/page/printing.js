// Readies the lesson or its worksheet for paper.

import { find, findAll, onClick, playersIn, starts } from "./dom.js";
import { showAll } from "./stage-first.js";
import { closeWorksheet, openWorksheet } from "./worksheet.js";

const root = document.documentElement;

export function offerPrinting() {
  onClick('[data-print="lesson"]', () => printOnceStarted(find("main")));
  onClick('[data-print="worksheet"]', () => printOnceStarted(openWorksheet()));
  onClick("#print-worksheet", () => print());
  onClick("#close-worksheet", closeWorksheet);

  // This is heard before the players hear it, so they draw their labels for the paper's widths.
  addEventListener("beforeprint", () => {
    showAll();
    const players = findAll("luz-player:not([paper])");
    const folded = findAll(".question details:not([open])");
    const setOnPaper = (/** @type {boolean} */ isOnPaper) => {
      root.classList.toggle("on-paper", isOnPaper);
      for (const player of players) player.toggleAttribute("paper", isOnPaper);
      for (const answer of folded) answer.toggleAttribute("open", isOnPaper);
    };
    setOnPaper(true);
    addEventListener("afterprint", () => setOnPaper(false), { once: true });
  });
}

/**
 * Printing waits for nothing, so the figures must have what they need before it.
 * @param {HTMLElement} within
 */
async function printOnceStarted(within) {
  await Promise.all(playersIn(within).map(starts));
  print();
}
