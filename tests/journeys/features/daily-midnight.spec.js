// Midnight, at every point of a sitting. No board changes, and the day still counts.
import { finishDay, missNumber, number, streak } from "../support/daily.js";
import { expect, expectOutcome, expectTiles, heading, missesFor, playAgain, reload, settle, test, visit, winHangman } from "../support/play.js";
import { winHighLow } from "../support/play.js";
import { savedRound } from "../support/storage.js";

/** The steps of one day, from its open board to its page. */
const sitting = (page, day) => [
  () => visit(page, "daily/hangman"),
  async () => page.keyboard.type(missesFor((await savedRound(page, `daily-${day}-hangman`)).answer, 1)),
  () => winHangman(page, `daily-${day}-hangman`).then(() => expect(page.locator(".challenge")).toBeVisible()),
  () => playAgain(page),
  () => missNumber(page, day),
  () => winHighLow(page, `daily-${day}-high-low`).then(() => expect(page.locator(".challenge")).toBeVisible()),
  () => playAgain(page),
  () => page.keyboard.press("r"),
  () => page.keyboard.type("r".repeat(19)).then(() => expectOutcome(page, "lost")),
];

// Summer time begins in Los Angeles on day 67.
for (const [timezoneId, offset] of [["America/Los_Angeles", (day) => (day < 67 ? -8 : -7)], ["Asia/Kolkata", () => 5.5]]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("nine days make a run of nine, though midnight falls at another point in each", async ({ page }) => {
      test.slow();
      const lateOn = (day) => Date.UTC(2026, 0, day, 23, 50) - offset(day) * 3_600_000;
      await page.clock.install({ time: lateOn(62) });
      for (let point = 0; point < 9; point++) {
        const day = 62 + point;
        await page.clock.setSystemTime(lateOn(day));
        for (const [place, step] of sitting(page, day).entries()) {
          await step();
          await expect(number(page)).toHaveText(String(day));
          if (place !== point) continue;
          await settle(page);
          const stage = await page.locator(".stage").elementHandle();
          const before = await stage.textContent();
          await page.clock.fastForward("11:00");
          await expect(page.locator(".context")).toHaveText(`Yesterday’s games, day ${day}`);
          expect([await stage.isVisible(), await stage.textContent()]).toEqual([true, before]);
        }
        await playAgain(page);
        await expect(page.getByTestId("share-text")).toContainText(`day ${day}`);
        await expect(streak(page)).toHaveText(String(point + 1));
      }
    });
  });
}

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });
  test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-01-01T23:50Z") }));

  test("an open page turns to the new day", async ({ page }) => {
    await visit(page, "daily");
    await expect(number(page)).toHaveText("1");
    await page.clock.fastForward("11:00");
    await expect(number(page)).toHaveText("2");
  });

  test("a half-typed guess keeps its field and its focus", async ({ page }) => {
    await visit(page, "daily/high-low");
    await page.getByTestId("guess").fill("4");
    await page.clock.fastForward("11:00");
    await expect(page).toHaveURL(/daily\/high-low\/yesterday$/);
    await expect(page.getByTestId("guess")).toHaveValue("4");
    await expect(page.getByTestId("guess")).toBeFocused();
  });

  test("a round under way is still there after a reload, and after a second midnight, though late", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.keyboard.press("l");
    await page.clock.fastForward("11:00");
    await expect(page).toHaveURL(/daily\/hangman\/yesterday$/);
    await reload(page);
    await expectTiles(page, "******LL **L****");
    await page.clock.fastForward("24:00:00");
    await expect(page).toHaveURL(/daily\/1\/hangman$/);
    await expect(page.locator(".context")).toContainText("played late");
    await expectTiles(page, "******LL **L****");
  });

  test("a device that slept through it notices at the next move", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.clock.setSystemTime(new Date("2026-01-02T07:00Z"));
    await page.keyboard.press("l");
    await expect(page).toHaveURL(/daily\/hangman\/yesterday$/);
    await expectTiles(page, "******LL **L****");
  });

  test("a day that was left half done keeps the run, and is finished from the next day's page", async ({ page }) => {
    await finishDay(page, 1);
    await page.clock.fastForward("24:00:00");
    await visit(page, "daily/hangman");
    await winHangman(page, "daily-2-hangman");
    await visit(page);
    await page.clock.fastForward("08:00:00");
    await expect(page.getByTestId("waiting")).toBeVisible();
    await visit(page, "daily");
    await expect(number(page)).toHaveText("3");
    await expect(streak(page)).toHaveText("1");
    await expect(page.getByTestId("yesterday").getByRole("link")).toHaveText([/number/, /Mind Reader/]);
    await page.getByRole("link", { name: "Finish yesterday’s Mind Reader" }).click();
    await expect(heading(page)).toHaveText("Daily Mind Reader");
    await settle(page);
    await page.keyboard.type("r".repeat(20));
    await playAgain(page);
    await winHighLow(page, "daily-2-high-low");
    await playAgain(page);
    await expect(streak(page)).toHaveText("2");
    await page.getByRole("main").getByRole("link", { name: "See today’s games" }).click();
    await expect(number(page)).toHaveText("3");
    await expect(page.getByTestId("yesterday")).toHaveCount(0);
  });

  test("a day that was never begun can't be saved", async ({ page }) => {
    await finishDay(page, 1);
    await page.clock.fastForward("25:00:00");
    await expect(number(page)).toHaveText("3");
    await expect(streak(page)).toHaveText("0");
    await visit(page, "daily/hangman/yesterday");
    await expect(heading(page)).toHaveText("Today’s games");
  });
});
