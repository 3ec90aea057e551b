// What refers to what in a wasm file, from the relocations that the linker left in it. The format is
// that of Linking.md, in WebAssembly's tool-conventions.

import { blocksOf, sectionsOf } from "./binary.js";

const SECTION = { elements: 9, code: 10, data: 11 };
const SYMBOL_TABLE = 8;
const SYMBOL = { function: 0, data: 1, section: 3 };
const FLAG = { undefined: 0x10, explicitName: 0x40 };
/** Types of relocation: a function's slot in the table, an address in memory, and a type's index. */
const RELOCATION = { slots: [1, 2], addresses: [3, 4, 5], type: 6 };

/**
 * @typedef {object} Item A function, or a piece of data.
 * @property {string} name As the compiler mangled it.
 * @property {Item[]} uses
 * @property {number[]} slots The places in the table of the functions that it points to.
 * @property {{start: number, end: number}} [constant] Where it lies in memory, if it never changes.
 */

/** @param {import("./binary.js").Reader} table */
function readSymbol(table) {
  const [kind, flags] = [table.number(), table.number()];
  const isDefined = !(flags & FLAG.undefined);
  if (kind === SYMBOL.data) {
    const name = table.text();
    if (!isDefined) return { name };
    return {
      name,
      data: { segment: table.number(), offset: table.number(), size: table.number() },
    };
  }
  const index = table.number();
  const hasName = kind !== SYMBOL.section && (isDefined || flags & FLAG.explicitName);
  return { name: hasName ? table.text() : "", index: kind === SYMBOL.function ? index : undefined };
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {{items: Item[], exported: Item[]}}
 */
export function readItems(bytes) {
  const section = sectionsOf(bytes);
  const module = new WebAssembly.Module(bytes);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
  const [code, data, elements] = [SECTION.code, SECTION.data, SECTION.elements].map(section);
  const bodies = code.list(() => code.span());
  const segments = data.list(() => (data.number(), { address: data.offset(), ...data.span() }));
  const [{ firstSlot, table }] = elements.list(() => {
    elements.number();
    return { firstSlot: elements.offset(), table: elements.list(() => elements.number()) };
  });

  const linking = section("linking");
  linking.number();
  const symbolTable = blocksOf(linking)(SYMBOL_TABLE);
  const symbols = symbolTable.list(() => readSymbol(symbolTable));

  /** @type {Record<string, {item: Item, start: number, end: number}[]>} */
  const placed = { CODE: [], DATA: [] };
  const items = symbols.map(({ name, index = -1, data }) => {
    /** @type {Item} */
    const item = { name, uses: [], slots: [] };
    const body = bodies[index - imported.length];
    if (body) placed.CODE.push({ item, ...body });
    const segment = data && segments[data.segment];
    if (!data || !segment) return item;
    const from = (/** @type {number} */ base) => ({
      start: base + data.offset,
      end: base + data.offset + data.size,
    });
    placed.DATA.push({ item, ...from(segment.start) });
    // The linker puts the read-only segment first.
    if (data.segment === 0) item.constant = from(segment.address);
    return item;
  });

  for (const [name, places] of Object.entries(placed)) {
    const relocations = section(`reloc.${name}`);
    relocations.number();
    relocations.list(() => {
      const [type, at, target] = [0, 1, 2].map(() => relocations.number());
      if (RELOCATION.addresses.includes(type)) relocations.number();
      if (type === RELOCATION.type) return;
      for (const { item } of places.filter(({ start, end }) => start <= at && at < end)) {
        item.uses.push(items[target]);
        if (!RELOCATION.slots.includes(type)) continue;
        item.slots.push(firstSlot + table.indexOf(symbols[target].index ?? -1));
      }
    });
  }
  const exports = new Set(WebAssembly.Module.exports(module).map(({ name }) => name));
  return { items, exported: items.filter(({ name }) => exports.has(name)) };
}
