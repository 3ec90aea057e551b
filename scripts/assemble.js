// Trunk's post-build hook: makes the kit round the wasm that Trunk compiled, and then the site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { reportingFailures } from "../cli/user-error.js";
import { buildOwnSite, finishKit } from "./kit/build.js";
import { mirror } from "./kit/steps.js";
import { takeFromTrunk } from "./kit/wasm.js";

const staging = String(process.env.TRUNK_STAGING_DIR);
const isRelease = process.env.TRUNK_PROFILE === "release";

/** The script that `trunk serve` puts in its own index.html, which ours replaces. */
const reloader = readFileSync(join(staging, "index.html"), "utf8")
  .match(/<script[^>]*>.*?<\/script>/gs)
  ?.find((script) => script.includes("__TRUNK_"));

await reportingFailures(async () => {
  await takeFromTrunk(staging);
  await finishKit(isRelease);
  const files = await buildOwnSite();
  for (const [name, page] of reloader ? files : []) {
    if (!name.endsWith(".html") || name.startsWith("offline/")) continue;
    files.set(name, Buffer.from(`${page}`.replace("</body>", () => `${reloader}</body>`)));
  }
  await mirror(staging, files);
});
