// Draws the pictures that stand in for a stage or a figure until it runs.

/** The stage's is also the lesson's card and its link's preview, where labels would be too small. */
const STAGE = { width: 1280, height: 720 };
const STAGE_QUALITY = 0.86;

/** A diagram is nothing without its labels. */
const FIGURE = /** @type {const} */ ({ width: 768, height: 432, labels: true, lang: "both" });
const FIGURE_QUALITY = 0.8;

/**
 * @param {import("../studio/studio.js").Studio} studio
 * @param {import("./generator.js").Poster} poster
 */
export async function drawPoster(studio, { lesson, path, query }) {
  const isStage = path === `posters/${lesson}.webp`;
  await studio.call("open", lesson, query);
  const picture = isStage
    ? await studio.call("webp", STAGE, STAGE_QUALITY)
    : await studio.call("webp", FIGURE, FIGURE_QUALITY);
  return Buffer.from(picture, "base64");
}
