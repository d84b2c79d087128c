import { expect, expectOutcome, visit, winHangman, winHighLow } from "./play.js";

/** Plays all of the day with this number, and ends on its page. */
export async function finishDay(page, day) {
  await visit(page, "daily/hangman");
  await winHangman(page, `daily-${day}-hangman`);
  await visit(page, "daily/high-low");
  await winHighLow(page, `daily-${day}-high-low`);
  await visit(page, "daily/rps");
  await page.keyboard.type("r".repeat(20));
  await expectOutcome(page, "lost");
  await visit(page, "daily");
  await expect(page.getByTestId("share-text")).toBeVisible();
}
