// Writes the common module and the parts as text, with the exports and imports that join them.

import { callsIn, namesIn, writeModule } from "./module-text.js";
import { bySimilarity } from "./order.js";
import { reachable } from "./reachable.js";

/** @typedef {import("./module-text.js").ModuleText} ModuleText */

/**
 * The optimiser merges and renames functions, but moves no slot of the table and no data. So a
 * share's slots lead to its functions.
 * @param {ModuleText} whole
 * @param {ReturnType<typeof import("./shares.js").share>} shares
 * @param {string[]} gates Functions that the common module calls, and that every part holds.
 * @returns {{common: string, parts: [folder: string, text: string][]}}
 */
export function writeModules(whole, shares, gates) {
  /** @type {(names: Iterable<string>) => string[]} */
  const codeOf = (names) => [...names].flatMap((name) => whole.functions.get(name) ?? []);
  /** @type {(slots: Set<number>) => string[]} */
  const inSlots = (slots) => [...slots].flatMap((slot) => whole.table.get(slot) ?? []);
  const callees = (/** @type {string} */ name) => codeOf([name]).flatMap(callsIn);

  const exported = whole.declarations.filter((item) => /^ \((export|start) /.test(item));
  const entries = [...namesIn(exported.join()), ...inSlots(shares.common.slots)];
  const common = reachable(entries, (name) => callees(name).filter((it) => !gates.includes(it)));
  // What the module imports from JavaScript stays with it.
  const isOwn = (/** @type {string} */ name) => whole.functions.has(name) && !common.has(name);

  const firstGate = Math.max(...whole.table.keys()) + 1;
  /** @type {[number, string][]} */
  const gateEntries = gates.map((name, index) => [firstGate + index, name]);
  const declarations = whole.declarations.map((item) =>
    item.replace(/^ \(table \$0 \d+ \d+/, ` (table $0 ${firstGate + gates.length}`),
  );
  const types = declarations.filter((item) => item.startsWith(" (type "));

  /** @type {Set<string>} */
  const lent = new Set();
  /** @type {Set<number>} */
  const movedBytes = new Set();
  /** @type {[string, string][]} */
  const parts = [...shares.parts].map(([folder, { slots, constants }]) => {
    const next = (/** @type {string} */ name) => (isOwn(name) ? callees(name) : []);
    const used = [...reachable([...gates, ...inSlots(slots).filter(isOwn)], next)];
    const borrowed = [
      ...stateOf(declarations),
      ...used.filter((name) => !isOwn(name)).map((name) => signatureOf(whole, name)),
    ];
    const data = [...whole.data].filter(([address]) => covers(constants, address));
    borrowed.forEach((item) => lent.add(item));
    data.forEach(([address]) => movedBytes.add(address));
    const imports = borrowed.map((item) => `(import "primary" "${linkName(item)}" ${item})`);
    const own = [...whole.table].filter(([slot, name]) => slots.has(slot) && isOwn(name));
    const code = bySimilarity(codeOf(used.filter(isOwn)));
    return [folder, writeModule([...types, ...imports], code, [...own, ...gateEntries], data)];
  });

  const exports = [...lent].map((item) => `(export "${linkName(item)}" ${item.match(HEAD)?.[0]}))`);
  const stubs = gateEntries.map(([slot, name]) => stub(signatureOf(whole, name), slot));
  const code = [...bySimilarity(codeOf(common)), ...stubs];
  const table = [...whole.table].filter(([, name]) => !isOwn(name));
  /** @type {[number, number][]} Zeros cost gzip less than a gap between two segments does. */
  const data = [...whole.data].map(([address, byte]) => {
    const isMoved = movedBytes.has(address) && !covers(shares.common.constants, address);
    return [address, isMoved ? 0 : byte];
  });
  return { common: writeModule([...declarations, ...exports], code, table, data), parts };
}

/** An item's kind and name, as in `(func $a`. */
const HEAD = /^\((\w+) \$([^\s()]+)/;

/** @param {string} item */
function linkName(item) {
  const [, kind, name] = item.match(HEAD) ?? [];
  return kind === "func" ? name : `${kind} ${name}`;
}

/** @type {(spans: {start: number, end: number}[], address: number) => boolean} */
const covers = (spans, address) =>
  spans.some(({ start, end }) => start <= address && address < end);

/**
 * The memory, the tables and the variables, as an import describes them.
 * @param {string[]} declarations
 */
const stateOf = (declarations) =>
  declarations
    .filter((item) => /^ \((memory|table|global \S+ \(mut) /.test(item))
    .map((item) => item.trim().replace(/ \(i32\.const \d+\)/, ""));

/**
 * @param {ModuleText} module
 * @param {string} name Of a function, its own or imported.
 */
function signatureOf({ functions, declarations }, name) {
  const start = `(func $${name}`;
  const item =
    functions.get(name) ?? declarations.find((it) => namesIn(it)[0] === name && it.includes(start));
  return `${start}${
    item
      ?.split("\n", 1)[0]
      .match(/ \((?:param|result) [^)]*\)/g)
      ?.join("") ?? ""
  })`;
}

/**
 * A function that hands its arguments on to whatever a part has put in this slot.
 * @param {string} signature
 * @param {number} slot
 */
function stub(signature, slot) {
  const type = signature.slice(0, -1).replace(HEAD, "");
  const values = namesIn(type).map((name) => `(local.get $${name})`);
  const call = `(call_indirect $0 ${type.replace(/\$\S+/g, "")} ${values.join("")} (i32.const ${slot}))`;
  return `${signature.slice(0, -1)} ${call})`;
}
