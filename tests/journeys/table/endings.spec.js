import { chances, dealCountry, dealNumber, expect, expectOutcome, expectPlayed, feedback, giveUp, guess, heading } from "../support/play.js";
import { panelAwake, startMatch, test, visit, winHangman, winHighLow } from "../support/play.js";
import { WITH_MOTION } from "../support/screens.js";
import { savedRound } from "../support/storage.js";
import { SITE } from "../support/site.js";

const FINISH = {
  hangman: (page) => visit(page, "hangman").then(() => winHangman(page)),
  "high-low": (page) => visit(page, "high-low").then(() => winHighLow(page)),
  rps: (page) => startMatch(page, "cheater").then(() => page.keyboard.press("r")),
};

test.use(WITH_MOTION);

for (const [game, finish] of Object.entries(FINISH)) {
  test(`${game} asks to play again: a wrong key keeps the result, and No says goodbye`, async ({ page }) => {
    await finish(page);
    await expect(page.getByText("Play again?")).toBeVisible();
    await panelAwake(page);
    const result = await feedback(page).textContent();
    await page.keyboard.press("9");
    await expect(feedback(page)).toContainText(`${result}That key doesn’t work here. Press 1 `);
    await page.keyboard.press("2");
    await expect(page.getByTestId("goodbye")).toContainText("Have a great day!");
    await page.getByRole("link", { name: "Back to the menu" }).click();
    await expect(heading(page)).toHaveText(SITE);
  });
}

test("1 starts over with a new country, and is no move in it", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  await panelAwake(page);
  await page.keyboard.press("1");
  await expect(feedback(page)).toHaveText(/^Welcome!/);
  expect((await savedRound(page, "hangman")).answer).not.toBe("Italy");
});

test("after a single move, the ending sleeps through keys and taps until a pause of 600 ms", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await startMatch(page, "cheater");
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press("1");
  await expectOutcome(page, "lost");
  await page.getByTestId("exit").click({ force: true });
  await page.keyboard.type("123y\n ");
  await page.clock.runFor(599);
  await expect(page.getByTestId("again")).toBeDisabled();
  await page.clock.runFor(1);
  await expect(page.getByTestId("again")).toBeEnabled();
});

test("a key held down as the round ends never dismisses the result", async ({ page }) => {
  await startMatch(page, "cheater");
  await page.keyboard.down("1");
  await panelAwake(page);
  await page.keyboard.down("1");
  await expectOutcome(page, "lost");
});

test("giving up is a loss once a move was made, and nothing before", async ({ page }) => {
  await dealNumber(page, 42);
  await page.getByTestId("give-up").click();
  await expect(chances(page)).toHaveText("7 chances left");
  await expectPlayed(page, "high-low", 0);

  await dealNumber(page, 42);
  await guess(page, 1);
  await giveUp(page);
  await expect(feedback(page)).toHaveText(/You gave up\. My number was 42/);
  await expectOutcome(page, "lost");
  await expectPlayed(page, "high-low", 1);
});

test("giving up asks first, and Play on, Escape or a tapped move keeps the round and the focus", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.press("z");
  const press = (key) => () => page.keyboard.press(key);
  for (const answer of [press("Enter"), press("Escape"), () => page.getByTestId("key-t").click()]) {
    await page.getByRole("button", { name: "Give up", exact: true }).click();
    await expect(page.getByRole("group", { name: "Give up? It counts as a loss." })).toBeVisible();
    await expect(page.getByTestId("play-on")).toBeFocused();
    await page.keyboard.press("y");
    await answer();
    await expect(page.getByRole("button", { name: "Give up", exact: true })).toBeFocused();
  }
  expect((await savedRound(page, "hangman")).moves).toEqual(["z", "t"]);
});

test("an ending joins the board that is there, in the step in which that board ends", async ({ page }) => {
  await dealCountry(page, "Italy");
  await expect(page.locator("html")).toHaveAttribute("data-offline");
  await page.evaluate(() => {
    const board = document.querySelector(".board");
    window.faults = [];
    new MutationObserver(() => {
      if (!board.isConnected) window.faults.push("The board was built again.");
      if (document.querySelector("[data-over]:not(:has(.ending))")) window.faults.push("It was over with no ending.");
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await page.keyboard.type("italy");
  await expectOutcome(page, "won");
  expect(await page.evaluate(() => window.faults)).toEqual([]);
});
