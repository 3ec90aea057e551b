// A module as `wasm-dis` writes it, taken apart into its functions, its table and its data.

const NAME = /\$([^\s()]+)/g;
/** Data, or entries of the table that Rust's pointers index. */
const SEGMENT = /^ \((elem|data) \S+ (?:\(table \$0\) )?\(i32\.const (\d+)\) (.*)\)\s*$/;
const CALL = /\((?:call|ref\.func) \$([^\s()]+)/g;

/**
 * @typedef {object} ModuleText
 * @property {string[]} declarations All that is not a function, an entry of the table or data.
 * @property {Map<string, string>} functions By name.
 * @property {Map<number, string>} table The function in each slot.
 * @property {Map<number, number>} data The byte at each address.
 */

/** @type {(code: string, pattern?: RegExp) => string[]} */
export const namesIn = (code, pattern = NAME) => [...code.matchAll(pattern)].map(([, it]) => it);

/** @param {string} code */
export const callsIn = (code) => namesIn(code, CALL);

/** @param {string} text */
const itemsOf = (text) =>
  text
    .trimEnd()
    .slice(0, -1)
    .split(/\n(?= \()/)
    .slice(1);

/**
 * @param {string} text Its functions have short names, with no quotes.
 * @returns {ModuleText}
 */
export function readModule(text) {
  /** @type {ModuleText} */
  const module = { declarations: [], functions: new Map(), table: new Map(), data: new Map() };
  for (const item of itemsOf(text)) {
    const [, kind, offset, rest] = item.match(SEGMENT) ?? [];
    if (kind === "elem") {
      namesIn(rest).forEach((name, index) => module.table.set(Number(offset) + index, name));
    } else if (kind === "data") {
      bytesOf(rest).forEach((byte, index) => module.data.set(Number(offset) + index, byte));
    } else if (item.startsWith(" (func ")) {
      module.functions.set(namesIn(item.split("\n", 1)[0])[0], item);
    } else {
      module.declarations.push(item);
    }
  }
  return module;
}

/** @param {string} quoted */
function bytesOf(quoted) {
  /** @type {Record<string, string>} */
  const controls = { t: "\t", n: "\n", r: "\r" };
  const letters = quoted
    .slice(1, -1)
    .replace(/\\(?:([\da-f]{2})|(.))/g, (_, hex, letter) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : (controls[letter] ?? letter),
    );
  return Buffer.from(letters, "latin1");
}

/**
 * @param {string[]} declarations
 * @param {string[]} functions
 * @param {[slot: number, name: string][]} entries Of the table, in order.
 * @param {[address: number, byte: number][]} data In order.
 */
export function writeModule(declarations, functions, entries, data) {
  const elements = runsOf(entries).map(
    ([slot, names]) => `(elem (table $0) (i32.const ${slot}) func $${names.join(" $")})`,
  );
  const segments = runsOf(data).map(([address, bytes]) => {
    const escaped = Buffer.from(bytes).toString("hex").replace(/../g, "\\$&");
    return `(data (i32.const ${address}) "${escaped}")`;
  });
  return ["(module", ...declarations, ...elements, ...segments, ...functions, ")"].join("\n");
}

/**
 * Each stretch of neighbouring places, by where it starts.
 * @template Value
 * @param {[place: number, value: Value][]} placed
 */
function runsOf(placed) {
  /** @type {[start: number, values: Value[]][]} */
  const runs = [];
  for (const [place, value] of placed) {
    const last = runs.at(-1);
    if (last && last[0] + last[1].length === place) last[1].push(value);
    else runs.push([place, [value]]);
  }
  return runs;
}
