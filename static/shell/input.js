// Forwards clicks, values and pointers in a shadow root to Rust.

import { beingTyped } from "./patch.js";
import { isPresenting } from "./presenting.js";
import { widgetOf } from "./skin.js";

/**
 * @param {import("./driver.js").Driver} driver
 * @param {import("./skin.js").Skin} skin
 */
export function listenToControls(driver, skin) {
  const { frame } = skin;
  // The browser moves a slider under a finger that is only scrolling, so Rust follows fingers itself.
  let isFingerDown = false;
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    frame.addEventListener(type, ({ touches }) => (isFingerDown = touches.length > 0), {
      passive: true,
    });
  }

  frame.addEventListener("click", ({ target }) => {
    const widget = widgetOf(target);
    if (widget !== undefined) driver.use((player, { shadow }) => shadow.click(player, widget));
  });
  for (const type of ["input", "change"]) {
    frame.addEventListener(type, (event) => {
      // A control's own events would reach the host looking like the player's.
      event.stopPropagation();
      const input = /** @type {HTMLInputElement} */ (event.target);
      const widget = widgetOf(input);
      if (input.type === "text") beingTyped[type === "input" ? "add" : "delete"](input);
      const value = input.type === "checkbox" && !input.checked ? "off" : input.value;
      const counts = widget !== undefined && !(input.type === "range" && isFingerDown);
      driver.use(
        (player, { shadow }) => counts && shadow.input(player, widget, value, type === "change"),
      );
    });
  }
  // What is typed replaces what was there, such as "Auto".
  frame.addEventListener("focusin", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.type === "text") input.select();
  });
  frame.addEventListener("focusout", ({ target }) => beingTyped.delete(target ?? frame));
  skin.get("help").addEventListener("close", () => driver.use((player) => player.close_help()));
  skin.get("retry").addEventListener("click", () => driver.retry());
}

/**
 * @param {import("./driver.js").Driver} driver
 * @param {import("./skin.js").Skin} skin
 */
export function listenToPointers(driver, skin) {
  const { frame } = skin;
  const picture = skin.get("picture");
  /** @type {AbortController | undefined} Ends the listeners of the press that is under way. */
  let press;
  let holdsHandle = false;

  frame.addEventListener("pointerdown", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("#picture, [type=range]");
    const widget = widgetOf(pressed);
    if (!pressed || widget === undefined || !event.isPrimary || event.button) return;
    if (pressed === picture && event.isTrusted) picture.setPointerCapture(event.pointerId);
    const { width, height } = pressed.getBoundingClientRect();
    const [x, y] = pointIn(pressed, event);
    const isTouch = ["touch", "pen"].includes(event.pointerType);
    holdsHandle = !!driver.use((player, { shadow }) =>
      shadow.press(player, widget, Float32Array.of(x, y, width, height), isTouch),
    );

    // The window hears the end of it, even if the control has gone by then.
    press?.abort();
    press = new AbortController();
    const options = { capture: true, signal: press.signal };
    /** @param {PointerEvent} next */
    const follow = (next) => {
      if (next.isTrusted && next.pointerId !== event.pointerId) return;
      if (next.type === "pointermove") {
        return driver.use((player, { shadow }) => shadow.point(player, ...pointIn(pressed, next)));
      }
      press?.abort();
      [press, holdsHandle] = [undefined, false];
      driver.use((player, { shadow }) => shadow.release(player, next.type === "pointercancel"));
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      frame.ownerDocument.defaultView?.addEventListener(type, follow, options);
    }
  });
  picture.addEventListener("pointermove", (event) => {
    const isHovering = !press && event.isPrimary && event.pointerType !== "touch";
    if (isHovering)
      driver.use((player, { shadow }) => shadow.point(player, ...pointIn(picture, event)));
  });
  // A touch on a handle drags it in any direction, so the page must not scroll.
  picture.addEventListener("touchstart", (event) => holdsHandle && event.preventDefault(), {
    passive: false,
  });
  // A slide deck would take these for a swipe to its next slide.
  for (const type of ["pointermove", "touchmove", "wheel"]) {
    const keepFromHost = (/** @type {Event} */ event) => {
      if (press || isPresenting(skin)) event.stopPropagation();
    };
    frame.addEventListener(type, keepFromHost, { passive: true });
  }
}

/**
 * From 0 to 1 across an element. A ratio of rectangles holds under any scale or zoom.
 * @param {Element} element
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function pointIn(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(clientX - left) / (width || 1), (clientY - top) / (height || 1)];
}
