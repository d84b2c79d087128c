import { finishedDays, lessonAnswers, store } from "../support/storage.js";
import { january } from "../support/daily.js";
import { useWideFonts } from "../support/fonts.js";
import { TRANSLATED } from "../support/languages.js";
import { DESKTOP, overflow, PHONE } from "../support/screens.js";
import { expect, feedback, heading, reload, test, visit } from "../support/play.js";
import { SITE } from "../support/site.js";

const GAMES = [
  ["1", "Hangman", /Welcome! Guess the country/],
  ["2", "High/Low", /Welcome!.*0 to 100.*7 chances/],
  ["3", "Rock, Paper, Scissors", /Welcome! Rock beats Scissors/],
];

test("each game opens by click or by its number, and welcomes with its rules", async ({ page }) => {
  await visit(page);
  await expect(page.getByText("Welcome!")).toBeVisible();
  for (const [key, name, rules] of GAMES) {
    for (const open of [() => page.getByRole("link", { name }).click(), () => page.keyboard.press(key)]) {
      await open();
      await expect(heading(page)).toHaveText(name);
      await expect(feedback(page)).toHaveText(rules);
      await page.getByRole("link", { name: `${SITE} menu` }).click();
      await expect(heading(page)).toHaveText(SITE);
    }
  }
});

test("a key that is no option lists the options, and the menu stands", async ({ page }) => {
  await visit(page);
  await page.keyboard.press("7");
  await expect(feedback(page)).toHaveText(/1 for Hangman, 2 for High\/Low or 3 for Rock/);
  await page.keyboard.press("2");
  await expect(heading(page)).toHaveText("High/Low");
});

test("back, forward and reload keep to the page", async ({ page }) => {
  await visit(page);
  await page.keyboard.press("1");
  await expect(heading(page)).toHaveText("Hangman");
  await page.goBack();
  await expect(heading(page)).toHaveText(SITE);
  await page.goForward();
  await reload(page);
  await expect(page).toHaveTitle(`Hangman · ${SITE}`);
});

test("every page has a direct link", async ({ page }) => {
  for (const [route, title] of [
    ["high-low/liar", "High/Low: Liar"],
    ["high-low/reverse", "High/Low: Reverse"],
    ["rps", "Rock, Paper, Scissors"],
    ["daily", "Today’s games"],
    ["atlas", "Atlas"],
    ["stats", "Statistics"],
    ["settings", "Settings"],
    ["sets", "Word sets"],
    ["create", "Make a word set"],
  ]) {
    await page.goto("about:blank");
    await visit(page, route);
    await expect(heading(page)).toHaveText(title);
  }
});

test("an unknown address says so, and leads to the menu", async ({ page }) => {
  await visit(page, "chess");
  await expect(heading(page)).toHaveText("Page not found");
  await page.getByRole("link", { name: "Go to the menu" }).click();
  await expect(heading(page)).toHaveText(SITE);
});

test("the rows say how today stands, and the picture games are one tap away", async ({ page }) => {
  await page.clock.setFixedTime(january(4));
  await visit(page);
  await store(page, finishedDays([1, 2, 3, 4], { begun: (day) => day === 4 }));
  await reload(page);
  await expect(page.getByTestId("menu-daily")).toHaveText("Today’s games 1 of 3 played Streak 3");
  await expect(page.getByTestId("menu-learn")).toHaveText("Learn the world 9 questions for today");
  await expect(page.getByTestId("menu-sets")).toHaveText("Word sets For teachers and parents");
  await page.getByTestId("menu-pictures").click();
  await page.getByRole("link", { name: "Animals" }).click();
  await expect(page.locator(".stage img")).toBeVisible();
  await expect(page.locator(".balloon")).not.toHaveCount(0);
  await page.locator(".bar > a").click();
  await expect(heading(page)).toHaveText("Picture games");
});

for (const [locale, viewport] of [...["en", ...TRANSLATED].map((locale) => [locale, PHONE]), ["en", DESKTOP], ["ru", DESKTOP]]) {
  test(`in ${locale} the menu fits ${viewport.width}×${viewport.height}, and nothing moves as it loads`, async ({ otherDevice }) => {
    const page = await otherDevice({ locale, viewport });
    await useWideFonts({ context: page.context() });
    await page.clock.setFixedTime(january(13));
    await visit(page, "settings");
    await store(page, finishedDays([...Array(12).keys()].map((day) => day + 1)), lessonAnswers({ day: 1, fact: "INp", recall: "new" }));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/app-main.wasm", (route) => released.then(() => route.continue()));
    await page.goto("about:blank");
    await page.goto("./", { waitUntil: "domcontentloaded" });
    const boxes = () => page.locator(".menu :is(.choice, .label, .more a)").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
    await expect(page.locator(".first-paint")).toBeVisible();
    const firstPaint = await boxes();
    release();
    await expect(page.getByTestId("due")).toBeVisible();
    await expect(page.getByTestId("menu-streak")).toContainText("12");
    expect(await boxes()).toEqual(firstPaint);
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  });
}
