// The kit's two wasm modules: the player and the generator.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { shortDigest } from "../../cli/digest.js";
import { readFolder, writeWhole } from "../../cli/files.js";
import { KIT, PACKAGE } from "../../cli/package.js";
import { splitWasm } from "../split.js";
import { lastChange, mirror, run, whenChanged } from "./steps.js";

const TARGET = "wasm32-unknown-unknown";

/** wasm-bindgen's output for the player waits here, where the type checker finds it too. */
const ENGINE = join(PACKAGE, "target/engine");

/** wasm-bindgen's script, made to match the wasm that is shipped. */
export const GLUE = join(KIT, ".steps/glue.js");

/** No reader downloads the generator, so it is not worth the slow squeezing that the player gets. */
const RELEASE = [
  "--release",
  "--config=profile.release.lto=false",
  "--config=profile.release.codegen-units=16",
];

/** The folders of src/scenes/ that only their own lessons download. */
const PARTS = ["prism", "cd", "shadows"];

/**
 * @param {string[]} packages
 * @param {string[]} flags
 */
const cargoBuild = (packages, flags) =>
  run("cargo", [
    ...["build", "--quiet", "--lib", "--target", TARGET, ...flags],
    ...packages.flatMap((name) => ["--package", name]),
  ]);

/**
 * @param {string} wasm From the checkout's root.
 * @param {string} folder
 * @param {string[]} flags
 */
const bind = (wasm, folder, flags = []) =>
  run("wasm-bindgen", ["--target", "web", "--out-dir", folder, ...flags, wasm]);

/**
 * @param {string} wasm
 * @param {string[]} [flags]
 */
const bindGenerator = (wasm, flags = []) =>
  whenChanged("generator", [lastChange([wasm])], () =>
    bind(wasm, join(KIT, "generator"), ["--no-typescript", ...flags]),
  );

/** Both modules in one run of cargo, which compiles the library that they share only once. */
export async function compileForDebugging() {
  cargoBuild(["luz", "site"], ["--target-dir", "target"]);
  await bindGenerator(`target/${TARGET}/debug/site.wasm`);
  const player = `target/${TARGET}/debug/luz.wasm`;
  await whenChanged("engine", [lastChange([player])], () => bind(player, ENGINE));
}

/**
 * Takes the player that Trunk has compiled.
 * @param {string} staging
 */
export const takePlayer = (staging) =>
  whenChanged("engine", [readFileSync(join(staging, "luz_bg.wasm"))], () =>
    mirror(ENGINE, readFolder(staging)),
  );

/**
 * The generator needs the library without the player. Cargo gives both versions one file name,
 * so each needs a folder of its own, or they would be compiled again by turns.
 * @param {boolean} isRelease
 */
export async function compileGenerator(isRelease) {
  cargoBuild(["site"], ["--target-dir", "target/generator", ...(isRelease ? RELEASE : [])]);
  const wasm = `target/generator/${TARGET}/${isRelease ? "release" : "debug"}/site.wasm`;
  await bindGenerator(wasm, isRelease ? ["--remove-name-section"] : []);
}

/**
 * Names the player's wasm by its hash, so that a cached script never meets a newer one.
 * @param {boolean} isRelease A release is optimised, and each lesson's scenes are split off.
 */
export async function packPlayer(isRelease) {
  const bytes = readFileSync(join(ENGINE, "luz_bg.wasm"));
  const splits = isRelease && which.sync("wasm-split", { nothrow: true }) !== null;
  if (isRelease && !splits) console.error("Without binaryen the wasm is larger: use ./dev build.");
  await whenChanged("player", [bytes, splits ? lastChange(["scripts"]) : "whole"], async () => {
    const original = readFileSync(join(ENGINE, "luz.js"), "utf8");
    const { common, parts, glue } = splits
      ? splitWasm(bytes, original, PARTS)
      : { common: bytes, parts: {}, glue: original };
    // The glue's own address for the wasm is never used, but a host's bundler would look for it.
    await writeWhole(GLUE, glue.replace(/new URL\('luz_bg\.wasm'.*?\)/, "undefined"));

    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    /** @type {(stem: string, module: Uint8Array) => string} */
    const add = (stem, module) => {
      // A part fits only the module that it was split from.
      const name = `${stem}-${shortDigest(common, module)}.wasm`;
      files.set(name, module);
      return name;
    };
    const names = {
      wasm: add("luz", common),
      parts: Object.fromEntries(
        Object.entries(parts).map(([part, module]) => [part, add(`luz-${part}`, module)]),
      ),
    };
    await mirror(join(KIT, "wasm"), files);
    await writeWhole(join(KIT, "wasm.json"), JSON.stringify(names));
  });
}
