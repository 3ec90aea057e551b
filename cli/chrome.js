// Finds and starts the Chrome that the command line, the tests and the benchmarks draw with.

import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs.js";
import { UserError } from "./user-error.js";

/** The flags that choose what runs WebGL. `auto` is the GPU, or SwiftShader without one. */
const RENDERER_FLAGS = {
  auto: ["--enable-gpu", "--enable-unsafe-swiftshader"],
  swiftshader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  llvmpipe: ["--use-angle=gl-egl", "--ignore-gpu-blocklist"],
};

export const RENDERERS = Object.keys(RENDERER_FLAGS);

const NO_BACKGROUND_NETWORKING = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Even headless, Chrome prepares its toolbar's pages: a quarter of all the work of starting. */
const NO_TOOLBAR_PAGES =
  "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "chrome",
  "microsoft-edge",
];

/** Where installers put the browser without adding it to `PATH`. */
function usualPlaces() {
  if (process.platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((app) =>
      ["/", homedir()].map((root) => join(root, `Applications/${app}.app/Contents/MacOS/${app}`)),
    );
  }
  if (process.platform === "win32") {
    const roots = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap(
      (variable) => process.env[variable] ?? [],
    );
    return [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ].flatMap((program) => roots.map((root) => join(root, program)));
  }
  return [];
}

/** The path of Chrome, Chromium or Edge. Throws a message that says how to get one. */
export function findChrome() {
  return findProgram({
    name: "Chrome",
    settings: ["LUZ_CHROME", "CHROME_PATH"],
    candidates: [...COMMANDS, ...usualPlaces()],
    advice: "Install Chrome or Chromium",
  });
}

export const defaultRenderer = () => process.env.LUZ_RENDERER || "auto";

/**
 * Chrome's command-line flags.
 * @param {string} [renderer] One of `RENDERERS`.
 */
export function chromeArgs(renderer = defaultRenderer()) {
  const flags = new Map(Object.entries(RENDERER_FLAGS)).get(renderer);
  if (!flags) {
    throw new UserError(`Unknown renderer "${renderer}". Accepted: ${RENDERERS.join(", ")}.`);
  }
  // Chrome refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return [...flags, ...NO_BACKGROUND_NETWORKING, ...sandbox];
}

/**
 * Starts a headless Chrome with a new, empty profile.
 * @param {{renderer?: string} & import("puppeteer-core").LaunchOptions} [options]
 */
export async function launchChrome({ renderer = defaultRenderer(), args = [], ...options } = {}) {
  const { launch } = await import("puppeteer-core");
  const settings = {
    executablePath: findChrome(),
    args: [...chromeArgs(renderer), NO_TOOLBAR_PAGES, ...args],
    // Without this, Mesa picks a GPU where there is one.
    env: renderer === "llvmpipe" ? { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" } : process.env,
    ...options,
  };
  try {
    // Puppeteer reads what Chrome says only when it is not on a pipe, so the second try is not.
    return await launch(settings).catch(() => launch({ ...settings, pipe: false }));
  } catch (error) {
    const reason = /** @type {Error} */ (error).message.split("TROUBLESHOOTING")[0].trim();
    throw new UserError(
      `Chrome (${settings.executablePath}) did not start. To use another, set LUZ_CHROME.\n${reason}`,
    );
  }
}
