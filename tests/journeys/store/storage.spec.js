// Storage that is blocked, full, damaged, or shared with others.
import { friendsDay, handIn, newSet } from "../support/codes.js";
import { chances, dealCountry, download, expect, expectOutcome, expectPlayed, expectTiles, exportProgress, guess } from "../support/play.js";
import { newTab, notices, reload, startMatch, test, visit, winHangman, winHighLow } from "../support/play.js";
import { blockStorage, brokenSaves, damage, fillStorage, lessonAnswers, makeRoom, NOT_OURS } from "../support/storage.js";
import { scribbleOnHistory, store, stored, storedAsDamaged, storedByOthers } from "../support/storage.js";

const NOT_KEPT = "Your progress isn’t being saved";

test("with storage blocked, the games play on from memory, say so, and export", async ({ page }) => {
  await blockStorage(page);
  await visit(page, "high-low/liar");
  await expect(notices(page)).toContainText(NOT_KEPT);
  await startMatch(page, "cheater");
  await page.keyboard.press("r");
  await expectOutcome(page, "lost");
  await expectPlayed(page, "rps", 1);
  expect(JSON.parse(await exportProgress(page)).rounds).toHaveLength(1);
});

test("with storage full, play goes on, and is kept once there is room again, with no further move", async ({ page }) => {
  await dealCountry(page, "Italy");
  await fillStorage(page);
  await page.keyboard.type("italy");
  await expectOutcome(page, "won");
  await expect(notices(page)).toContainText(NOT_KEPT);
  expect(JSON.parse(await exportProgress(page)).rounds).toHaveLength(1);

  await makeRoom(page);
  await expect(notices(page)).toBeEmpty();
  await expectPlayed(await newTab(page), "hangman", 1);
});

test("with storage full, nothing claims to be kept, every page says so, and deleting makes room", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const [results, notice] = [page.getByTestId("class-results"), page.getByTestId("not-saved")];
  for (const name of ["Ana", "Bo", "Cy"]) await visit(page, handIn(7n, name, "0x"));
  await fillStorage(page);
  await visit(page, handIn(7n, "Zed", "0x"));
  await expect(results).toContainText("Zed’s result isn’t saved");
  await expect(results).not.toContainText("Added");

  for (const route of ["", "create", "sets", "daily", "settings", "stats", "atlas", "learn", "hangman", "class/7"]) {
    await visit(page, route);
    await expect(notice).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(notice.getByRole("link", { name: "Export a backup" })).toBeInViewport({ ratio: 1 });
  }
  for (let removed = 0; removed < 2; removed++) await page.getByTestId("remove-pupil").first().press("Enter");
  await reload(page);
  await expect(results.getByRole("rowheader")).toHaveText(["Cy", "Zed"]);
});

test("a result that couldn't be saved is taken in by a reload, once there is room", async ({ page }) => {
  await visit(page);
  await fillStorage(page);
  await visit(page, handIn(7n, "Zed", "0x"));
  await expect(page.getByTestId("class-results")).toContainText("isn’t saved");
  await reload(page);
  await makeRoom(page);
  await reload(page);
  await expect(page.getByTestId("class-results").getByRole("rowheader")).toHaveText(["Zed"]);
});

test("after another tab erases everything, no open link writes back what it brought", async ({ page }) => {
  const tabs = [];
  for (const route of [handIn(7n, "Zed", "0x"), friendsDay(2, 9, "Ana"), newSet(["owl"]).route, "teams/europe", "learn"]) {
    tabs.push(await newTab(page, route));
  }
  await visit(page, "settings");
  await page.getByTestId("erase").click();
  await page.getByTestId("erase-confirm").click();
  await expect(tabs[0].getByTestId("class-results")).not.toContainText("Zed");
  await expect(tabs[1].getByRole("main")).not.toContainText("Ana");
  expect(await stored(page)).toEqual({});
  for (const tab of tabs.slice(0, 2)) await reload(tab);
  expect(await stored(page)).toEqual({});
});

test("damage to a result, a class, a set, a friend or a lesson is set aside and reported", async ({ page }) => {
  for (const route of [handIn(7n, "Zed", "0x"), friendsDay(2, 9, "Ana"), newSet(["owl"]).route]) await visit(page, route);
  await store(page, lessonAnswers({ day: 1, fact: "INp", recall: "new" }));
  const pages = { class: "class/7", result: "class/7", set: "sets", friend: "daily/2", answers: "atlas" };
  for (const [count, [kind, route]] of Object.entries(pages).entries()) {
    await visit(page);
    await damage(page, kind);
    await visit(page, route);
    await expect(notices(page)).toContainText("is damaged. We kept a copy");
    await expect.poll(async () => Object.keys(await storedAsDamaged(page)).length).toBe(count + 1);
  }
});

test("damaged history is set aside for download, and what is readable stays", async ({ page }) => {
  await visit(page, "hangman");
  await winHangman(page);
  await scribbleOnHistory(page, "scribble");
  await reload(page);
  await expect(notices(page)).toContainText("is damaged. We kept a copy");
  await reload(page);
  await notices(page).getByRole("link").click();
  await expect(page.getByTestId("played-hangman")).toHaveText("1");
  expect(await download(page, "download-damaged")).toContain("scribble");
  await page.getByTestId("discard-damaged").click();
  await expect(notices(page)).toBeEmpty();
});

test("no saved round locks a player out of its game", async ({ page }) => {
  await visit(page);
  for (const [slot, save] of brokenSaves()) {
    const [text] = Object.values(save);
    await store(page, save);
    await visit(page, slot);
    await (slot === "hangman" ? winHangman(page) : winHighLow(page));
    await visit(page, "stats");
    expect(await download(page, "download-damaged")).toContain(text);
  }
});

test("what a newer version or another site has stored is left untouched", async ({ page }) => {
  await visit(page);
  await store(page, NOT_OURS);
  await reload(page);
  await expect(notices(page)).toContainText("A newer version");
  await dealCountry(page, "Italy");
  await page.keyboard.type("iz");
  await expectTiles(page, "I****");
  await winHangman(page);
  expect(await storedByOthers(page)).toEqual(NOT_OURS);
});

test("persistent storage is asked for after the first round, not on arrival", async ({ page }) => {
  await page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => Boolean(++window.timesAsked);
  });
  await visit(page, "high-low");
  await guess(page, "none");
  await expect(chances(page)).toHaveText("7 chances left");
  expect(await page.evaluate("timesAsked")).toBe(0);
  await winHighLow(page);
  await expect.poll(() => page.evaluate("timesAsked")).toBe(1);
});

test("the menu and the ways to play mark where a round is waiting", async ({ page }) => {
  const marked = () => page.locator("a", { has: page.getByRole("img", { name: "You have a round to finish" }) });
  await visit(page, "hangman");
  await visit(page);
  await expect(marked()).toHaveCount(0);
  for (const [route, key] of [["hangman", "z"], ["high-low/reverse", "h"], ["daily/rps", "r"]]) {
    await visit(page, route);
    await page.keyboard.press(key);
  }
  await visit(page);
  await expect(marked()).toHaveText([/Hangman/, /High\/Low/, /Today’s games/]);
  await visit(page, "high-low");
  await expect(marked()).toHaveText(["Reverse"]);
  await visit(page, "hangman");
  await winHangman(page);
  await visit(page);
  await expect(marked()).toHaveCount(2);
});

test("two tabs that write word lists each keep their own, and offer the other's", async ({ page }) => {
  const words = (tab) => tab.getByTestId("words");
  await visit(page, "create");
  await words(page).fill("owl");
  const other = await newTab(page, "create");
  await words(other).fill("fox");
  await expect(page.getByTestId("other-drafts")).toContainText("fox");
  for (const [tab, list] of [[page, "owl"], [other, "fox"]]) {
    await reload(tab);
    await expect(words(tab)).toHaveValue(list);
  }
  await other.getByRole("button", { name: "owl" }).click();
  await expect(words(other)).toHaveValue("owl");
  await expect(other.getByTestId("other-drafts").getByRole("button")).toHaveText(["fox"]);
});

test("a round under a clock that is a year fast dates no later one", async ({ page }) => {
  for (const date of ["2027-03-01", "2028-03-01", "2027-03-02"]) {
    await page.clock.setFixedTime(new Date(date));
    await dealCountry(page, "Italy");
    await winHangman(page);
  }
  const { rounds } = JSON.parse(await exportProgress(page));
  expect(rounds.map(({ ended }) => new Date(ended).getUTCFullYear())).toEqual([2027, 2027, 2027]);
});
