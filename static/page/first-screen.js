// Tells the styles how much stands above the stage, so that its timeline fits the first screen.

import { find } from "./dom.js";

export function fitFirstScreen() {
  const stage = find("#stage");
  const observer = new ResizeObserver(() => {
    if (stage.offsetTop > 0) stage.style.setProperty("--above", `${stage.offsetTop}px`);
  });
  observer.observe(find(".lesson-head"));
}
