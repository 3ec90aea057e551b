// `luz serve`: an author's site as it is being written, or else the site that comes with Luz.

import { builtSite } from "../package.js";
import { serve } from "../server.js";
import { findSite } from "../site/generator.js";
import { UserError } from "../user-error.js";
import { LiveSite } from "./live-site.js";
import { liveRoutes } from "./routes.js";

const USUAL_PORT = 8080;

/**
 * Serves until the process ends, and gives the address.
 * @param {{port?: number, host: string}} options
 */
export async function serveSite({ port, host }) {
  const root = findSite();
  if (!root) return listen(builtSite(), { port, host });

  const site = new LiveSite(root);
  await site.rebuild();
  const url = await listen(site, { port, host, middleware: liveRoutes(site) });
  site.watch();
  return url + site.basePath.slice(1);
}

/**
 * @param {Parameters<typeof serve>[0]} site
 * @param {NonNullable<Parameters<typeof serve>[1]>} options
 * @returns {Promise<string>}
 */
async function listen(site, { port, ...options }) {
  try {
    return (await serve(site, { ...options, port: port ?? USUAL_PORT })).url;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    if (port === undefined) return listen(site, { ...options, port: 0 });
    throw new UserError(`Port ${port} is in use. Choose another, or leave out --port.`);
  }
}
