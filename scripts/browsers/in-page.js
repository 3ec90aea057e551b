// Functions that run inside a lesson's page. Each is sent as text, so none can call another.

/** Runs before the page's own scripts, since classic WebDriver cannot read the console. */
export function recordErrors() {
  /** @type {string[]} */
  const errors = [];
  Object.assign(window, { errors });
  const record = (/** @type {unknown[]} */ ...parts) => errors.push(parts.join(" "));
  console.error = record;
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener(
    "error",
    (event) =>
      record(
        event.message ?? Reflect.get(event, "detail")?.message ?? `${event.target} did not load`,
      ),
    true,
  );
}

/** @returns {string[]} */
export const recordedErrors = () => Reflect.get(window, "errors");

/** A small frame from the middle of every chapter of each model, as base64 RGBA. */
export async function drawChapters() {
  await customElements.whenDefined("luz-player");
  const [player] = document.getElementsByTagName("luz-player");
  await player.ready;
  const frames = [];
  // The model switch appears with the first picture.
  while (!player.shadowRoot?.querySelector("[data-phase=live]")) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const hasOriginal = player.shadowRoot.getElementById("word:model:original");
  for (const model of hasOriginal ? ["original", "physical"] : ["physical"]) {
    player.set({ model });
    for (const { start, end, title } of player.chapters) {
      player.currentTime = (start + end) / 2;
      const { data, width, height } = await player.frame({ width: 320, height: 180 });
      const pixels = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      frames.push({ name: `${model}, ${title.en}`, width, height, pixels });
    }
  }
  return frames;
}

/** Where the stage and the timeline are, once the opening frame is at full size. */
export async function layout() {
  await customElements.whenDefined("luz-player");
  const [player] = document.getElementsByTagName("luz-player");
  await player.ready;
  const canvas = /** @type {HTMLCanvasElement} */ (player.shadowRoot?.querySelector("canvas"));
  for (let tries = 0; tries < 40; tries++) {
    const isSharp = canvas.width >= Math.max(canvas.clientWidth - 1, 2);
    await new Promise((resolve) => setTimeout(resolve, 500));
    if (isSharp) break;
  }
  /** @type {(selector: string) => DOMRect} */
  const box = (selector) =>
    player.shadowRoot?.querySelector(selector)?.getBoundingClientRect().toJSON();
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    stage: box("canvas"),
    timeline: box("[role=slider], input[type=range]"),
    scrollsSideways: scrollWidth > clientWidth,
  };
}

/** How far along the timeline is, from 0 to 1, and how many seconds a second's playing adds. */
export async function playBriefly() {
  const [player] = document.getElementsByTagName("luz-player");
  const from = player.currentTime;
  await player.play();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  player.pause();
  return { startedAt: from / player.duration, played: player.currentTime - from };
}

/** Scrolls to every figure, so that each starts and any fault in it is recorded. */
export async function visitFigures() {
  for (const player of document.querySelectorAll("luz-player")) {
    player.scrollIntoView({ behavior: "instant" });
    await player.ready;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}
