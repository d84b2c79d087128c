// A teacher's term: pasting links, classes and their lists, and the table of pupils by sets.
import { newSet, result } from "../support/codes.js";
import { download, expect, exportProgress, importProgress, pressByKeys, reload, test, visit } from "../support/play.js";
import { box } from "../support/sets.js";

const [ONE, TWO] = [newSet(["owl", "because"], { title: "Week 1" }), newSet(["said", "yak"], { title: "Week 2" })];

const table = (page) => page.getByTestId("markbook").locator("tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));
const paste = (page, ...routes) => page.getByTestId("paste-results").fill(routes.map((route) => `[9:41] Mum: here (https://example.org/#/${route}).`).join("\n"));
const press = (page, id) => pressByKeys(page.getByTestId(id));

async function addClass(page, name, roster) {
  await press(page, "add-class");
  await page.getByTestId("class-name").fill(name);
  await page.getByTestId("roster").fill(roster);
  await press(page, "save-class");
}

test("one paste takes thirty links, and counts the new, the updated and the unreadable", async ({ page }) => {
  const all = Array.from({ length: 30 }, (_, place) => result(ONE, `Pupil ${place}`, "0x"));
  await visit(page, "sets");
  await press(page, "open-markbook");
  await paste(page, ...all);
  await expect(page.getByTestId("pasted")).toHaveText("New: 30 · Updated: 0 · Already here: 0 · Unreadable: 0");
  await reload(page);
  await paste(page, all[0], all[1].slice(0, -4), result(ONE, "Pupil 2", "0r"), result(TWO, "Pupil 2", "00"));
  await expect(page.getByTestId("pasted")).toContainText(/New: 1 · Updated: 1 · Already here: 1 · Unreadable: 1.*line 2 /);
  await expect(page.getByTestId("open-pupil")).toHaveCount(30);
  await page.getByTestId("paste-results").fill("See you on Monday");
  await expect(page.getByTestId("pasted")).toHaveText("There are no pupils’ links in that text.");
});

test("a class's list shows who is missing, near names merge, and each change can be undone", async ({ page, otherDevice }) => {
  await visit(page, "classes");
  await addClass(page, "5b", "1\tGarcía, Ana\tana@example.org\r\n2\tBo Li\r\n3\tZoë Smith\r\n");
  await paste(page, result(ONE, "ana g", "00"), result(ONE, "Zoe", "0x"), result(TWO, "Anna", "xx"), result(TWO, "Bo", "1-"));
  await expect(page.getByTestId("not-handed-in")).toHaveText("Not handed in yet for “Week 2” (2): García, Ana, Zoë Smith");
  await expect(page.getByTestId("near-names")).toContainText("Is “Anna” the same pupil as “García, Ana”?");
  await press(page, "merge-names");
  const merged = ["Name|Week 2|Week 1", "Bo Li|1/1 unfinished|–", "García, Ana|0/2|2/2", "Zoë Smith|–|1/2"];
  await expect.poll(() => table(page)).toEqual(merged);

  const laptop = await otherDevice();
  await importProgress(laptop, await exportProgress(page));
  await visit(laptop, "classes");
  await expect.poll(() => table(laptop)).toEqual(merged);

  for (const name of ["Bo Li", "Zoë Smith"]) {
    await pressByKeys(laptop.getByRole("button", { name }));
    await press(laptop, "remove-result");
  }
  await laptop.locator(".class-form summary").click();
  await press(laptop, "remove-class");
  await expect(laptop.getByTestId("markbook")).toHaveCount(0);
  for (let steps = 0; steps < 3; steps++) await press(laptop, "undo-delete");
  await expect.poll(() => table(laptop)).toEqual(merged);
});

test("a result shows no word until its set is opened, and then the term's hardest words make a set", async ({ page }) => {
  await visit(page, result(ONE, "Ana", "0x", { typed: ["becuase"] }));
  await expect(page.getByTestId("class-results")).toContainText(/Added Ana.*1\/2/);
  await expect(page.locator("main")).not.toContainText(/owl|bec/);
  for (const { route } of [ONE, TWO]) await visit(page, route);
  await visit(page, "classes");
  await paste(page, result(TWO, "Ana", "x0"));
  await pressByKeys(page.getByRole("button", { name: "Ana" }));
  await expect(page.getByTestId("pupil-results").locator(".misses")).toHaveText(["said", "because becuase"]);
  await page.keyboard.press("Escape");
  await press(page, "make-set");
  await expect(box(page)).toHaveValue(/^because\s+said\s*$/);
});

test("the shelf and a set's page count pupils as the markbook does, however they typed their names", async ({ page }) => {
  await visit(page, ONE.route);
  await visit(page, "classes");
  await addClass(page, "5b", "García, Ana\nBo Li");
  await paste(page, result(ONE, "Ana", "0x"), result(ONE, "ana g", "0x"), result(ONE, "Bo", "00"));
  await expect(page.getByTestId("open-pupil")).toHaveCount(2);
  await visit(page, "sets");
  await pressByKeys(page.getByTestId("classes").getByRole("link", { name: "Week 1 2 pupils" }));
  await expect(page.getByTestId("class-results")).toContainText(/2 pupils.*because.*1 of 2/);
});

test("a pupil's misses say which word was found with a hint", async ({ page }) => {
  await visit(page, ONE.route);
  await visit(page, "classes");
  await paste(page, result(ONE, "Ana", "2x", { typed: ["becuase"] }));
  await pressByKeys(page.getByRole("button", { name: "Ana" }));
  await expect(page.getByTestId("pupil-results").getByRole("listitem")).toHaveText(["owl Found with a hint", "because becuase"]);
});

for (const [locale, between] of [["en-GB", ","], ["de-DE", ";"]]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the term's file has "${between}" between cells, and a pupil's text stays text`, async ({ page }) => {
      await visit(page, ONE.route);
      await visit(page, "classes");
      await paste(page, result(ONE, "=1+1", "0x", { typed: ['b;=2,"c'] }), result(ONE, "1/2", "00", { typed: [] }));
      await expect(page.getByText("because", { exact: true })).toBeVisible();
      const rows = (await download(page, "download-results")).split("\r\n").slice(1, -1);
      const cells = [[`"'=1+1"`, 1, 2, `"because (b;'=2,'""c)"`], [`"'1/2"`, 2, 2, '""']];
      expect(rows.toSorted()).toEqual(cells.map((row) => row.join(between)).toSorted());
    });
  });
}
