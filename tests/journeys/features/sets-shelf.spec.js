import { newSet } from "../support/codes.js";
import { choose, expect, expectOutcome, expectTiles, exportProgress, importProgress, newTab, reload, sayName } from "../support/play.js";
import { pressByKeys, settle, test, visit } from "../support/play.js";
import { answer, box, link, makeSet, manyWords, scan } from "../support/sets.js";
import { stored } from "../support/storage.js";

const titles = (page) => page.getByTestId("own-sets").getByRole("heading");
const card = (page, title) => page.getByTestId(/^(own|starter)-sets$/).getByRole("article", { name: title, exact: true });
const press = (page, title, id) => card(page, title).getByTestId(id).click();

test("a starter is played from the shelf, with a picture as its clue, and resumes", async ({ page }) => {
  await visit(page);
  await page.getByRole("link", { name: "Word sets" }).click();
  await expect(page.getByTestId("starter-sets").getByRole("heading")).toHaveText(["Animals", "Food", "Things"]);
  await press(page, "Food", "play-set");
  await expect(page.locator(".stage img")).toHaveJSProperty("complete", true);
  await expect(page.locator(".stage img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.locator("main")).not.toContainText("shared with you");
  await page.keyboard.press("q");
  await visit(page, "sets");
  await expect(card(page, "Food").getByTestId("play-set")).toHaveText("Continue Hangman");
  await expect(titles(page)).toHaveCount(0);
});

test("next week's list leaves this week's on the shelf, and both reach another device", async ({ page, otherDevice }) => {
  await makeSet(page, "cat\ndog", "Week 1");
  await visit(page, "create");
  await box(page).fill("owl\nhen");
  await expect(page.getByTestId("replaced")).toBeVisible();
  await page.getByTestId("title").fill("Week 2");
  await visit(page, newSet(["yak"], { title: "From a colleague" }).route);

  const phone = await otherDevice();
  await importProgress(phone, await exportProgress(page));
  for (const device of [page, phone]) {
    await visit(device, "sets");
    await expect(titles(device)).toHaveText(["From a colleague", "Week 2", "Week 1"]);
    await expect(card(device, "From a colleague")).not.toContainText("yak");
  }
});

test("a set is shared, edited and copied, and the old link keeps the old words", async ({ page }) => {
  const address = await makeSet(page, "cat\ndog");
  await visit(page, "sets");
  await press(page, "Week 3", "share-set");
  expect(await scan(page)).toBe(address);

  await press(page, "Week 3", "edit-set");
  await expect(page.getByTestId("old-link")).toContainText("Old links still open the old words");
  await box(page).fill("cat\ndog\nowl");
  await page.getByTestId("title").fill("Week 3b");
  await visit(page, "sets");
  await press(page, "Week 3b", "copy-set");
  await expect(box(page)).toHaveValue("cat\ndog\nowl");
  await visit(page, address);
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
  await visit(page, "sets");
  await expect(titles(page)).toHaveText(["Week 3b (copy)", "Week 3b"]);
  await expect(page.getByTestId("own-sets")).not.toContainText("Shared with you");
});

test("a set's versions have one card, and are deleted and restored together", async ({ page }) => {
  const versions = async () => Object.entries(await stored(page)).filter(([key]) => key.includes(":set:")).sort();
  const { route } = newSet(["kat", "dog"]);
  await visit(page, route);
  await expect.poll(versions).toHaveLength(1);
  await visit(page, "create/new");
  await box(page).fill(`https://example.org/#/${route}`);
  await expect(box(page)).toHaveValue(/^kat/);
  await box(page).fill("cat\ndog\n");
  await link(page).click();
  await visit(page, "sets");
  await expect(titles(page)).toHaveText(["Week 3"]);
  const before = await versions();
  expect(before).toHaveLength(2);
  await press(page, "Week 3", "delete-set");
  await expect(titles(page)).toHaveCount(0);
  expect(await versions()).toEqual([]);
  await page.getByTestId("undo-delete").press("Enter");
  await expect(titles(page)).toHaveText(["Week 3"]);
  expect(await versions()).toEqual(before);
});

for (const when of ["on a later visit", "on the same visit"]) {
  test(`retitling last week's set and pasting over it ${when} leaves it alone`, async ({ page }) => {
    const first = await makeSet(page, "cat\ndog", "Week 1");
    if (when.includes("later")) await reload(page);
    await page.getByTestId("title").fill("Week 2");
    await box(page).fill("owl\nhen");
    await expect(page.getByTestId("replaced")).toBeVisible();
    await visit(page, "sets");
    await expect(titles(page)).toHaveText(["Week 2", "Week 1"]);
    await press(page, "Week 1", "share-set");
    await expect(link(page)).toHaveValue(first);
  });
}

test("deleting can be undone, in place, and otherwise lasts", async ({ page }) => {
  await visit(page, await makeSet(page, "cat\ndog", "Written"));
  await visit(page, newSet(["yak"], { title: "Opened" }).route);
  await visit(page, "sets");
  const other = await newTab(page, "sets");
  for (const title of ["Written", "Opened"]) await press(page, title, "delete-set");
  await expect(titles(other)).toHaveCount(0);
  await expect(page.getByTestId("undo-delete").first()).toBeFocused();
  for (const left of [1, 0]) await page.getByTestId("undo-delete").nth(left).press("Enter");
  await expect(titles(page)).toHaveText(["Opened", "Written"]);

  await press(page, "Written", "delete-set");
  await reload(page);
  await expect(titles(page)).toHaveText(["Opened"]);
});

test("a shuffled set starts differently for each player", async ({ page }) => {
  await makeSet(page, manyWords(100).map((word, place) => `${word}: clue ${place}`).join("\n"));
  await choose(page, "Order", "Mixed up for each player");
  await settle(page);
  await visit(page, await link(page).inputValue());
  const clues = new Set();
  for (let player = 0; player < 5; player++) {
    clues.add(await page.locator(".hints bdi").textContent());
    await page.keyboard.press("w");
    await page.getByTestId("not-you").press("Enter");
    await expectTiles(page, "******");
  }
  expect(clues.size).toBeGreaterThan(1);
});

test("trying a set leaves nothing behind, and leads back to its list", async ({ page }) => {
  await makeSet(page, "cat\ndog");
  const before = await stored(page);
  await page.getByRole("link", { name: "Try it" }).click();
  await answer(page, "cat");
  await page.keyboard.press("d");
  await page.getByTestId("end-trial").click();
  await expect(box(page)).toHaveValue("cat\ndog");
  expect(await stored(page)).toEqual(before);
});

test("a dialog leaves a summary as it is, and opening the link again hides the answers", async ({ page }) => {
  await visit(page, newSet(["lava"]).route);
  await answer(page, "lava");
  await page.getByTestId("pupil").fill("Ana");
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await page.getByTestId("show-qr").click();
    await expect(page.getByTestId("qr")).toBeVisible();
    await close();
    await expect.poll(() => page.evaluate(() => history.state)).toBe("");
    await settle(page);
    await expect(page.getByTestId("pupil")).toHaveValue("Ana");
  }
  await page.evaluate(() => location.assign(location.href));
  await expect(page.locator("main")).not.toContainText("lava");
  await pressByKeys(page.getByTestId("its-me"));
  await expect(page.getByTestId("pupil")).toHaveValue("");
});

test("on a shared tablet a set resumes, starts again in one tap, and keeps its answers", async ({ page }) => {
  const { route } = newSet(["lava", "reef"]);
  await visit(page, route);
  await answer(page, "lava");
  await page.keyboard.press("e");
  const next = await newTab(page, route);
  await pressByKeys(next.getByTestId("its-me"));
  await expectTiles(next, "*EE*");
  await next.getByTestId("options").click();
  await next.getByTestId("restart").click();
  await expectTiles(next, "****");
  await next.getByTestId("undo-start").click();
  await expectTiles(next, "*EE*");

  await sayName(next, "reef");
  await expectOutcome(next, "won");
  await next.getByTestId("again").click();
  await expect(next.locator("main")).toContainText("lava");
  await visit(next, route);
  await visit(page, route);
  for (const tab of [next, page]) {
    await expect(tab.getByTestId("who-is-playing")).toBeVisible();
    await expect(tab.locator("main")).not.toContainText(/lava|reef/);
  }
});
