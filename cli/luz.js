#!/usr/bin/env node
// The `luz` command: its options and its help. The work is done in the files beside it.

import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { readSettings } from "./arguments.js";
import { addLesson } from "./author/add.js";
import { newSite } from "./author/new.js";
import { RENDERERS } from "./chrome.js";
import { copySite, RECORD } from "./copy.js";
import { isWithin, readFolder } from "./files.js";
import { answerKey } from "./key.js";
import { builtSite, PACKAGE } from "./package.js";
import { render } from "./render/render.js";
import { SIZE_NAMES } from "./render/request.js";
import { serveSite } from "./serve/serve.js";
import { buildSite } from "./site/build.js";
import { findSite, SITE_FILE } from "./site/generator.js";
import { reportingFailures, UserError } from "./user-error.js";

const RENDER_HELP = `
Any other option sets one of the player's parameters, as on a lesson's page:
--model original, --t 9, --material F2, --apex=45,5, --orbit-azimuth -20.

Examples:
  luz render prism --frames 0,150-160 --size 1920x1080 --out frames
  luz render cd --pitch DVD --size 4:5 --labels --out dvd.png
  luz render shadows --size 9:16 --labels --captions --lang es --out clip.mp4`;

const KEY_HELP = `
Any other option sets a parameter on which the answer depends:
  luz key prism --samples 1-40 --wavelength 650`;

const SITE_HELP = `
In a site's folder (one with a ${SITE_FILE}) the commands work on that site.
Elsewhere, serve, render, copy and key work on the lessons that come with Luz.`;

/** @param {string} text */
function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("It takes a whole number from 0 to 65535.");
}

/** @param {string} text */
function readFolderName(text) {
  if (text.trim()) return text;
  throw new InvalidArgumentError("The folder's name is empty.");
}

/** @type {(list: string, earlier: string | undefined) => string} */
const joinLists = (list, earlier) => (earlier === undefined ? list : `${earlier},${list}`);

/**
 * Options ignore letter case. With one dash, `-overlay=on` would be read as `-o verlay=on`.
 * @param {string} word
 */
const asOption = (word) =>
  word.replace(/^(?:--|-(?=[a-z]{3}))([a-z][a-z-]*)/i, (_, name) => `--${name.toLowerCase()}`);

/**
 * An option that takes one of a few words, in any case.
 * @param {string} flags
 * @param {string} description
 * @param {string[]} words
 */
const choice = (flags, description, words) =>
  new Option(flags, description).choices(words).argParser((typed) => {
    const word = typed.trim().toLowerCase();
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`It takes ${words.join(", ")}.`);
  });

const rendererOption = () =>
  choice("--renderer <name>", "what draws", RENDERERS).env("LUZ_RENDERER");

/**
 * Gives a command the options of those that write a whole site.
 * @param {Command} command
 */
const writingSite = (command) =>
  command
    .option("--base <address>", "where the site will be, such as https://example.edu/luz/")
    .option("--no-posters", "skip drawing the still pictures of your own lessons")
    .option("-f, --force", "replace files that Luz did not write, or that were edited since")
    .addOption(rendererOption());

function requireSite() {
  const root = findSite();
  if (root) return root;
  throw new UserError(`There is no ${SITE_FILE} here or above. Start a site with: luz new FOLDER`);
}

/**
 * @param {string} folder
 * @param {Awaited<ReturnType<typeof copySite>>} counts
 */
const tellCopied = (folder, { written, unchanged, removed }) =>
  console.log(
    `The site is in ${folder}: ${written} written, ${unchanged} kept, ${removed} removed.`,
  );

/** @param {string[]} names */
const listed = (names) => names.map((name) => `  ${name}\n`).join("");

const luz = new Command("luz")
  .description("Lessons on light: make your own, render them, serve them or copy them to a host.")
  .version(createRequire(import.meta.url)("../package.json").version)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "luz:")) })
  .addHelpText("after", SITE_HELP)
  .enablePositionalOptions();

luz
  .command("new")
  .description("start a site of your own, with a first lesson")
  .argument("<folder>", "such as optics, or . for this one", readFolderName)
  .action(async (folder) => {
    const names = await newSite(folder);
    const paths = names.map((name) => join(folder, name));
    console.log(`Wrote:\n${listed(paths)}To see the site, run luz serve in its folder.`);
  });

luz
  .command("add")
  .description("add a lesson to your site: a new one, or one that comes with Luz")
  .argument("<id>", "its name in addresses, such as ripples")
  .option("--from <file>", "a fragment shader, which is copied unchanged")
  .addOption(new Option("--text", "copy a built-in lesson's text, to reword it").conflicts("from"))
  .action(async (typed, options) => {
    const id = typed.trim().toLowerCase();
    const names = await addLesson(requireSite(), id, options);
    console.log(names.length > 0 ? `Wrote:\n${listed(names)}`.trim() : `"${id}" is already there.`);
  });

luz
  .command("serve")
  .description("serve the site on this computer; your own reloads as you edit it")
  .option("-p, --port <number>", "8080 by default, or a free port if that is taken", readPort)
  .option("--host <address>", "0.0.0.0 lets other devices in", "127.0.0.1")
  .action(async (options) => console.log(`Luz is at ${await serveSite(options)}`));

writingSite(
  luz
    .command("build")
    .description("write your site, ready for any static host")
    .option("-o, --out <folder>", "dist in the site's folder by default", readFolderName),
).action(async ({ out, force, ...options }) => {
  const root = requireSite();
  const folder = out ?? relative(".", join(root, "dist"));
  const files = await buildSite(root, options);
  tellCopied(folder, await copySite(files, folder, { force, isLive: false }));
});

writingSite(
  luz
    .command("copy")
    .description("put the site in a folder of a static host, or update it there")
    .argument("<folder>", "such as public/luz", readFolderName),
).action(async (folder, { force, ...options }) => {
  if (isWithin(builtSite(), folder)) throw new UserError(`${folder} is inside Luz's own files.`);
  const root = findSite() ?? (options.base === undefined ? undefined : PACKAGE);
  const files = root ? await buildSite(root, options) : readFolder(builtSite());
  files.delete(RECORD);
  tellCopied(folder, await copySite(files, folder, { force }));
});

luz
  .command("render")
  .description("write a lesson's frames as PNG files, or as a video with captions")
  .usage("<lesson> [options] [--parameter value ...]")
  .option("--frames <list>", "such as 0,150-160 or all; 30 a second, from 0", joinLists)
  .option("--size <size>", `WIDTHxHEIGHT, or one of ${SIZE_NAMES}`, "1920x1080")
  .option("-o, --out <path>", "a folder, a .png file or an .mp4 file", "frames")
  .option("--labels", "draw the angles, rays, rulers and insets that the player shows")
  .option("--captions", "draw each chapter's caption on the picture")
  .addOption(choice("--lang <language>", "of labels and captions", ["es", "en", "both"]))
  .option("-f, --force", "replace files that already exist")
  .option("-q, --quiet", "show no progress")
  .addOption(rendererOption())
  .allowUnknownOption()
  .allowExcessArguments()
  .addHelpText("after", RENDER_HELP)
  .action((options, /** @type {Command} */ command) => {
    const optionNames = command.options.map((option) => option.name());
    return render({ ...options, ...readSettings(command.args, "render"), optionNames });
  });

luz
  .command("key")
  .description("print the answers of a lesson's lab as CSV")
  .usage("<lesson> --samples <list> [--parameter value ...]")
  .requiredOption("--samples <list>", "such as 1-40,77", joinLists)
  .addOption(choice("--lang <language>", "es gives semicolons and decimal commas", ["es", "en"]))
  .allowUnknownOption()
  .allowExcessArguments()
  .addHelpText("after", KEY_HELP)
  .action(async (options, /** @type {Command} */ command) => {
    process.stdout.write(await answerKey(readSettings(command.args, "key"), options));
  });

// A closed terminal or pipe must not stop a command before it has cleaned up.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", ({ code }) => {
    if (code !== "EPIPE" && stream === process.stdout) process.exitCode ||= 1;
  });
}

await reportingFailures(() =>
  luz.parseAsync(process.argv.slice(2).map(asOption), { from: "user" }),
);
