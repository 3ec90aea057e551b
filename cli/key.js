// `luz key`: the answers of a lesson's lab, as CSV.

import { readNumbers, refuseStrayWords } from "./arguments.js";
import { PACKAGE } from "./package.js";
import { Faults } from "./site/faults.js";
import { findSite, loadGenerator, sourcesOf } from "./site/generator.js";
import { UserError } from "./user-error.js";

const SAMPLES = { noun: "sample", first: 1, last: 9999, example: "1-40,77" };

/**
 * @param {ReturnType<typeof import("./arguments.js").readSettings>} request
 * @param {{samples: string, lang: string}} options
 */
export async function answerKey({ lesson, settings, strayWords }, { samples, lang }) {
  refuseStrayWords(strayWords);
  const generator = await loadGenerator();
  const { faults, columns, rows } = generator.answerKey(
    sourcesOf(findSite() ?? PACKAGE),
    lesson,
    readNumbers(samples, SAMPLES),
    `${new URLSearchParams([...settings])}`,
  );
  // The generator puts a fault of the request itself at the top of the manifest.
  if (faults.length === 1 && faults[0].line === 1) throw new UserError(faults[0].message);
  if (faults.length > 0) throw new Faults(faults);

  // A Spanish spreadsheet reads a comma as the decimal sign, and a semicolon between cells.
  const [separator, decimal] = lang === "es" ? [";", ","] : [",", "."];
  /** @param {number | string} cell */
  const written = (cell) =>
    typeof cell === "number"
      ? `${cell}`.replace(".", decimal)
      : cell.replace(/^.*[",;\n].*$/s, (text) => `"${text.replaceAll('"', '""')}"`);
  return [columns, ...rows].map((row) => `${row.map(written).join(separator)}\n`).join("");
}
