// Storage that is blocked, full, damaged, or shared with others.
import { chances, dealCountry, download, expect, expectOutcome, expectPlayed, expectTiles } from "./support/play.js";
import { exportProgress, guess, notices, PREFIX, reload, startMatch, storage, store, test } from "./support/play.js";
import { visit, winHangman, winHighLow } from "./support/play.js";

const NOT_KEPT = "Progress isn’t being kept";

/** Uses up the browser's real quota, as another site on the same origin might. */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler-${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

test("with storage blocked, the games play on from memory, say so, and export", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visit(page, "high-low/liar");
  await expect(notices(page)).toContainText(NOT_KEPT);
  await startMatch(page, "cheater");
  await page.keyboard.press("r");
  await expectOutcome(page, "lost");
  await expectPlayed(page, "rps", 1);
  expect(JSON.parse(await exportProgress(page)).rounds).toHaveLength(1);
});

test("with storage full, play goes on, and is kept once there is room again", async ({ page }) => {
  await dealCountry(page, "Italy");
  await fillStorage(page);
  await page.keyboard.type("italy");
  await expectOutcome(page, "won");
  await expect(notices(page)).toContainText(NOT_KEPT);
  expect(JSON.parse(await exportProgress(page)).rounds).toHaveLength(1);

  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
  await visit(page, "high-low");
  await expect(notices(page)).toBeEmpty();
  await reload(page);
  await expectPlayed(page, "hangman", 1);
});

test("damaged history is set aside for download, and what is readable stays", async ({ page }) => {
  await visit(page, "hangman");
  await winHangman(page);
  const [key, line] = Object.entries(await storage(page)).find(([key]) => key.includes("finished:"));
  await store(page, key.slice(PREFIX.length), `${line}scribble`);
  await reload(page);
  await expect(notices(page)).toContainText("damaged and has been set aside");
  await reload(page);
  await notices(page).getByRole("link").click();
  await expect(page.getByTestId("played-hangman")).toHaveText("1");
  expect(await download(page, "download-damaged")).toContain("scribble");
  await page.getByTestId("discard-damaged").click();
  await expect(notices(page)).toBeEmpty();
});

test("no saved round locks a player out of its game", async ({ page }) => {
  const save = (mode, round) => JSON.stringify({ id: "1", mode, step: 1, earlier: [], round });
  const hangman = (answer, chances) => save("hangman-world", { answer, clue: "", chances, moves: [] });
  await visit(page);
  for (const [slot, text] of [
    ["hangman", '{"id": "1", "mo'],
    ["hangman", hangman("", 5)],
    ["hangman", hangman("Россия", 5)],
    ["hangman", hangman("Italy", 0)],
    ["high-low", save("high-low-100", { max: 100, secret: 101, guesses: [] })],
    ["high-low", hangman("Italy", 5)],
  ]) {
    await store(page, `open:${slot}`, text);
    await visit(page, slot);
    await (slot === "hangman" ? winHangman(page) : winHighLow(page));
    await visit(page, "stats");
    expect(await download(page, "download-damaged")).toContain(text);
  }
});

test("what a newer version or another site has stored is left untouched", async ({ page }) => {
  const theirs = { "parlour:v2:history": "from the future", theme: "theirs", "parlourgames:x": "theirs" };
  await visit(page);
  await page.evaluate((theirs) => Object.assign(localStorage, theirs), theirs);
  await reload(page);
  await expect(notices(page)).toContainText("A newer version");
  await dealCountry(page, "Italy");
  await page.keyboard.type("iz");
  await expectTiles(page, "I****");
  await winHangman(page);
  const notOurs = Object.entries(await storage(page)).filter(([key]) => !key.startsWith(PREFIX));
  expect(Object.fromEntries(notOurs)).toEqual(theirs);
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
