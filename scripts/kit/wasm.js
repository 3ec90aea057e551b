// The kit's two wasm modules: the player and the generator.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { shortDigest } from "../../cli/digest.js";
import { readFolder, writeWhole } from "../../cli/files.js";
import { KIT, PACKAGE } from "../../cli/package.js";
import { splitWasm } from "../split.js";
import { withoutRelocations } from "../split/binary.js";
import { lastChange, mirror, run, whenChanged } from "./steps.js";

export const TARGET = "wasm32-unknown-unknown";

/** wasm-bindgen's output for the player waits here, where the type checker finds it too. */
const ENGINE = join(PACKAGE, "target/engine");

/** wasm-bindgen's script, made to match the wasm that is shipped. */
export const GLUE = join(KIT, ".steps/glue.js");

/** Where wasm-bindgen's files go, for each of the two modules. */
const BINDINGS = { player: ENGINE, site: join(KIT, "generator") };

/** Both modules in one run of cargo, which compiles the library that they share only once. */
export async function compileForDebugging() {
  run("cargo", [
    "build",
    "--quiet",
    "--lib",
    "--target",
    TARGET,
    "--target-dir=target",
    "--bin=player",
    "--package=luz",
    "--package=site",
  ]);
  for (const [name, folder] of Object.entries(BINDINGS)) {
    const wasm = `target/${TARGET}/debug/${name}.wasm`;
    await whenChanged(`bind-${name}`, [lastChange([wasm])], () =>
      run("wasm-bindgen", ["--target=web", "--out-dir", folder, wasm]),
    );
  }
}

/**
 * Takes the modules that Trunk has compiled.
 * @param {string} staging
 */
export async function takeFromTrunk(staging) {
  const staged = [...readFolder(staging)];
  for (const [name, folder] of Object.entries(BINDINGS)) {
    const files = staged.filter(([file]) => file.startsWith(name));
    // The step is the one above, so that a later build for debugging knows to bind again.
    await whenChanged(`bind-${name}`, [randomUUID()], () => mirror(folder, files));
  }
}

/** The release as cargo left it, before wasm-bindgen. */
function linkedPlayer() {
  const facts = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return readFileSync(join(JSON.parse(`${facts}`).target_directory, TARGET, "release/player.wasm"));
}

/**
 * Names the player's wasm by its hash, so that a cached script never meets a newer one.
 * @param {boolean} isRelease A release is optimised, and each lesson's scenes are split off.
 */
export async function packPlayer(isRelease) {
  const bytes = withoutRelocations(readFileSync(join(ENGINE, "player_bg.wasm")));
  const splits = isRelease && which.sync("wasm-dis", { nothrow: true }) !== null;
  if (isRelease && !splits) console.error("Without binaryen the wasm is larger: use ./dev build.");
  await whenChanged("player", [bytes, splits ? lastChange(["scripts"]) : "whole"], async () => {
    const original = readFileSync(join(ENGINE, "player.js"), "utf8");
    const { common, parts, extras, glue } = splits
      ? splitWasm(linkedPlayer(), bytes, original)
      : { common: bytes, parts: {}, extras: undefined, glue: original };
    // The glue's own address for the wasm is never used, but a host's bundler would look for it.
    await writeWhole(GLUE, glue.replace(/new URL\('player_bg\.wasm'.*?\)/, "undefined"));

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
      extras: extras && add("luz-extras", extras),
      parts: Object.fromEntries(
        Object.entries(parts).map(([part, module]) => [part, add(`luz-${part}`, module)]),
      ),
    };
    await mirror(join(KIT, "wasm"), files);
    await writeWhole(join(KIT, "wasm.json"), JSON.stringify(names));
  });
}
