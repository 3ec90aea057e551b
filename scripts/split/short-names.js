// Short names for the functions, and for what the wasm and its glue take from one another. The long
// ones end in hashes, which do not compress.

const NAME = /\$("[^"]*"|[^\s()]+)/g;
/** Wherever the names are functions' names: after these words, and in the table's entries. */
const FUNCTIONS = new RegExp(
  String.raw`\((?:func|call|ref\.func|start) ${NAME.source}|\(i32\.const \d+\) (?:func )?\$.*`,
  "g",
);
/** A function that the glue gives the wasm: its name, and its code. */
const GLUE_IMPORT = /^ {8}(__w\w+): (function.*?\n {8}\}(?:, arguments\); \})?,)\n/gms;
const IMPORT = /(?<=\n \(import "[^"]*" ")\w+/g;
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
 * An export that the glue never uses is dropped. Imports with the same code get one name, as do all
 * of glow's twins for WebGL 1 and 2, so that the optimiser can fold the branches between them.
 * @param {string} text The module as `wasm-dis` writes it.
 * @param {string} glue wasm-bindgen's script for it.
 */
export function shortenNames(text, glue) {
  const [functions, imports, exports] = [shortener(), shortener(), shortener()];
  /** @type {Map<string, string>} */
  const importNames = new Map();
  const withShortImports = glue.replace(GLUE_IMPORT, (_, name, code) => {
    const isTwin = imports.given.has(code);
    importNames.set(name, `_${imports.shorten(code)}`);
    return isTwin ? "" : `${importNames.get(name)}: ${code}\n`;
  });
  return {
    glue: withShortImports.replace(GLUE_EXPORT, (_, name) => `wasm._${exports.shorten(name)}`),
    text: text
      .replace(FUNCTIONS, (code) => code.replace(NAME, (_, name) => `$${functions.shorten(name)}`))
      .replace(IMPORT, (name) => importNames.get(name) ?? name)
      .replace(EXPORT, (_, name, rest) =>
        exports.given.has(name) ? `\n (export "_${exports.shorten(name)}"${rest}` : "",
      ),
    /** @param {string} path Of a function in the crate, such as `player::update::update`. */
    nameOf(path) {
      const pattern = new RegExp(`^luz[^:]*::${path}(::h[\\da-f]+)?$`);
      const found = [...functions.given].find(([name]) => pattern.test(name));
      if (!found) throw new Error(`The wasm has no function ${path}.`);
      return found[1];
    },
  };
}
