// Full screen, which is also the presenting mode.

/** @typedef {import("./skin.js").Skin} Skin */

/** @type {WeakMap<Skin, AbortController>} Aborting it ends that player's presentation. */
const presentations = new WeakMap();

/** @param {Skin} skin */
export const isPresenting = (skin) => presentations.has(skin);

/** @param {Skin} skin */
export const stopPresenting = (skin) => presentations.get(skin)?.abort();

/**
 * @param {Skin} skin
 * @param {() => void} onChange
 */
export async function togglePresenting(skin, onChange) {
  const { frame, host } = skin;
  if (isPresenting(skin)) {
    if (host.matches(":fullscreen")) await host.ownerDocument.exitFullscreen();
    return stopPresenting(skin);
  }
  begin(skin, onChange);
  if (!isPresenting(skin)) return;
  if (host.ownerDocument.fullscreenEnabled) await host.requestFullscreen().catch(() => {});
  if (host.matches(":fullscreen")) return;
  // Phones and iframes may refuse. The player then covers the window instead.
  await skin.keepInSight(frame);
  if (!isPresenting(skin)) return void (frame.style.cssText = "");
  frame.popover = "manual";
  frame.showPopover?.();
  frame.focus({ preventScroll: true });
}

/**
 * @param {Skin} skin
 * @param {() => void} onChange
 */
function begin(skin, onChange) {
  const { frame, host } = skin;
  const page = host.ownerDocument;
  const opener = /** @type {HTMLElement} */ (skin.root.activeElement ?? page.activeElement);
  const presentation = new AbortController();
  const { signal } = presentation;
  presentations.set(skin, presentation);
  // Holds the element's place, so that the page behind it does not move.
  skin.get("place").style.height = `${host.offsetHeight}px`;
  frame.classList.add("presenting");
  frame.focus({ preventScroll: true });

  const leaveWithFullScreen = () => host.matches(":fullscreen") || presentation.abort();
  host.addEventListener("fullscreenchange", leaveWithFullScreen, { signal });
  // Whatever takes the focus behind the player, the clicker must not drive it.
  const catchStrayKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.composedPath().includes(host)) return;
    event.stopPropagation();
    frame.focus({ preventScroll: true });
    if (!frame.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  };
  page.addEventListener("keydown", catchStrayKey, { capture: true, signal });

  signal.addEventListener("abort", () => {
    presentations.delete(skin);
    if (host.matches(":fullscreen")) page.exitFullscreen().catch(() => {});
    frame.style.cssText = "";
    frame.classList.remove("presenting");
    frame.popover = null;
    skin.get("place").style.height = "";
    frame.focus({ preventScroll: true });
    if (opener !== page.body) opener?.focus({ preventScroll: true });
    onChange();
  });
  onChange();
}
