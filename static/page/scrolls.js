// Lets the keyboard reach a listing or an equation, but only while it needs scrolling.

import { findAll } from "./dom.js";

export function focusWhatScrolls() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  const measure = () => {
    observer.disconnect();
    for (const box of findAll(".scrolls")) observer.observe(box);
  };
  measure();
  // A new font changes the width of what is in a box, and not that of the box.
  document.fonts.addEventListener("loadingdone", measure);
}
