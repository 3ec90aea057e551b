// Writes the common module and the parts as text, with the exports and imports that join them.

import { exportOf, importOf, signatureOf, stateOf, stub } from "./linkage.js";
import { callsIn, namesIn, writeModule } from "./module-text.js";
import { arrangeForGzip } from "./order.js";
import { reachable } from "./reachable.js";

/**
 * The optimiser merges and renames functions, but moves no slot of the table and no data. So a
 * share's slots lead to its functions.
 * @param {import("./module-text.js").ModuleText} whole
 * @param {ReturnType<typeof import("./shares.js").share>} shares
 * @param {string[]} gates Functions that the common module calls, and that the extras hold.
 * @returns {{common: string, parts: [folder: string, text: string][], extras: string}}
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
  /**
   * @param {import("./shares.js").Share} share
   * @param {[slot: number, name: string][]} ownGates
   */
  function writePart({ slots, constants }, ownGates) {
    const entries = [...ownGates.map(([, name]) => name), ...inSlots(slots).filter(isOwn)];
    const next = (/** @type {string} */ name) => (isOwn(name) ? callees(name) : []);
    const used = [...reachable(entries, next)];
    const borrowed = [
      ...stateOf(declarations),
      ...used.filter((name) => !isOwn(name)).map((name) => signatureOf(whole, name)),
    ];
    const data = [...whole.data].filter(([address]) => covers(constants, address));
    borrowed.forEach((item) => lent.add(item));
    data.forEach(([address]) => movedBytes.add(address));
    const imports = borrowed.map(importOf);
    const own = [...whole.table].filter(([slot, name]) => slots.has(slot) && isOwn(name));
    const code = arrangeForGzip(codeOf(used.filter(isOwn)));
    return writeModule([...types, ...imports], code, [...own, ...ownGates], data);
  }
  /** @type {[string, string][]} */
  const parts = [...shares.parts].map(([folder, share]) => [folder, writePart(share, [])]);
  const extras = writePart(shares.extras, gateEntries);

  const exports = [...lent].map(exportOf);
  const stubs = gateEntries.map(([slot, name]) => stub(signatureOf(whole, name), slot));
  const code = [...arrangeForGzip(codeOf(common)), ...stubs];
  const table = [...whole.table].filter(([, name]) => !isOwn(name));
  /** @type {[number, number][]} Zeros cost gzip less than a gap between two segments does. */
  const data = [...whole.data].map(([address, byte]) => {
    const isMoved = movedBytes.has(address) && !covers(shares.common.constants, address);
    return [address, isMoved ? 0 : byte];
  });
  return { common: writeModule([...declarations, ...exports], code, table, data), parts, extras };
}

/** @type {(spans: {start: number, end: number}[], address: number) => boolean} */
const covers = (spans, address) =>
  spans.some(({ start, end }) => start <= address && address < end);
