// Trunk's pre-build hook: installs the npm packages if they are missing, or older than the lock file.

import { execSync } from "node:child_process";
import { lstatSync } from "node:fs";

/** @param {string} path */
const factsOf = (path) => lstatSync(path, { throwIfNoEntry: false });

/** @param {string} path */
const changedAt = (path) => factsOf(path)?.mtimeMs ?? 0;

// `npm ci` would empty a folder that is only linked here, under the checkout that it belongs to.
const isBorrowed = factsOf("node_modules")?.isSymbolicLink();

if (!isBorrowed && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  execSync("npm ci --ignore-scripts --include=dev", { stdio: ["ignore", 2, 2] });
}
