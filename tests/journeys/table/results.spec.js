// A result is never lost.
import { answerThrows, dealCountry, expect, expectOutcome, expectPlayed, expectTiles, heading, LOSES_TO, newTab } from "../support/play.js";
import { playAgain, reload, startMatch, test, visit, winHangman } from "../support/play.js";
import { WITH_MOTION } from "../support/screens.js";
import { SITE } from "../support/site.js";

const card = (page) => page.getByTestId("country-card");

async function winItaly(page) {
  await dealCountry(page, "Italy");
  await winHangman(page);
}

test.use(WITH_MOTION);

test("a reload shows a country's card again, and the round counts once", async ({ page }) => {
  await winItaly(page);
  await reload(page);
  await expect(card(page)).toContainText("Rome");
  await expect(page.getByTestId("earned")).toContainText("Countries you know: 1 of 197");
  await playAgain(page);
  await reload(page);
  await expect(page.getByTestId("key-a")).toBeVisible();
  await expectPlayed(page, "hangman", 1);
});

test("a reload shows a match's report again", async ({ page }) => {
  await startMatch(page, "mind-reader");
  await answerThrows(page, 30, LOSES_TO);
  await expectOutcome(page, "lost");
  await reload(page);
  await expect(page.getByTestId("verdict")).toHaveText("It guessed 30 of your 30 moves.");
  await expect(page.getByRole("heading", { name: "Your habits" })).toBeVisible();
});

test("Back shows the ending again, while the menu and a link deal a new round", async ({ page }) => {
  await winItaly(page);
  await page.getByRole("link", { name: `${SITE} menu` }).click();
  await expect(heading(page)).toHaveText(SITE);
  await page.goBack();
  await expect(card(page)).toContainText("Rome");

  await page.getByRole("link", { name: `${SITE} menu` }).click();
  await page.getByRole("link", { name: /Hangman/ }).click();
  await page.getByTestId("hint").click();
  await page.goBack();
  await expect(heading(page)).toHaveText(SITE);
  await page.goBack();
  await expectTiles(page, "ITALY");
  await expect(page.locator(".answers .label")).toHaveText(["Back to your round"]);
  await playAgain(page);
  await expect(page.locator(".hints")).toBeVisible();

  await winHangman(page);
  await expect((await newTab(page, "hangman")).getByTestId("key-a")).toBeVisible();
});

test("the latest ending can be reopened: from the next round, the goodbye and another visit", async ({ page }) => {
  const reopen = async (tab) => {
    await tab.getByRole("button", { name: "Last result" }).click();
    await expect(card(tab)).toContainText("Rome");
    await expect(tab.getByTestId("outcome")).toBeFocused();
    await expect(tab.getByTestId("last-result")).toBeHidden();
  };
  await visit(page, "hangman");
  await expect(page.getByTestId("last-result")).toBeHidden();
  await winItaly(page);
  await playAgain(page);
  await reopen(page);
  await page.getByTestId("exit").click();
  await reopen(page);
  await reopen(await newTab(page, "hangman"));
  await expectPlayed(page, "hangman", 1);
});
