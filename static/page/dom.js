// Small helpers for finding and cloning the page's markup.

/** @typedef {HTMLElementTagNameMap["luz-player"]} Player */

/**
 * An element that the templates always write.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {ParentNode} within */
export const playerIn = (within) => /** @type {Player} */ (find("luz-player", within));

/** @param {ParentNode} within */
export const playersIn = (within) => /** @type {Player[]} */ (findAll("luz-player", within));

/**
 * Handles clicks on what matches `selector`, now or later.
 * @param {string} selector
 * @param {(target: HTMLElement, event: Event) => void} handle
 * @param {EventTarget} [within]
 */
export function onClick(selector, handle, within = document) {
  within.addEventListener("click", (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target instanceof HTMLElement) handle(target, event);
  });
}

/**
 * A copy of one of the messages in site/templates/messages.html.
 * @param {string} name
 * @param {string} [detail] Text for its slot.
 */
export function message(name, detail) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#message-${name}`));
  const copy = document.importNode(template.content, true);
  if (detail) find("[data-slot]", copy).textContent = detail;
  return copy;
}

/**
 * Starts a player. Resolves to whether it runs; if not, it says why itself.
 * @param {Player} player
 */
export async function starts(player) {
  await customElements.whenDefined("luz-player");
  return player.ready.then(
    () => true,
    () => false,
  );
}
