// Turns a lesson's offline page into one file that asks for no other.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { lookup } from "mrmime";
import { declareAssets } from "./assets.js";
import { inKit } from "../package.js";

/** @param {string} id */
export const offlinePath = (id) => `offline/${id}.html`;

/**
 * The generator escapes an author's words, so these patterns meet only its own tags.
 * @param {import("./assemble.js").Site} site
 * @param {import("./generator.js").Lesson} lesson
 * @returns {Buffer | undefined}
 */
export function offlineFile({ files, name }, lesson) {
  const page = offlinePath(lesson.id);
  if (!files.has(page)) return undefined;

  /** @param {string} path */
  const dataUrl = (path) =>
    `data:${lookup(path) ?? "application/octet-stream"};base64,${files.get(path)?.toString("base64")}`;

  /**
   * The site's file that an address in the file `from` names, if any.
   * @param {string} from
   * @param {string} address
   */
  function locate(from, address) {
    const path = posix.join(posix.dirname(from), unescape(address.split("?")[0]));
    return files.has(path) ? path : undefined;
  }

  /** @param {string} sheet */
  function styles(sheet) {
    const css = `${files.get(sheet)}`.replace(/url\(["']?([^"')]+)["']?\)/g, (whole, address) => {
      const path = locate(sheet, address);
      return path ? `url(${dataUrl(path)})` : whole;
    });
    return `<style>${css.replace(/<\/(?=style)/gi, "<\\/")}</style>`;
  }

  const player =
    declareAssets(name, [lesson], (path) => `new URL("${dataUrl(path)}")`) +
    readFileSync(inKit("offline.js"), "utf8");

  /**
   * @param {string} tag
   * @param {string} path
   */
  function embed(tag, path) {
    if (/rel="(module)?preload"/.test(tag) || path === "assets/page.js") return "";
    if (path === "luz.js") return `<script type="module">${inScript(player)}</script>`;
    if (path.endsWith(".js")) return `<script>${inScript(`${files.get(path)}`)}</script>`;
    if (path.endsWith(".css")) return styles(path);
    return tag.replace(/( (?:src|href)=")[^"]*/, (_, start) => start + dataUrl(path));
  }

  const tags = /<(?:script|link|img)\b[^>]*? (?:src|href)="([^"]*)"[^>]*>(?:<\/script>)?/g;
  const html = `${files.get(page)}`.replace(tags, (tag, address) => {
    const path = locate(page, address);
    return path ? embed(tag, path) : tag;
  });
  return Buffer.from(html);
}

/**
 * Inside a <script>, the HTML parser acts on these even in a string.
 * @param {string} code
 */
const inScript = (code) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");

/**
 * Puts each lesson's one file in the place of its offline page.
 * @param {import("./assemble.js").Site} site
 */
export function addOfflineFiles(site) {
  for (const lesson of site.lessons) {
    const file = offlineFile(site, lesson);
    if (file) site.files.set(offlinePath(lesson.id), file);
  }
}
