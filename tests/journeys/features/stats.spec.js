import { BEATS, dealCountry, dealLiar, dealNumber, expect, expectOutcome, guess, loseHangman, setOption, startMatch } from "../support/play.js";
import { test, visit, winHangman } from "../support/play.js";
import { finishedCountries, savedRound, store } from "../support/storage.js";

const section = (page, game) => page.locator(`section.${game}`);

/** Played, won, streak and best streak. */
const headline = (page, game) => section(page, game).locator(".figures").first().locator("dd");

test("Hangman counts wins by misses, and a loss ends the streak", async ({ page }) => {
  for (const [misses, streak] of [["", "1"], ["zq", "2"]]) {
    await dealCountry(page, "Italy");
    await page.keyboard.type(misses);
    await winHangman(page);
    await expect(page.getByTestId("streak")).toHaveText(streak);
  }
  await dealCountry(page, "Italy");
  await loseHangman(page);
  await visit(page, "stats");
  await expect(headline(page, "hangman")).toHaveText(["3", "2", "0", "2"]);
  await expect(section(page, "hangman").getByRole("listitem")).toHaveText(["0 misses 1", "1 miss 0", "2 misses 1", "Lost 1"]);
});

test("High/Low counts by guesses with best and total score, each mode apart", async ({ page }) => {
  for (const guesses of [[42], [1, 2, 42]]) {
    await dealNumber(page, 42);
    await guess(page, ...guesses);
  }
  await dealLiar(page, 42);
  await guess(page, 42);
  await visit(page, "high-low/reverse");
  await page.keyboard.press("c");
  await visit(page, "stats");
  const modes = section(page, "high-low").locator(".mode");
  await expect(modes.getByRole("heading")).toHaveText(["0 to 100", "Liar", "Reverse"]);
  await expect(modes.first().locator("dd")).toHaveText(["2", "2", "2", "2", "700", "1,200"]);
  await expect(modes.first().getByRole("listitem")).toHaveText(["1 guess 1", "2 guesses 0", "3 guesses 1", "Lost 0"]);
  await expect(modes.last().locator("dt")).toHaveText(["Played"]);
});

test("ties, and matches against the Cheater, leave streaks alone", async ({ page }) => {
  await visit(page, "rps");
  await setOption(page, "Match length", "One move");
  for (const [answer, result] of [[(theirs) => BEATS[theirs], "won"], [(theirs) => theirs, "tied"]]) {
    await visit(page);
    await startMatch(page, "mind-reader");
    await page.keyboard.press(answer((await savedRound(page, "rps")).onTable));
    await expectOutcome(page, result);
  }
  await visit(page);
  await startMatch(page, "cheater");
  await page.keyboard.press("r");
  await visit(page, "stats");
  await expect(headline(page, "rps")).toHaveText(["3", "1", "1", "1"]);
  await expect(section(page, "rps").locator("h3")).toHaveText(["The Cheater", "The Mind Reader"]);
});

test("every figure is written alike, and wins and losses have bars of their own colours", async ({ page }) => {
  await visit(page);
  await store(page, finishedCountries([...Array(3).fill("lost"), ...Array(1234).fill("won")]));
  await visit(page, "stats");
  await expect(headline(page, "hangman")).toHaveText(["1,237", "1,234", "1,234", "1,234"]);
  const colours = await page.locator(".bars progress").evaluateAll((bars) => bars.map((bar) => getComputedStyle(bar).getPropertyValue("--bar")));
  expect(new Set(colours).size).toBe(2);
});
