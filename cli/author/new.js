// `luz new`: starts a site, with a first lesson that already builds.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkRoomForFile, isTaken, readFolder, writeTogether } from "../files.js";
import { someOf, UserError } from "../user-error.js";

const STARTER = fileURLToPath(new URL("starter", import.meta.url));

/**
 * Gives the names of the files that it wrote.
 * @param {string} folder It may hold other things, such as the package.json that installed Luz.
 */
export async function newSite(folder) {
  const files = readFolder(STARTER);
  const paths = [...files.keys()].map((name) => join(folder, name));
  paths.forEach(checkRoomForFile);
  const taken = paths.filter(isTaken);
  if (taken.length > 0) {
    throw new UserError(`There is already ${someOf(taken)}. Nothing was written.`);
  }
  // npm leaves a .gitignore out of a package, so the starter cannot hold it.
  if (!isTaken(join(folder, ".gitignore"))) {
    files.set(".gitignore", Buffer.from("/dist/\n/node_modules/\n"));
  }
  await writeTogether(folder, files);
  return [...files.keys()];
}
