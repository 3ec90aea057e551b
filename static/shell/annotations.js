// Paints marks and captions on an exported picture, in Luz's own fonts.

import { fonts } from "luz:assets";
import { Failure } from "./failure.js";

const MONO = '"Luz Export Mono", "Luz Export Symbols", monospace';
const TEXT = '"Luz Export Text", "Luz Export Symbols", sans-serif';

/** The caption's largest type, in the pixels in which words are laid out. It shrinks to fit. */
const CAPTION_SIZE = 15;
const LINE_HEIGHT = 1.3;
const COLOURS = { band: "#020306", rule: "#2a2d36", title: "#8aa8ff", text: "#f4f5f8" };

/** @type {Promise<FontFace[]> | undefined} */
let loading;

/** @param {[family: string, url: URL]} font */
async function loadFont([family, url]) {
  const bytes = await (await fetch(url)).arrayBuffer();
  return new FontFace(family, bytes, { weight: "300 700" }).load();
}

/**
 * Runs `paint` with Luz's fonts in the document, and takes them out again.
 * @param {() => void} paint
 */
export async function withFonts(paint) {
  /** @type {[string, URL][]} */
  const wanted = [
    ["Luz Export Mono", fonts.mono()],
    ["Luz Export Text", fonts.text()],
    ["Luz Export Symbols", fonts.symbols()],
  ];
  loading ??= Promise.all(wanted.map(loadFont)).catch((error) => {
    loading = undefined;
    throw new Failure("download", `${error.message}: ${fonts.mono()}`);
  });
  const faces = await loading;
  for (const face of faces) document.fonts.add(face);
  paint();
  for (const face of faces) document.fonts.delete(face);
}

/**
 * Paints the SVG that Rust writes for the stage. An SVG image could not use the fonts.
 * @param {CanvasRenderingContext2D} context
 * @param {string} markup
 */
export function paintMarks(context, markup) {
  const sheet = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  sheet.innerHTML = markup;
  Object.assign(context, { lineJoin: "round", textAlign: "center", textBaseline: "alphabetic" });
  for (const mark of sheet.children) {
    const number = (/** @type {string} */ name, otherwise = 1) =>
      Number(mark.getAttribute(name) ?? otherwise);
    /** @type {(part: "fill" | "stroke", draw: () => void) => void} */
    const paint = (part, draw) => {
      const colour = mark.getAttribute(part) ?? "none";
      if (colour === "none") return;
      context[`${part}Style`] = colour.replace("currentColor", mark.getAttribute("color") ?? "");
      context.globalAlpha = number(`${part}-opacity`);
      draw();
    };
    context.lineWidth = number("stroke-width");
    context.setLineDash([number("stroke-dasharray", 0)].filter(Boolean));

    if (mark.localName === "text") {
      context.font = `${number("font-size")}px ${MONO}`;
      const words = mark.textContent ?? "";
      // SVG's central baseline lies half-way between the font's ascent and its descent.
      const font = context.measureText(words);
      const y = number("y") + (font.fontBoundingBoxAscent - font.fontBoundingBoxDescent) / 2;
      paint("stroke", () => context.strokeText(words, number("x"), y));
      paint("fill", () => context.fillText(words, number("x"), y));
    } else {
      const path = new Path2D(mark.getAttribute("d") ?? "");
      if (mark.localName === "circle") {
        path.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
      }
      paint("fill", () => context.fill(path));
      paint("stroke", () => context.stroke(path));
    }
  }
  context.globalAlpha = 1;
}

/**
 * Fills a band with the caption: two languages side by side, or one above the other.
 * @param {CanvasRenderingContext2D} context Its origin is the band's top left corner.
 * @param {[title: string, text: string][]} captions
 * @param {{width: number, height: number, isStacked: boolean}} band
 */
export function paintCaptions(context, captions, { width, height, isStacked }) {
  context.fillStyle = COLOURS.band;
  context.fillRect(0, 0, width, height);
  context.fillStyle = COLOURS.rule;
  context.fillRect(0, 0, width, 0.5);
  Object.assign(context, { textAlign: "left", textBaseline: "middle" });

  const margin = Math.min(16, height / 8);
  const [columns, rows] = isStacked ? [1, captions.length] : [captions.length, 1];
  const cell = { width: (width - 2 * margin) / columns, height: (height - margin) / rows };
  const room = { width: cell.width - 2 * margin, height: cell.height - margin / 2 };

  const wrapAll = (/** @type {number} */ size) => {
    context.font = `${size}px ${TEXT}`;
    return captions.map(([, text]) => wrap(context, text, room.width));
  };
  const fits = (/** @type {number} */ size) =>
    wrapAll(size).every((lines) => (lines.length + 1) * size * LINE_HEIGHT <= room.height);
  let size = CAPTION_SIZE;
  while (size > 4 && !fits(size)) size -= 0.5;

  wrapAll(size).forEach((lines, index) => {
    const x = 2 * margin + (isStacked ? 0 : index * cell.width);
    const top = margin + (isStacked ? index * cell.height : 0);
    [captions[index][0], ...lines].forEach((words, line) => {
      context.font = `${line === 0 ? 600 : 400} ${size}px ${TEXT}`;
      context.fillStyle = line === 0 ? COLOURS.title : COLOURS.text;
      context.fillText(words, x, top + (line + 0.5) * size * LINE_HEIGHT, room.width);
    });
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} width
 */
function wrap(context, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(/[ \n]+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
