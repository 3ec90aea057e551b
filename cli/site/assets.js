// What a site tells the shell through `luz:assets`: its name, and where its files are.

import { ASSETS_VARIABLE, wasmNames } from "../package.js";

/**
 * The part of the wasm that holds a lesson's scenes, if the wasm is split.
 * @param {import("./generator.js").Lesson} lesson
 * @param {Record<string, string>} parts
 */
export const partFor = ({ folders: [folder] }, parts) => (folder ? parts[folder] : undefined);

/**
 * A statement to put before the kit's script.
 * @param {string} name The site's.
 * @param {import("./generator.js").Lesson[]} lessons
 * @param {(path: string) => string} urlOf The code that gives a file's `URL`.
 */
export function declareAssets(name, lessons, urlOf) {
  const { wasm, parts } = wasmNames();
  /** @param {Record<string, string | undefined>} paths */
  const locators = (paths) =>
    Object.entries(paths).flatMap(([key, path]) => (path ? `${key}:()=>${urlOf(path)}` : []));

  const entries = lessons.map((lesson) => {
    const files = { pack: lesson.pack, poster: lesson.poster, scene: partFor(lesson, parts) };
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
