// Decides whether a key is the player's or its host's. src/player/shortcuts.rs says what each does.

import { isPresenting, stopPresenting } from "./presenting.js";
import { widgetOf } from "./skin.js";

/**
 * @param {import("./driver.js").Driver} driver
 * @param {import("./skin.js").Skin} skin
 */
export function listenToKeys(driver, skin) {
  const { frame } = skin;
  let isClicking = false;
  /** The focus is where a click left it. */
  let followsClick = false;
  frame.addEventListener("mousedown", () => {
    isClicking = followsClick = true;
    setTimeout(() => (isClicking = false));
  });
  frame.addEventListener("focusin", ({ target }) => {
    if (target !== frame) followsClick = isClicking;
  });

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {boolean} Whether the player, or one of its controls, has used the key.
   */
  function act(event, target) {
    const { key, shiftKey } = event;
    const widget = widgetOf(target);
    const outcome = driver.use(
      (player, { shadow }) => shadow.key(player, widget, key, shiftKey, followsClick) ?? "native",
    );
    if (outcome === true) event.preventDefault();
    return !!outcome;
  }

  frame.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && !driver.player) stopPresenting(skin);
    const isModal = isPresenting(skin) || skin.get("help").matches("[open]");
    if (isModal || !followsClick || target.matches("[type=text]")) {
      if (act(event, target) || isModal) event.stopPropagation();
      return;
    }
    // A click must not cost a slide deck its keys. So the host hears this one first, and the
    // player acts only if the host has let it pass.
    const actLast = (/** @type {KeyboardEvent} */ arrived) => {
      if (arrived === event && !event.defaultPrevented) act(event, target);
    };
    frame.ownerDocument.defaultView?.addEventListener("keydown", actLast, { once: true });
  });
}
