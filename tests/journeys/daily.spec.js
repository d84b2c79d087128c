import { finishDay } from "./support/daily.js";
import { chances, expect, expectOutcome, expectPlayed, expectTiles, exportProgress, feedback } from "./support/play.js";
import { guess, heading, importProgress, loseHangman, playAgain, reload, savedRound } from "./support/play.js";
import { setOption, startMatch, test, visit, winHangman } from "./support/play.js";

const number = (page) => page.getByTestId("daily-number");
const streak = (page) => page.getByTestId("daily-streak");

/** Noon on a day of January 2026, whose date is also its number. */
const january = (day) => Date.UTC(2026, 0, day, 12);

test.use({ timezoneId: "Europe/London" });

test("number 1 is 1 January 2026, and its three lead from one to the next", async ({ page }) => {
  await page.clock.setFixedTime(january(1));
  await visit(page);
  await page.getByRole("link", { name: "Today’s three 0 of 3 played" }).click();
  await expect(number(page)).toHaveText("1");
  await page.getByRole("link", { name: /Country/ }).click();
  expect(await loseHangman(page, "daily-1-hangman")).toBe("Marshall Islands");
  await playAgain(page);
  await guess(page, 2);
  await expectOutcome(page, "won");
  await playAgain(page);
  await expect(chances(page)).toHaveText("20 throws left");
  await page.keyboard.type("r".repeat(20));
  await playAgain(page);
  await expect(streak(page)).toHaveText("1");
  await visit(page);
  await expect(page.getByText("3 of 3 played")).toBeVisible();
});

test("the daily rules ignore the player's options and the Mind Reader's memory", async ({ page }) => {
  await page.clock.setFixedTime(january(1));
  await visit(page, "hangman");
  await setOption(page, "Chances", "10");
  await visit(page, "high-low");
  await setOption(page, "Range", "0 to 20 (5 chances)");
  await startMatch(page, "mind-reader");
  await page.keyboard.type("rrr");
  for (const [game, left] of [["hangman", "5 chances"], ["high-low", "7 chances"], ["rps", "20 throws"]]) {
    await visit(page, `daily/${game}`);
    await expect(chances(page)).toHaveText(`${left} left`);
  }
  expect((await savedRound(page, "daily-1-rps")).memory).toBe("");
});

test("the daily throws allow no peeking", async ({ page }) => {
  await visit(page, "daily/rps");
  await expect(page.getByTestId("throw-rock")).toBeVisible();
  await expect(page.getByTestId("peek")).toHaveCount(0);
});

test("the same local date gives the same three, anywhere in the world", async ({ otherDevice }) => {
  const days = [];
  for (const [timezoneId, time] of [
    ["Pacific/Kiritimati", "2026-01-02T00:01+14:00"],
    ["Pacific/Pago_Pago", "2026-01-02T23:59-11:00"],
  ]) {
    const page = await otherDevice({ timezoneId });
    await page.clock.setFixedTime(new Date(time));
    await finishDay(page, 2);
    days.push(await Promise.all(["hangman", "high-low", "rps"].map((game) => savedRound(page, `daily-2-${game}`))));
  }
  expect(days[0]).toEqual(days[1]);
});

test("a clock change neither skips nor repeats a day", async ({ page }) => {
  for (const [time, day] of [
    ["2026-03-29T23:30+01:00", "88"],
    ["2026-03-30T00:30+01:00", "89"],
    ["2026-10-25T00:30+01:00", "298"],
    ["2026-10-25T23:30+00:00", "298"],
  ]) {
    await page.clock.setFixedTime(new Date(time));
    await visit(page);
    await visit(page, "daily");
    await expect(number(page)).toHaveText(day);
  }
});

test("each is played once, on this device or another", async ({ page, otherDevice }) => {
  await page.clock.setFixedTime(january(1));
  await visit(page, "daily/hangman");
  await loseHangman(page, "daily-1-hangman");
  await reload(page);
  await expectOutcome(page, "lost");

  const phone = await otherDevice();
  await phone.clock.setFixedTime(january(1));
  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText("Added 1");
  await visit(phone, "daily/hangman");
  await expect(phone.getByTestId("done")).toBeVisible();
});

test.describe("at midnight", () => {
  test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-01-01T23:50Z") }));

  test("an open page turns to the new day", async ({ page }) => {
    await visit(page, "daily");
    await expect(number(page)).toHaveText("1");
    await page.clock.fastForward("11:00");
    await expect(number(page)).toHaveText("2");
  });

  test("a round under way keeps its answer, and counts for its own day", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.keyboard.press("l");
    await page.clock.fastForward("11:00");
    await expectTiles(page, "******LL **L****");
    await winHangman(page, "daily-1-hangman");
    await visit(page);
    await expect(page.getByText("0 of 3 played")).toBeVisible();
    await expectPlayed(page, "hangman", 1);
  });

  test("Yes leads from a round finished after it to the new day's", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.keyboard.press("l");
    await page.clock.fastForward("11:00");
    await winHangman(page, "daily-1-hangman");
    await playAgain(page);
    await expect(number(page)).toHaveText("2");
  });

  test("a device that slept through it notices at the next move", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.clock.setSystemTime(new Date("2026-01-02T07:00Z"));
    await page.keyboard.press("l");
    await expect(page).toHaveURL(/daily\/hangman\/yesterday$/);
    await expectTiles(page, "******LL **L****");
  });

  test("a round that was left can still be finished", async ({ page }) => {
    await visit(page, "daily/hangman");
    await page.keyboard.press("l");
    await visit(page, "daily");
    await page.clock.fastForward("11:00");
    await page.getByRole("link", { name: "Finish yesterday’s country" }).click();
    await expect(heading(page)).toHaveText("Daily country");
    await expectTiles(page, "******LL **L****");
  });
});

test("days in a row make a streak that free play leaves alone and a missed day ends", async ({ page }) => {
  for (const day of [1, 2]) {
    await page.clock.setFixedTime(january(day));
    await finishDay(page, day);
  }
  await visit(page, "hangman");
  await loseHangman(page);
  for (const [day, days] of [[3, "2"], [4, "0"]]) {
    await page.clock.setFixedTime(january(day));
    await visit(page);
    await visit(page, "daily");
    await expect(streak(page)).toHaveText(days);
  }
});

test("a clock that was wrong for a day blocks no play and breaks no streak", async ({ page }) => {
  for (const day of [1, 4000, 3]) {
    await page.clock.setFixedTime(january(day));
    await finishDay(page, day);
  }
  await expect(streak(page)).toHaveText("3");
});

test.describe("a round that midnight interrupts", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: new Date("2026-01-01T23:50Z") });
    await visit(page, "daily/hangman");
  });

  test("is still there after a reload", async ({ page }) => {
    await page.keyboard.press("l");
    await page.clock.fastForward("11:00");
    await expect(page).toHaveURL(/yesterday$/);
    await page.reload();
    await expectTiles(page, "******LL **L****");
  });
});
