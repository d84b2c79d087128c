import { finishDay, january, number, streak } from "../support/daily.js";
import { chances, expect, expectOutcome, exportProgress, feedback, giveUp, guess, importProgress, loseHangman } from "../support/play.js";
import { playAgain, reload, setOption, startMatch, test, visit, winHangman } from "../support/play.js";
import { finishedDays, savedRound, store } from "../support/storage.js";

test.use({ timezoneId: "Europe/London" });

test("number 1 is 1 January 2026, and its three lead from one to the next", async ({ page }) => {
  await page.clock.setFixedTime(january(1));
  await visit(page);
  await page.getByRole("link", { name: "Today’s games Three new games every day" }).click();
  await expect(number(page)).toHaveText("1");
  await page.getByRole("link", { name: /Country/ }).click();
  expect(await loseHangman(page, "daily-1-hangman")).toBe("Marshall Islands");
  await playAgain(page);
  await guess(page, 2);
  await expectOutcome(page, "won");
  await playAgain(page);
  await expect(chances(page)).toHaveText("20 moves left");
  await page.keyboard.type("r".repeat(20));
  await playAgain(page);
  await expect(streak(page)).toHaveText("1");
  await visit(page);
  await expect(page.getByText("All 3 played")).toBeVisible();
});

test("the daily rules ignore the player's options and the Mind Reader's memory", async ({ page }) => {
  await page.clock.setFixedTime(january(1));
  await visit(page, "hangman");
  await setOption(page, "Chances", "10");
  await visit(page, "high-low");
  await setOption(page, "Numbers", "0 to 20 (5 chances)");
  await startMatch(page, "mind-reader");
  await page.keyboard.type("rrr");
  for (const [game, left] of [["hangman", "5 chances"], ["high-low", "7 chances"], ["rps", "20 moves"]]) {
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
  await expect(phone.getByText("The answer: Marshall Islands")).toBeVisible();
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

test("a clock that was wrong for a day blocks no play, and stands in for no day", async ({ page }) => {
  for (const day of [1, 4000, 3]) {
    await page.clock.setFixedTime(january(day));
    await finishDay(page, day);
  }
  await expect(streak(page)).toHaveText("1");
});

test("a day that was only begun, or finished early, doesn't make up for a missed one", async ({ page, otherDevice }) => {
  const early = await otherDevice({ timezoneId: "Europe/London" });
  for (const [device, today, days, text] of [[page, 25, "1", "Streak: 1 day."], [early, 24, "0", "Streak: 0 days."]]) {
    await device.clock.setFixedTime(january(today));
    await visit(device);
    await store(device, finishedDays([20, 21, 22, 24, 25], { begun: (day) => day === 24 }));
    await reload(device);
    await visit(device, "daily/25");
    await expect(device.getByTestId("share-text")).toContainText(`. ${text}`);
    await visit(device, "daily");
    await expect(streak(device)).toHaveText(days);
  }
});

test("a finished day counts down to the next", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-01-01T22:30:05Z") });
  await finishDay(page, 1);
  await expect(page.getByTestId("countdown")).toHaveText(/^New games in about (2 hours|1 hour)$/);
  await page.clock.fastForward("01:20:00");
  await expect(page.getByTestId("countdown")).toHaveText(/^New games in (10|9) minutes$/);
  await page.clock.fastForward("10:00");
  await expect(number(page)).toHaveText("2");
  await expect(page.getByTestId("countdown")).toHaveCount(0);
});

test.describe("a past day", () => {
  test.beforeEach(async ({ page }) => {
    for (const day of [2, 4]) {
      await page.clock.setFixedTime(january(day));
      await finishDay(page, day);
    }
  });

  test("is played late, and mends no run, even once it is merged", async ({ page, otherDevice }) => {
    await visit(page, "daily/3");
    await expect(page.getByText("You can still play this day’s games")).toBeVisible();
    await page.keyboard.press("1");
    await expect(page.getByText("Day 3, played late")).toBeVisible();
    await page.keyboard.press("z");
    await giveUp(page);
    await expect(page.getByTestId("earned")).toContainText("Late games don’t add to your streak.");
    await playAgain(page);
    await guess(page, (await savedRound(page, "daily-3-high-low")).secret);
    await playAgain(page);
    await page.keyboard.type("r".repeat(20));
    await playAgain(page);
    await expect(page).toHaveURL(/daily\/3$/);
    await expect(page.getByTestId("share-text")).toContainText("Played late.");
    await expect(streak(page)).toHaveText("1");

    const phone = await otherDevice();
    await phone.clock.setFixedTime(january(4));
    await importProgress(phone, await exportProgress(page));
    await expect(feedback(phone)).toContainText("Added");
    await visit(phone, "daily");
    await expect(streak(phone)).toHaveText("1");
    await expect(phone.getByRole("link", { name: /day 3: \d+ points, played late/ })).toBeVisible();
  });

  test("counts once another device is found to have played it on time", async ({ page, otherDevice }) => {
    await finishDay(page, 3, { at: "daily/3" });
    const phone = await otherDevice();
    await phone.clock.setFixedTime(january(3));
    await finishDay(phone, 3, { misses: 2 });
    await importProgress(page, await exportProgress(phone));
    await expect(feedback(page)).toContainText("had different results");
    await visit(page, "daily/3");
    await expect(streak(page)).toHaveText("3");
    await expect(page.getByTestId("share-text")).toContainText("Found with 2 misses.");
  });

  test("leaves today's round as it was", async ({ page }) => {
    await page.clock.setFixedTime(january(5));
    await visit(page, "daily/hangman");
    await page.keyboard.press("z");
    const todays = await savedRound(page, "daily-5-hangman");
    await finishDay(page, 1, { at: "daily/1" });
    expect(await savedRound(page, "daily-5-hangman")).toEqual(todays);
    await visit(page, "daily/hangman");
    await winHangman(page, "daily-5-hangman");
    await expect(page.getByTestId("earned")).not.toContainText("Late");
  });
});

test("days to come, and days before the first, don't open", async ({ page }) => {
  await page.clock.setFixedTime(january(4));
  for (const route of ["daily/5", "daily/5/hangman"]) {
    await visit(page, route);
    await expect(page.getByTestId("closed")).toHaveText("The games for day 5 open on 5 January 2026.");
  }
  for (const route of ["daily/0", "daily/-3/rps", "daily/2147483647", "daily/99999999999"]) {
    await visit(page, route);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  }
});
