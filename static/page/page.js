// Brings a generated page to life. It runs before luz.js, so players start in their final state.

import { followInAddress } from "./address.js";
import { arrivalQuery } from "./arrival.js";
import { offerCopies } from "./copy.js";
import { offerCues } from "./cues.js";
import { playerIn } from "./dom.js";
import { offerExcerpts } from "./excerpts.js";
import { fitFirstScreen } from "./first-screen.js";
import { talkToParent } from "./iframe.js";
import { offerLanguages } from "./language.js";
import { offerMenu } from "./menu.js";
import { offerPrinting } from "./printing.js";
import { focusWhatScrolls } from "./scrolls.js";
import { putFirst } from "./stage-first.js";
import { offerToolbar } from "./toolbar.js";

const { embed } = document.documentElement.dataset;
const stage = document.querySelector("#stage") ? playerIn(document) : undefined;

offerLanguages();
offerMenu();
offerCopies();
focusWhatScrolls();
followInAddress(stage);

if (stage) {
  if (arrivalQuery) stage.query = arrivalQuery;
  if (embed && parent !== window) talkToParent(stage);
  if (embed === "player") {
    stage.toggleAttribute("fill", true);
  } else {
    fitFirstScreen();
    putFirst(stage);
    customElements.whenDefined("luz-player").then(() => offerToolbar(stage));
    offerPrinting();
    offerCues();
    offerExcerpts(stage.getAttribute("lesson") ?? "");
  }
}
