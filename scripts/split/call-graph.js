// Who calls whom in a wasm module, and so which functions only one scene can reach.

/**
 * The optimisers merge identical functions under one of their names, so a short method that bears
 * a scene's name may serve another's trait object too. One that reaches fewer instructions than
 * this, of its own, stays in the common module.
 */
const FEWEST_INSTRUCTIONS = 150;

/**
 * @typedef {object} CallGraph
 * @property {Map<string, {calls: string[], instructions: number}>} functions By binaryen's name.
 * @property {string[]} entries Those that are exported, or called through the table.
 */

/**
 * @param {string} text The module as `wasm-dis` writes it: one instruction to a line.
 * @returns {CallGraph}
 */
export function readCallGraph(text) {
  /** @type {CallGraph} */
  const graph = { functions: new Map(), entries: [] };
  const namesIn = (/** @type {string} */ code, /** @type {RegExp} */ pattern) =>
    [...code.matchAll(pattern)].map(([, name]) => name.replace(/^"|"$/g, ""));
  const anyName = /\$("[^"]*"|[^\s()]+)/g;
  for (const item of text.split(/\n(?= \()/)) {
    if (item.startsWith(" (func ")) {
      graph.functions.set(namesIn(item.split("\n", 1)[0], anyName)[0], {
        calls: namesIn(item, new RegExp(`\\((?:call|ref\\.func) ${anyName.source}`, "g")),
        instructions: item.split(/\n +\(/).length,
      });
    } else if (/^ \((elem|export|start) /.test(item)) {
      graph.entries.push(...namesIn(item, anyName));
    }
  }
  return graph;
}

/**
 * The functions that are reached only through a module's own entries.
 * @param {CallGraph} graph
 * @param {string} module What its items' paths hold, such as `::scenes::prism::`.
 */
export function exclusiveFunctions(graph, module) {
  const isOwn = (/** @type {string} */ name) => name.includes(module);
  const others = graph.entries.filter((name) => !isOwn(name));
  const shared = reachable(graph, others);
  const isSubstantial = (/** @type {string} */ entry) => {
    const own = [...reachable(graph, [entry])].filter((name) => !shared.has(name));
    const sizes = own.map((name) => graph.functions.get(name)?.instructions ?? 0);
    return sizes.reduce((sum, size) => sum + size, 0) >= FEWEST_INSTRUCTIONS;
  };
  const moved = graph.entries.filter((name) => isOwn(name) && isSubstantial(name));
  const staying = reachable(graph, [...others, ...graph.entries.filter((n) => !moved.includes(n))]);
  return [...reachable(graph, moved)].filter((name) => !staying.has(name));
}

/**
 * @param {CallGraph} graph
 * @param {string[]} from
 */
function reachable({ functions }, from) {
  const found = new Set(from.filter((name) => functions.has(name)));
  // A set visits what is added to it on the way.
  for (const name of found) {
    for (const callee of functions.get(name)?.calls ?? []) {
      if (functions.has(callee)) found.add(callee);
    }
  }
  return found;
}
