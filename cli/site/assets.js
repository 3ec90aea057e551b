// What a site tells the shell through `luz:assets`: its name, and where its files are.

import { ASSETS_VARIABLE, wasmNames } from "../package.js";

/**
 * If the wasm is split, the parts that hold a lesson's scenes, and the code for their plots and labs.
 * @param {import("./generator.js").Lesson} lesson
 * @returns {{scene?: string, extras?: string}}
 */
export function partsFor({ folders: [folder] }) {
  const { parts, extras } = wasmNames();
  return folder ? { scene: parts[folder], extras } : {};
}

/**
 * A statement to put before the kit's script.
 * @param {string} name The site's.
 * @param {import("./generator.js").Lesson[]} lessons
 * @param {(path: string) => string} urlOf The code that gives a file's `URL`.
 */
export function declareAssets(name, lessons, urlOf) {
  const { wasm } = wasmNames();
  /** @param {Record<string, string | undefined>} paths */
  const locators = (paths) =>
    Object.entries(paths).flatMap(([key, path]) => (path ? `${key}:()=>${urlOf(path)}` : []));

  const entries = lessons.map((lesson) => {
    const files = { pack: lesson.pack, poster: lesson.poster, ...partsFor(lesson) };
    return `${JSON.stringify(lesson.id)}:{${locators(files)}}`;
  });
  const fonts = Object.fromEntries(
    ["text", "mono", "symbols"].map((font) => [font, `assets/${font}.woff2`]),
  );
  const members = [
    `site:${JSON.stringify(name)}`,
    ...locators({ wasmUrl: wasm }),
    `lessons:{${entries}}`,
    `fonts:{${locators(fonts)}}`,
  ];
  return `const ${ASSETS_VARIABLE}={${members}};\n`;
}

/**
 * A literal `new URL(…, import.meta.url)` is how a host's bundler finds a file.
 * @param {string} path
 */
export const besideScript = (path) => `new URL(${JSON.stringify(`./${path}`)},import.meta.url)`;
