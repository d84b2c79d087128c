import { handIn, newSet } from "../support/codes.js";
import { download, expect, heading, newTab, reload, test, visit } from "../support/play.js";
import { answer, box, makeSet, manyWords, scan } from "../support/sets.js";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };

const results = (page) => page.getByTestId("class-results");
const names = (page) => results(page).getByRole("rowheader");
const cells = (page) => results(page).locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, -1).map((cell) => cell.textContent).join(" ")));

test("a pasted list reaches three pupils by QR code, and their results come back to one grid", async ({ page, otherDevice }) => {
  await makeSet(page, "Palabra\tSignificado\naño\tyear\nsol\tsun\nniña\tgirl", "Semana 3");
  const address = await scan(page);
  const handInAs = async (pupil, name) => {
    await pupil.getByTestId("pupil").fill(name);
    const scanned = await scan(pupil);
    await expect(pupil.getByTestId("result-link")).toHaveValue(scanned);
    await visit(page, scanned);
  };
  let pupil;
  for (const [name, ...words] of [["Zoë", "año", "sol", "niña"], ["=1+1", null, "sol", "niña"], ["Ana", null, "sol", null]]) {
    pupil = await otherDevice(PHONE);
    await visit(pupil, address);
    await answer(pupil, ...words);
    await handInAs(pupil, name);
    await expect(results(page)).toContainText(`Added ${name}.`);
  }
  await pupil.getByRole("button", { name: "Try the words I missed again" }).click();
  await expect(pupil.getByText("Trying again: 1 of 2")).toBeVisible();
  await answer(pupil, null, "niña");
  await handInAs(pupil, " ana ");

  await expect.poll(() => cells(page)).toEqual(["=1+1 2/3 ✗ ✓ ✓", "ana 1/3 ✗ ✓ ↻", "Zoë 3/3 ✓ ✓ ✓"]);
  await expect(results(page).getByRole("columnheader", { name: /hardest/ })).toHaveText(/^año/);
  await expect(results(page)).toContainText(/send these results themselves.*stay on this device/);
  expect((await download(page, "download-results")).split("\r\n")).toEqual([
    '\ufeff"Name","Found first time","Found on another try","año","sol","niña"',
    `"'=1+1",2,0,"not found",0,0`,
    '"ana",1,1,"not found",0,"another try"',
    '"Zoë",3,0,0,0,0',
    "",
  ]);
  await page.getByRole("button", { name: "Make a set of these words" }).click();
  await expect(box(page)).toHaveValue("año\tyear\n");
  await expect(page.getByTestId("alphabet")).toHaveValue("es");
});

test("a result joins once, on a device that never saw the set, and a removed row stays away", async ({ page }) => {
  const [ana, bo] = ["<b>Ana</b>", "Bo"].map((name) => handIn(7n, name, "0x", ["owl", "fox"]));
  for (const route of [ana, bo, ana]) await visit(page, route);
  await expect(results(page)).toContainText("You already have this result");
  await expect(names(page)).toHaveText(["<b>Ana</b>", "Bo"]);
  await expect(page.getByTestId("hardest")).toContainText("fox 2 of 2 missed it");

  await newTab(page, handIn(7n, "Cy", "00"));
  await expect(names(page)).toHaveCount(3);
  await page.getByTestId("remove-all").click();
  await page.getByTestId("undo-delete").press("Enter");
  await page.getByTestId("remove-pupil").first().click();
  await reload(page);
  await expect(names(page)).toHaveText(["Bo", "Cy"]);

  await visit(page, "sets");
  await page.getByRole("link", { name: "Week 3 2 pupils" }).click();
  await expect(names(page)).toHaveText(["Bo", "Cy"]);
  await visit(page, bo.slice(0, -3));
  await expect(heading(page)).toHaveText(/link/);
});

test("40 pupils by 100 words scroll within a phone's page, with names and words in view", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  const words = manyWords(100);
  const { route, id } = newSet(words);
  await visit(page, route);
  for (let pupil = 10; pupil < 50; pupil++) {
    await visit(page, handIn(id, `Pupil ${pupil}`, words.map((_, place) => (place === 99 || place === pupil ? "x" : place % 3)).join("")));
  }
  await expect(results(page).locator("tbody td.found, tbody td.missed")).toHaveCount(4_000);
  await expect(names(page).last()).toBeInViewport();
  await expect(page.getByTestId("hardest").getByRole("listitem")).toHaveText([`${words[99]} 40 of 40 missed it`]);

  await results(page).locator(".grid").evaluate((grid) => grid.scrollTo(grid.scrollWidth, grid.scrollHeight));
  await expect(names(page).last()).toBeInViewport();
  await expect(results(page).getByRole("columnheader", { name: words[99] })).toBeInViewport();
  expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(PHONE.viewport.width);
  expect((await download(page, "download-results")).trim().split("\r\n")).toHaveLength(41);
});
