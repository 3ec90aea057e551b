// Draws the pictures that stand in for a stage or a figure until it runs.

const STAGE = { width: 1280, height: 720 };
const FIGURE = { width: 768, height: 432 };

/** A poster downloads beside the wasm, so it takes the first of these that makes it small enough. */
const QUALITIES = [0.86, 0.8, 0.72, 0.62, 0.5];
const SMALL_ENOUGH_BYTES = 25_000;

/**
 * @param {import("../studio/studio.js").Studio} studio
 * @param {import("./generator.js").Poster} poster
 */
export async function drawPoster(studio, { lesson, path, query, diagram }) {
  const isStage = path === `posters/${lesson}.webp`;
  // The stage's is also the lesson's card and its link's preview, where labels would be clutter.
  const frame = { ...(isStage ? STAGE : FIGURE), labels: diagram || !isStage };
  await studio.call("open", lesson, query);
  const picture = await studio.call(
    "webp",
    { ...frame, lang: "both" },
    QUALITIES,
    SMALL_ENOUGH_BYTES,
  );
  return Buffer.from(picture, "base64");
}
