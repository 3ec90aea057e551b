// The PNG encoder of `luz render`, as wasm.

import { join } from "node:path";
import { KIT } from "../../cli/package.js";
import { lastChange, run, whenChanged } from "./steps.js";
import { TARGET } from "./wasm.js";

const FLAGS = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";

export const buildEncoder = () =>
  whenChanged("encoder", [lastChange(["cli/studio/encoder", "Cargo.lock"])], () => {
    const build = ["build", "--quiet", "--package=encoder", "--profile=encoder"];
    // SIMD halves its time.
    const env = { [FLAGS]: `${process.env[FLAGS] ?? ""} -Ctarget-feature=+simd128` };
    run("cargo", [...build, `--target=${TARGET}`, "--target-dir=target"], env);
    const wasm = `target/${TARGET}/encoder/encoder.wasm`;
    run("wasm-bindgen", ["--target=web", "--out-dir", join(KIT, "encoder"), wasm]);
  });
