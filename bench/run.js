// `./dev bench`: runs the sections on each renderer, and prints their tables.

import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { Argument, Option, program } from "commander";
import { RENDERERS } from "../cli/chrome.js";
import { openLab, serveLab } from "./lab.js";
import { refreshDocs, table } from "./report.js";
import { authoring } from "./sections/authoring.js";
import { frames } from "./sections/frames.js";
import { interaction } from "./sections/interaction.js";
import { lighthouse } from "./sections/lighthouse.js";
import { loading } from "./sections/loading.js";
import { memory } from "./sections/memory.js";
import { playback } from "./sections/playback.js";
import { render } from "./sections/render.js";
import { scaling } from "./sections/scaling.js";
import { shader } from "./sections/shader.js";
import { three } from "./sections/three.js";
import { weight } from "./sections/weight.js";

/** @type {Record<string, import("./lab.js").Section>} */
const SECTIONS = {
  frames,
  three,
  playback,
  weight,
  loading,
  scaling,
  interaction,
  render,
  authoring,
  shader,
  memory,
  lighthouse,
};

/** What each renderer is called, and how to tell that Chrome really gave us that one. */
const COLUMNS = [
  { renderer: "swiftshader", title: "SwiftShader", device: /swiftshader/i },
  { renderer: "llvmpipe", title: "llvmpipe", device: /llvmpipe/i },
  {
    renderer: "auto",
    title: "GPU",
    device: /^(?!.*(swiftshader|llvmpipe|basic render|no WebGL2))/i,
  },
];

program
  .name("./dev bench")
  .addArgument(new Argument("[sections...]", "all by default").choices(Object.keys(SECTIONS)))
  .addOption(new Option("--renderer <name>", "only this one; auto is the GPU").choices(RENDERERS))
  .option("--quick", "fewer and shorter runs, for a rough look")
  .addOption(new Option("--write", "refresh docs/performance.md").conflicts(["quick", "renderer"]))
  .parse();
const options = program.opts();
const names = program.args.length > 0 ? program.args : Object.keys(SECTIONS);

const load = loadavg()[0];
const server = await serveLab();
/** @type {Map<string, string[][]>} */
const tables = new Map();
const devices = [];
let chrome = "";

for (const { renderer, title, device } of COLUMNS) {
  if (options.renderer && options.renderer !== renderer) continue;
  const lab = await openLab({ renderer, site: server.url, isQuick: Boolean(options.quick) });
  const isThere = device.test(lab.device);
  devices.push([title, isThere ? lab.device : "None was found, so none was measured"]);
  chrome = await lab.browser.version();
  for (const name of isThere ? names : []) await addColumn(name, title, lab);
  await lab.browser.close();
}
await server.close();

tables.set("machine", [
  [
    "Measured",
    `${new Date().toISOString().slice(0, 10)}, with a load average of ${load.toFixed(1)} before the run`,
  ],
  [
    "Processor",
    `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`,
  ],
  ["Software", `${type()}, ${chrome}, Node ${process.version}`],
  ...devices,
]);
const parts = new Map();
for (const [name, rows] of tables) {
  parts.set(name, await table(rows));
  console.log(`## ${name}\n\n${parts.get(name)}`);
}
if (options.write && !process.exitCode) await refreshDocs(parts);

/**
 * A section that fails is reported, and the others still run.
 * @param {string} name
 * @param {string} title
 * @param {import("./lab.js").Lab} lab
 */
async function addColumn(name, title, lab) {
  const { head, measure, isOnce } = SECTIONS[name];
  const earlier = tables.get(name);
  if (earlier && isOnce) return;
  const start = performance.now();
  const rows = [isOnce ? head : [...head, title]];
  try {
    for await (const row of measure(lab)) rows.push(row);
    tables.set(name, earlier?.map((row, index) => [...row, ...rows[index].slice(-1)]) ?? rows);
    console.error(`${name} on ${title}: ${Math.round((performance.now() - start) / 1000)} s`);
  } catch (error) {
    console.error(`${name} failed on ${title}:`, error);
    process.exitCode = 1;
  }
}
