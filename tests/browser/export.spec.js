// frame() with labels and captions.

import { expect, settled, test } from "./support.js";

/** Runs in the page: the box and the number of the pixels in which two images differ. */
function installDifference() {
  window.difference = (one, other) => {
    const box = { count: 0, left: Infinity, top: Infinity, right: -1, bottom: -1 };
    for (let at = 0; at < Math.min(one.data.length, other.data.length); at += 4) {
      if ([0, 1, 2].every((k) => Math.abs(one.data[at + k] - other.data[at + k]) < 40)) continue;
      const [x, y] = [(at / 4) % one.width, Math.floor(at / 4 / one.width)];
      box.count++;
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
    return box;
  };
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (words, x, y, ...rest) {
    const { a: scale, f: top } = this.getTransform();
    const size = scale * parseFloat(/[\d.]+px/.exec(this.font));
    const width = scale * this.measureText(words).width;
    const isLuzFont = [...document.fonts].some(({ family }) => this.font.includes(family));
    window.written.push({ words, x: scale * x, y: top + scale * y, size, width, isLuzFont });
    fillText.call(this, words, x, y, ...rest);
  };
}

test.beforeEach(({ page }) => page.addInitScript(installDifference));

test("an export with labels looks like the stage, and one without stays bare", async ({
  mount,
  page,
}) => {
  const size = { width: 624, height: 390 };
  const style = `width:${size.width}px;--luz-aspect:1.6`;
  const player = await mount({ lesson: "prism", t: 3, controls: "none", style });
  await settled(player);
  const onScreen = await player.locator("#overlay text").allTextContents();
  expect(onScreen.length).toBeGreaterThan(0);
  const places = await player
    .locator("#overlay text")
    .evaluateAll((labels) => labels.map((label) => Number(label.getAttribute("x"))));

  const { marked, again, written } = await player.evaluate(async (player, size) => {
    const bare = await player.frame(size);
    const labelled = await player.frame({ ...size, labels: true });
    return {
      marked: window.difference(bare, labelled).count,
      again: window.difference(bare, await player.frame(size)).count,
      written: window.written,
    };
  }, size);
  expect(marked).toBeGreaterThan(300);
  expect(again).toBe(0);
  expect(written.map(({ words }) => words)).toEqual(onScreen);
  written.forEach(({ x }, index) => expect(Math.abs(x - places[index])).toBeLessThan(12));
  expect(written.every(({ isLuzFont }) => isLuzFont)).toBe(true);
  expect(await page.evaluate(() => document.fonts.size)).toBe(0);
});

test("at 9:16 both languages read on a phone, and the caption covers nothing", async ({
  mount,
}) => {
  const player = await mount({ lesson: "prism", t: 3, style: "display:none" });
  const [width, height] = [540, 960];
  const { written, chapter, image } = await player.evaluate(
    async (player, size) => {
      const image = await player.frame({ ...size, labels: true, captions: true, lang: "both" });
      return {
        written: window.written,
        chapter: player.chapters.findLast(({ start }) => start <= player.currentTime),
        image: {
          size: [image.width, image.height],
          isOpaque: image.data.every((value, at) => at % 4 < 3 || value === 255),
        },
      };
    },
    { width, height },
  );
  expect(image).toEqual({ size: [width, height], isOpaque: true });
  const captionStart = written.findIndex(({ words }) => words === chapter.title.es);
  const [labels, caption] = [written.slice(0, captionStart), written.slice(captionStart)];
  const { title, caption: text } = chapter;
  expect(caption.map(({ words }) => words).join(" ")).toBe(
    [title.es, text.es, title.en, text.en].join(" "),
  );
  expect(labels.length).toBeGreaterThan(0);
  for (const { y } of labels) expect(y).toBeLessThan(caption[0].y - caption[0].size);
  for (const line of caption) expect(line.x + line.width).toBeLessThan(width);
  for (const { size, y } of written) {
    expect((size * 390) / width).toBeGreaterThanOrEqual(10);
    expect(y).toBeLessThan(height);
  }
});

test("lang sets an export's language, whatever the player's is", async ({ mount }) => {
  const player = await mount({ lesson: "prism", t: 3, style: "display:none" }, { lang: "en" });
  const wordsIn = (lang) =>
    player.evaluate(async (player, lang) => {
      await player.frame({ width: 160, height: 90, labels: true, lang });
      return window.written.splice(0).map(({ words }) => words);
    }, lang);
  expect((await wordsIn("es")).join()).toMatch(/\d,\d°/);
  expect((await wordsIn(undefined)).join()).toMatch(/\d\.\d°/);
});
