// Short names for the functions, and for what the wasm and its glue take from one another. The long
// ones end in hashes, which do not compress.

const NAME = /\$("[^"]*"|[^\s()]+)/g;
/** Wherever the names are functions' names: after these words, and in the table's entries. */
const FUNCTIONS = new RegExp(
  String.raw`\((?:func|call|ref\.func|start) ${NAME.source}|\(i32\.const \d+\) (?:func )?\$.*`,
  "g",
);
const GLUE_IMPORT = /\b__(?:wbg|wbindgen)_\w*_[\da-f]{16}\b/g;
const GLUE_EXPORT = /\bwasm\.(?!memory\b)(\w+)/g;
const EXPORT = /\n \(export "(?!memory")(\w+)"(.*)/g;

/** Hands out `0`, `1` … `z`, `10` and so on, and the same again for the same name. */
function shortener() {
  /** @type {Map<string, string>} */
  const given = new Map();
  /** @param {string} name */
  const shorten = (name) => {
    if (!given.has(name)) given.set(name, given.size.toString(36));
    return /** @type {string} */ (given.get(name));
  };
  return { given, shorten };
}

/**
 * An export that the glue never uses is dropped.
 * @param {string} text The module as `wasm-dis` writes it.
 * @param {string} glue wasm-bindgen's script for it.
 */
export function shortenNames(text, glue) {
  const [functions, imports, exports] = [shortener(), shortener(), shortener()];
  const shortImports = (/** @type {string} */ code) =>
    code.replace(GLUE_IMPORT, (name) => `_${imports.shorten(name)}`);
  return {
    glue: shortImports(glue).replace(GLUE_EXPORT, (_, name) => `wasm._${exports.shorten(name)}`),
    text: text
      .replace(FUNCTIONS, (code) => code.replace(NAME, (_, name) => `$${functions.shorten(name)}`))
      .replace(/^ \(import .*/gm, shortImports)
      .replace(EXPORT, (_, name, rest) =>
        exports.given.has(name) ? `\n (export "_${exports.shorten(name)}"${rest}` : "",
      ),
    /** @param {string} path Of a function in the crate, such as `player::update::update`. */
    nameOf(path) {
      const pattern = new RegExp(`^luz[^:]*::${path}(::h[\\da-f]+)?$`);
      const found = [...functions.given].find(([name]) => pattern.test(name));
      if (!found) throw new Error(`The optimised wasm has no function ${path}.`);
      return found[1];
    },
  };
}
