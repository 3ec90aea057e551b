// A student measures an unknown glass, from the sample's number to the checked result.

import { download, expect, nextFrame, test } from "./support.js";

const LAB = { lesson: "prism", view: "diagram", controls: "lab incidence", style: "width: 400px" };
const sine = (degrees) => Math.sin((degrees * Math.PI) / 180);

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
  // The next frame rewrites the fields, which would undo the selection that `fill` types over.
  await nextFrame(field.page());
}

test("trials survive a reload, download as CSV and lead to the index", async ({ mount, page }) => {
  const player = await mount(LAB, { lang: "es" });
  const [sample, rows] = [
    player.getByLabel("Muestra", { exact: true }),
    player.locator("tbody tr"),
  ];
  await type(sample, "17");
  const incidences = ["20", "46", "52,5", "59", "66"];
  for (const [index, incidence] of incidences.entries()) {
    await type(player.getByRole("textbox", { name: "Incidencia" }), incidence);
    await player.getByRole("button", { name: /^Anotar/ }).click();
    await expect(rows).toHaveCount(index + 1);
  }
  await player.getByRole("button", { name: "Borrar la medición 1" }).click();

  await page.reload();
  await type(sample, "18");
  await expect(player.locator("table")).toBeVisible();
  await expect(rows).toHaveCount(0);
  await type(sample, "17");
  await expect(rows).toHaveCount(4);
  const csv = await download(player.getByRole("button", { name: "CSV" }));
  const [headings, ...trials] = csv.toString().trim().split("\r\n");
  const column = (name) => {
    const index = headings.split(";").findIndex((heading) => heading.includes(name));
    return trials.map((trial) => parseFloat(trial.split(";")[index].replace(",", ".")));
  };
  expect(column("Incidencia")).toEqual([46, 52.5, 59, 66]);

  const index = sine((Math.min(...column("Desviación").filter(Boolean)) + 60) / 2) / sine(30);
  const [answer, verdict] = [player.locator("#answer"), player.getByRole("status")];
  await type(answer, (index + 0.02).toFixed(3));
  await expect(verdict).toContainText("Todavía no");
  await answer.fill(index.toFixed(3).replace(".", ","));
  await player.getByRole("button", { name: "Comprobar" }).click();
  await expect(verdict).toContainText("Correcto");
  const checks = await player.evaluate(
    (element, index) => [index, index - 0.02, NaN].map((value) => element.check(value)),
    index,
  );
  expect(checks).toEqual([true, false, false]);
});

test("two tabs keep each other's trials", async ({ mount, page }) => {
  const here = await mount({ ...LAB, sample: "5" });
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  const there = tab.locator("luz-player");
  for (const [count, player] of [here, there, here].entries()) {
    await player.getByRole("button", { name: /^Record/ }).click();
    for (const each of [here, there]) await expect(each.locator("tbody tr")).toHaveCount(count + 1);
  }
});

test("where storage is denied, trials last for the visit", async ({ mount, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  const player = await mount({ ...LAB, sample: "5" });
  await player.getByRole("button", { name: /^Record/ }).dblclick();
  await expect(player.locator("tbody tr")).toHaveCount(2);
});
