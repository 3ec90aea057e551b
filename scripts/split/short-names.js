// Short names for what the wasm's modules and their glue import from one another. The long ones
// end in hashes, which do not compress.

const NAME = /\$("[^"]*"|[^\s()]+)/g;
/** Wherever the names are functions' names: after these words, and in the table's entries. */
const FUNCTIONS = new RegExp(
  String.raw`\((?:func|call|ref\.func|start) ${NAME.source}|\(i32\.const \d+\) (?:func )?\$.*`,
  "g",
);
const GLUE_IMPORT = /\b__(?:wbg|wbindgen)_\w*_[\da-f]{16}\b/g;

/** Hands out `0`, `1` … `z`, `10` and so on, and the same again for the same name. */
function shortener() {
  /** @type {Map<string, string>} */
  const given = new Map();
  return (/** @type {string} */ name) => {
    if (!given.has(name)) given.set(name, given.size.toString(36));
    return /** @type {string} */ (given.get(name));
  };
}

/**
 * @param {string} text The module as `wasm-dis` writes it.
 * @param {string} glue wasm-bindgen's script for it.
 */
export function shortenNames(text, glue) {
  const [nameOf, importOf] = [shortener(), shortener()];
  const shortImports = (/** @type {string} */ code) =>
    code.replace(GLUE_IMPORT, (name) => `_${importOf(name)}`);
  const shortFunctions = text.replace(FUNCTIONS, (code) =>
    code.replace(NAME, (_, name) => `$${nameOf(name.replace(/^"|"$/g, ""))}`),
  );
  return {
    text: shortFunctions.replace(/^ \((?:import|export) .*/gm, shortImports),
    glue: shortImports(glue),
    nameOf,
  };
}
