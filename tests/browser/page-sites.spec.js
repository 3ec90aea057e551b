// An author's site: its name, address, theme and words, and lessons with little or no text.

import AxeBuilder from "@axe-core/playwright";
import { lookup } from "mrmime";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assemble } from "../../cli/site/assemble.js";
import { expect, holdPlayers, openLesson, readyStage, test as base } from "./pages.js";

const SHADER = `precision highp float;
uniform float time;
out vec4 colour;
void main() {
    // [glow]
    colour = vec4(fract(time), 0.5, 0.2, 1.0);
    // [/glow]
}
`;

/** The files of a lesson that has only its manifest. */
const bareLesson = (id, title = `"${id}"`) => ({
  [`content/${id}/lesson.toml`]: `title = ${title}\nshader = "shaders/glow.frag"\nduration = 4\n`,
  "shaders/glow.frag": SHADER,
});

const LONG_HEAD = `name = "Clases de óptica y de computación gráfica, segundo semestre"
back = { href = "/lectures", es = "Volver", en = "Back" }`;

const listed = (...ids) => ids.map((id) => `[[lessons]]\nid = "${id}"\n`).join("");

const test = base.extend({
  /** `publish(files)` serves a site at `/clases`, as a host does that writes no trailing slash. */
  publish: ({ serveSite }, use, testInfo) =>
    use(async (sources) => {
      const root = testInfo.outputPath("site");
      for (const [path, text] of Object.entries(sources)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
      const { files } = await assemble(root);
      const origin = await serveSite((request, response) => {
        const path = decodeURIComponent(request.url.split("?")[0]).replace(/^\/clases\/?/, "");
        const name = [path, join(path, "index.html")].find((name) => files.has(name));
        if (!name || !request.url.startsWith("/clases")) return response.writeHead(404).end();
        response.setHeader("content-type", lookup(name) ?? "application/octet-stream");
        response.end(files.get(name));
      });
      return `${origin}clases`;
    }),
});

test("a site has its own name, numbers, look and address, with or without a slash", async ({
  page,
  publish,
}) => {
  const site = await publish({
    "luz.toml": `name = { es = "Clases de óptica", en = "Optics classes" }
      logo = "mi logo.svg"
      base = "https://example.edu/clases/"
      repository = "https://example.edu/óptica/clases.git"
      back = { href = "/lectures", es = "Volver", en = "Back" }
      language = "en"
      theme = "light"
      accent = "#ffb454"
      styles = "extra.css"
      ${listed("prism")}number = "L.7"
      ${listed("glow")}`,
    "mi logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"/>',
    "extra.css": "h1 { font-style: italic }",
    ...bareLesson("glow"),
    "content/glow/code.md": "excerpt: shaders/glow.frag#glow\nes: El color.\nen: The colour.\n",
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await openLesson(page, `${site}/prism`);
  await expect(page).toHaveTitle(/^Newton.s prism · Optics classes$/);
  await expect(page.locator(".kicker")).toHaveText("L.7");
  await expect(page.locator(".wordmark img")).toHaveJSProperty("naturalWidth", 60);
  await expect(page.locator(".masthead .back")).toHaveAttribute("href", "/lectures");
  await expect(page.locator("h1")).toHaveCSS("font-style", "italic");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator('[property="og:image"]')).toHaveAttribute(
    "content",
    "https://example.edu/clases/posters/prism.webp",
  );
  // The prism's shaders are not in this site's repository.
  await expect(page.locator(".source-link")).toHaveCount(0);

  await page.locator(".masthead").getByRole("link", { name: "glow" }).click();
  await expect(page.locator("h2")).toHaveText([/01.*The code/, /02.*Recreate it/]);
  await expect(page.locator("#recreate code").first()).toContainText(
    "git clone https://example.edu/óptica/clases.git\ncd clases\nnpx luz serve",
  );
  await expect(page.locator("#recreate")).not.toContainText(/\.\/dev|WebAssembly/);
  await expect(page.locator(".source-link")).toHaveAttribute(
    "href",
    "https://example.edu/óptica/clases/blob/HEAD/shaders/glow.frag#L6-L6",
  );
  await readyStage(page);
  // Amber on white could not be read, so the light theme darkens it.
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations).toEqual([]);

  await page.goto(site);
  await page.locator(".card").first().click();
  await expect(page).toHaveURL(`${site}/prism/`);
});

test("an author's words stay text", async ({ page, publish }) => {
  const words = `</title><i>"A" & {{ b }}</i>`;
  const site = await publish({
    "luz.toml": `name = '${words}'\nback = { href = "../", es = '${words}', en = '${words}' }
      ${listed("glow")}number = "<i>"\n${listed("other")}`,
    ...bareLesson("glow", `'${words}'`),
    ...bareLesson("other"),
    "content/glow/about.md": `lead:\nes: ${words}\nen: ${words}\n`,
  });
  await holdPlayers(page);
  for (const path of ["/", "/glow/", "/other/"]) {
    await page.goto(site + path);
    await expect(page.locator("i")).toHaveCount(0);
    await expect(page.locator(".wordmark")).toHaveText(words);
    expect(await page.title()).toContain(words);
  }
});

test("a course of 50 lessons keeps its index and masthead within a phone and a laptop", async ({
  page,
  publish,
}) => {
  const ids = Array.from({ length: 50 }, (_, index) => `lesson-${index + 1}`);
  const site = await publish(
    Object.assign(
      { "luz.toml": `${LONG_HEAD}\n${listed(...ids)}` },
      ...ids.map((id) => bareLesson(id)),
    ),
  );
  await holdPlayers(page);
  for (const width of [320, 1366]) {
    await page.setViewportSize({ width, height: 700 });
    await page.goto(`${site}/`);
    await expect(page.locator(".card")).toHaveCount(50);
    await page.locator(".menu summary").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.locator(".menu").getByRole("link", { name: "lesson-50" }).click();
    await expect(page.locator("h1")).toHaveText("lesson-50");
    await expect(page.locator("h2")).toHaveText([/01.*Recreate it/]);
  }
});
