// `./dev build --debug`: the quick way to dist/, which does only what an edit calls for.

import { join } from "node:path";
import { program } from "commander";
import { PACKAGE } from "../cli/package.js";
import { reportingFailures } from "../cli/user-error.js";
import { buildOwnSite, finishKit } from "./kit/build.js";
import { mirror } from "./kit/steps.js";
import { compileForDebugging } from "./kit/wasm.js";

program
  .name("./dev build --debug")
  .argument("[lessons...]", "only these")
  .option("--keep-wasm", "leave the Rust as it was last compiled")
  .parse();

await reportingFailures(async () => {
  if (!program.opts().keepWasm) await compileForDebugging();
  await finishKit(false);
  const only = program.args.length > 0 ? program.args : undefined;
  await mirror(join(PACKAGE, "dist"), await buildOwnSite(only));
});
