import { january, number, range, streak } from "../support/daily.js";
import { expect, heading, reload, test, visit } from "../support/play.js";
import { finishedDays, FIRST_RELEASE_DAY, store } from "../support/storage.js";
import { SITE } from "../support/site.js";

const calendar = (page) => page.getByTestId("calendar");
const focused = (page) => calendar(page).locator(":focus");
const day = (page, edition) => calendar(page).getByRole("link", { name: `day ${edition}:` });

test.use({ timezoneId: "UTC", locale: "en-GB" });

test("each day says how it went, and days to come are no links", async ({ page }) => {
  await page.clock.setFixedTime(january(6));
  await visit(page);
  await store(page, finishedDays([1, 2, 3], { late: (day) => day === 2, begun: (day) => day === 3 }));
  await visit(page, "daily");
  const grid = page.getByRole("grid", { name: "January 2026" });
  expect(await grid.getByRole("link").evaluateAll((days) => days.map((day) => day.ariaLabel.replace(/^(\w+),/, "$1")))).toEqual([
    "Thursday 1 January 2026, day 1: 72 points",
    "Friday 2 January 2026, day 2: 67 points, played late",
    "Saturday 3 January 2026, day 3: 1 of 3 played",
    "Sunday 4 January 2026, day 4: not played",
    "Monday 5 January 2026, day 5: not played",
    "Tuesday 6 January 2026, day 6: not played",
  ]);
  await expect(day(page, 6)).toHaveAttribute("aria-current", "date");
  await expect(grid.getByRole("gridcell", { name: "7", exact: true, disabled: true })).toBeVisible();
  await day(page, 1).click();
  await expect(heading(page)).toHaveText("1 January 2026");
  await expect(page.getByTestId("day-score")).toHaveText("72");
  await expect(page.getByRole("gridcell", { selected: true })).toContainText("72");
});

test("weeks start on the day that the browser's region starts them", async ({ page, otherDevice }) => {
  for (const [device, first] of [[page, "Mon"], [await otherDevice({ locale: "en-US" }), "Sun"]]) {
    await visit(device, "daily");
    await expect(calendar(device).getByRole("columnheader").first()).toHaveText(first);
  }
});

test("the days are one stop for Tab, and keys reach them all and no others", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-03-31T12:00Z"));
  await visit(page, "daily");
  await page.getByRole("button", { name: "Next month" }).focus();
  await page.keyboard.press("Tab");
  for (const [key, date] of [
    ["ArrowRight", "31 March 2027"],
    ["PageUp", "28 February 2027"],
    ["Home", "22 February 2027"],
    ["ArrowDown", "1 March 2027"],
    ["ArrowLeft", "28 February 2027"],
    ["Shift+PageUp", "28 February 2026"],
    ["Shift+PageUp", "1 January 2026"],
    ["End", "4 January 2026"],
    ["PageDown", "4 February 2026"],
    ["ArrowUp", "28 January 2026"],
  ]) {
    await page.keyboard.press(key);
    await expect(focused(page), key).toHaveAccessibleName(new RegExp(` ${date}, day`));
  }
  await expect(calendar(page).locator("[aria-live]")).toHaveText("January 2026");
  await expect(calendar(page).locator("a[tabindex='0']")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(number(page)).toHaveText("28");
  await expect(heading(page)).toBeFocused();
});

test("with ten years of history, any month is two choices away", async ({ page }) => {
  await page.clock.setFixedTime(january(3652));
  await visit(page);
  await store(page, finishedDays(range(1, 3652), { late: (day) => day === 1000 }));
  await visit(page, "daily");
  await expect(streak(page)).toHaveText("2,652");
  await expect(calendar(page).locator(".finished:any-link")).toHaveCount(31);
  await page.getByLabel("Year").selectOption({ label: "2028" });
  await page.getByLabel("Month", { exact: true }).selectOption({ label: "September" });
  await expect(day(page, 1000)).toHaveAccessibleName(/26 September 2028.*played late/);
  await page.getByRole("button", { name: "Next month" }).click({ clickCount: 2 });
  await expect(page.getByRole("grid", { name: "November 2028" })).toBeVisible();
  await day(page, 1040).click();
  await expect(page.getByTestId("share-text")).toContainText("Streak: 40 days.");
});

test("a day that the first release stored has its counts and its score, and no trail", async ({ page }) => {
  await page.clock.setFixedTime(january(9));
  await visit(page);
  await store(page, FIRST_RELEASE_DAY);
  await visit(page, "daily/2");
  await reload(page);
  expect((await page.getByTestId("share-text").textContent()).split("\n").slice(0, -1)).toEqual([
    `${SITE}, day 2`,
    "Country: Found with help, and 2 misses.",
    "Number: Gave up.",
    "Mind Reader: Won 9 to 6.",
    "Score: 34 out of 100. Streak: 1 day.",
  ]);
});
