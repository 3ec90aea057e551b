// Bundles the kit's scripts and styles.

import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { readFolder, writeWhole } from "../../cli/files.js";
import { ASSETS_VARIABLE, KIT, PACKAGE } from "../../cli/package.js";
import { UserError } from "../../cli/user-error.js";
import { FONT_PACKAGES } from "./fonts.js";
import { mirror } from "./steps.js";
import { GLUE } from "./wasm.js";

const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** cli/site/assets.js declares the variable, for each site, ahead of the script. */
const ASSETS_MODULE = `export const { site, wasmUrl, lessons, fonts } = ${ASSETS_VARIABLE};`;

/** page.js runs first, so that players start in their final state. */
const OFFLINE_ENTRY = 'import "./static/page/page.js"; import "./static/shell/luz.js";';

/** @param {boolean} isRelease */
export async function bundleScripts(isRelease) {
  /** @type {Set<string>} */
  const sources = new Set();

  /** @param {import("esbuild").BuildOptions} options */
  async function bundle(options) {
    const { outputFiles, metafile } = await build({
      absWorkingDir: PACKAGE,
      outdir: KIT,
      bundle: true,
      format: "esm",
      target: BROWSERS,
      charset: "utf8",
      minify: isRelease,
      external: ["*.woff2"],
      ...options,
      write: false,
      metafile: true,
    }).catch((error) => {
      // esbuild has already printed what is wrong in the sources.
      throw error.errors ? new UserError("The scripts could not be bundled.") : error;
    });
    for (const path of Object.keys(metafile.inputs)) sources.add(path);
    /** @type {[string, Uint8Array][]} */
    const files = outputFiles.map(({ path, contents }) => [
      relative(KIT, path).replaceAll(sep, "/"),
      contents,
    ]);
    return files;
  }

  const [offline, examples, ...groups] = await Promise.all([
    bundle({ stdin: { contents: OFFLINE_ENTRY, resolveDir: PACKAGE }, plugins: [shellFiles] }),
    bundle({ entryPoints: ["examples/*.js", "examples/*.css"] }),
    bundle({ entryPoints: { "assets/early": "static/page/early.js" }, format: "iife" }),
    bundle({
      entryPoints: [
        { in: "static/page/page.js", out: "assets/page" },
        { in: "static/styles/page.css", out: "assets/page" },
        { in: "static/page/embed.js", out: "embed" },
      ],
      splitting: true,
      chunkNames: "assets/[name]-[hash]",
    }),
    bundle({ entryPoints: ["static/shell/luz.js"], plugins: [shellFiles] }),
  ]);

  await writeWhole(join(KIT, "offline.js"), offline[0][1]);
  await mirror(join(KIT, "examples"), [...readFolder(join(PACKAGE, "examples")), ...examples]);
  await mirror(join(KIT, "public"), [
    ...groups.flat(),
    ["assets/icon.svg", readFileSync(join(PACKAGE, "static/page/icon.svg"))],
    ["assets/licences.txt", licences([...sources])],
  ]);
}

/** @type {import("esbuild").Plugin} */
const shellFiles = {
  name: "shell",
  setup(bundler) {
    bundler.onResolve({ filter: /^luz:assets$/ }, ({ path }) => ({ path, namespace: "luz" }));
    bundler.onLoad({ filter: /./, namespace: "luz" }, () => ({ contents: ASSETS_MODULE }));
    bundler.onResolve({ filter: /^luz:engine$/ }, () => ({ path: GLUE }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await build({
        entryPoints: [path],
        target: BROWSERS,
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
    bundler.onLoad({ filter: /\.html$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\s+/g, " ").replaceAll("> <", "><"),
      loader: "text",
    }));
  },
};

/**
 * The licences of the fonts and libraries ask to travel with them.
 * @param {string[]} sources
 */
function licences(sources) {
  const packageOf = /(?<=node_modules\/)(?:@[^/]+\/)?[^/]+(?!.*node_modules)/;
  const bundled = sources.flatMap((path) => path.match(packageOf) ?? []);
  const names = new Set([...Object.values(FONT_PACKAGES), ...bundled.sort()]);
  const licenceOf = (/** @type {string} */ name) =>
    readFileSync(join(PACKAGE, "node_modules", name, "LICENSE"), "utf8").trim();
  return [...names]
    .map((name) => `${name}\n${"=".repeat(name.length)}\n\n${licenceOf(name)}\n\n\n`)
    .join("");
}
