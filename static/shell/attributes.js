// The element's attributes, as far as the shell must read them before the wasm arrives.

/**
 * React 18 writes a flag that is off as "false".
 * @param {Element} element
 * @param {string} flag
 */
export const isOn = (element, flag) =>
  element.hasAttribute(flag) && element.getAttribute(flag)?.trim().toLowerCase() !== "false";

/** @param {Element} element */
export const lessonOf = (element) => element.getAttribute("lesson")?.trim().toLowerCase() ?? "";

/**
 * The element, and the host of each shadow root round it.
 * @param {Element} element
 * @returns {Element[]}
 */
export function hosts(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hosts(root.host)] : [element];
}

/**
 * @param {Element} element
 * @returns {import("./failure.js").Lang}
 */
export function langOf(element) {
  if (isOn(element, "bilingual")) return "both";
  const holders = hosts(element).map((inner) => inner.closest("[lang]"));
  const holder = holders.find(Boolean) ?? document.documentElement;
  return /^\s*es\b/i.test(holder.getAttribute("lang") ?? "") ? "es" : "en";
}

/**
 * A call that gives a player the language and the attributes as they are now, whenever it runs.
 * @param {Element} element
 * @param {MutationRecord[]} records Writing an attribute again counts, even with the same value.
 * @returns {(player: import("luz:engine").Player) => void}
 */
export function handOver(element, records) {
  const names = element.getAttributeNames();
  const values = names.map((name) => element.getAttribute(name));
  const touched = records.map((record) => record.attributeName);
  return (player) => {
    tellLanguage(element, player);
    player.set_attributes(names, values, touched);
  };
}

/**
 * In both languages, the browser's own decides how numbers are written for a spreadsheet.
 * @param {Element} element
 * @param {import("luz:engine").Player} player
 */
export function tellLanguage(element, player) {
  writesDecimalComma ??= (0.5).toLocaleString().includes(",");
  player.set_language(langOf(element), writesDecimalComma);
}

/** @type {boolean | undefined} */
let writesDecimalComma;
