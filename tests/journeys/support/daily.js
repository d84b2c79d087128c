import { expect, expectOutcome, guess, missesFor, visit, winHangman, winHighLow } from "./play.js";
import { savedRound } from "./storage.js";

/** Noon on a day of January 2026, whose date is also its number. */
export const january = (day) => Date.UTC(2026, 0, day, 12);

export const number = (page) => page.getByTestId("daily-number");
export const streak = (page) => page.getByTestId("daily-streak");

/**
 * Plays all of the day with this number, and ends on its page. `at` is that page's route, where it
 * isn't today's. The country takes so many `misses`.
 */
export async function finishDay(page, day, { at = "daily", misses = 0 } = {}) {
  await visit(page, `${at}/hangman`);
  await page.keyboard.type(missesFor((await savedRound(page, `daily-${day}-hangman`)).answer, misses));
  await winHangman(page, `daily-${day}-hangman`);
  await visit(page, `${at}/high-low`);
  await winHighLow(page, `daily-${day}-high-low`);
  await visit(page, `${at}/rps`);
  await page.keyboard.type("r".repeat(20));
  await expectOutcome(page, "lost");
  await visit(page, at);
  await expect(page.getByTestId("day-verdict")).toBeVisible();
}

/** Makes one wrong guess at that day's number. */
export async function missNumber(page, day) {
  await guess(page, ((await savedRound(page, `daily-${day}-high-low`)).secret + 1) % 101);
}

/** Presses Share, and then gives a name behind it. */
export async function giveName(page, name) {
  await page.getByTestId("copy").click();
  await page.getByTestId("name").fill(name);
}

/** The link in the text to share. */
export async function dayLink(page) {
  return (await page.getByTestId("share-text").textContent()).split("\n").at(-1);
}

/** The whole numbers from one to another. */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);
