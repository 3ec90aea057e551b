// An order of functions and of their variables that suits gzip, which finds a repeat only within
// the last 32 kB, and writes a near one in fewer bits.

/** Functions are compared by their runs of this many instructions. */
const RUN = 2;
/** A run that more functions have than this tells nothing. */
const MOST_HOLDERS = 60;
/** A function's pull on those that follow fades over about this many runs. */
const MEMORY = 3000;

/** Few functions have more parameters than this. */
const FIRST_VARIABLE = 8;

/** @param {string[]} functions As `wasm-dis` writes them: one instruction to a line. */
export const arrangeForGzip = (functions) => bySimilarity(functions).map(alignVariables);

/**
 * Variables are numbered on from the parameters. With unused ones between, the busiest has the same
 * number in every function, and like code is the same bytes.
 * @param {string} code
 */
function alignVariables(code) {
  return code.replace(/^.*\n(?= +\(local )/, (head) => {
    const parameters = head.split("(param ").length - 1;
    const spare = Array.from({ length: FIRST_VARIABLE - parameters }, (_, index) => index);
    return head + spare.map((index) => `(local $spare${index} i32)`).join("");
  });
}

/**
 * Each function is followed by the one that is most like those just placed.
 * @param {string[]} functions
 */
function bySimilarity(functions) {
  const entries = functions.map((code) => ({ code, runs: runsIn(code), pull: 0 }));
  /** @type {Map<string, typeof entries>} */
  const holders = new Map();
  for (const entry of entries) {
    for (const run of entry.runs) {
      if (!holders.has(run)) holders.set(run, []);
      holders.get(run)?.push(entry);
    }
  }
  /** @param {typeof entries[0]} entry */
  const score = ({ pull, runs }) => pull / Math.sqrt(runs.size + 4);

  const ordered = [];
  while (entries.length > 0) {
    const next = entries.reduce((best, entry) => (score(entry) > score(best) ? entry : best));
    entries.splice(entries.indexOf(next), 1);
    ordered.push(next.code);
    const fading = Math.exp(-(next.runs.size + 30) / MEMORY);
    for (const entry of entries) entry.pull *= fading;
    for (const run of next.runs) {
      const others = holders.get(run) ?? [];
      if (others.length <= MOST_HOLDERS) others.forEach((it) => (it.pull += 1 / others.length));
    }
  }
  return ordered;
}

/** @param {string} code */
function runsIn(code) {
  const instructions = code.match(/(?<=\n +\().*/g) ?? [];
  return new Set(instructions.map((_, at) => instructions.slice(at, at + RUN).join()));
}
