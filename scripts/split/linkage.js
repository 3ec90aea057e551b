// The text by which a part borrows from the common module, and by which that calls a part.

import { namesIn } from "./module-text.js";

/** An item's kind and name, as in `(func $a`. */
const HEAD = /^\((\w+) \$([^\s()]+)/;

/** @param {string} item */
function linkName(item) {
  const [, kind, name] = item.match(HEAD) ?? [];
  return kind === "func" ? name : `${kind} ${name}`;
}

/** @param {string} item As `stateOf` or `signatureOf` gives it. */
export const importOf = (item) => `(import "primary" "${linkName(item)}" ${item})`;

/** @param {string} item */
export const exportOf = (item) => `(export "${linkName(item)}" ${item.match(HEAD)?.[0]}))`;

/**
 * The memory, the tables and the variables, as an import describes them.
 * @param {string[]} declarations
 */
export const stateOf = (declarations) =>
  declarations
    .filter((item) => /^ \((memory|table|global \S+ \(mut) /.test(item))
    .map((item) => item.trim().replace(/ \(i32\.const \d+\)/, ""));

/**
 * @param {import("./module-text.js").ModuleText} module
 * @param {string} name Of a function, its own or imported.
 */
export function signatureOf({ functions, declarations }, name) {
  const item =
    functions.get(name) ??
    declarations.find((it) => namesIn(it)[0] === name && it.startsWith(" (import "));
  const type = item?.split("\n", 1)[0].match(/ \((?:param|result) [^)]*\)/g) ?? [];
  return `(func $${name}${type.join("")})`;
}

/**
 * A function that hands its arguments on to whatever a part has put in this slot.
 * @param {string} signature
 * @param {number} slot
 */
export function stub(signature, slot) {
  const type = signature.slice(0, -1).replace(HEAD, "");
  const values = namesIn(type).map((name) => `(local.get $${name})`);
  const call = `(call_indirect $0 ${type.replace(/\$\S+/g, "")} ${values.join("")} (i32.const ${slot}))`;
  return `${signature.slice(0, -1)} ${call})`;
}
