import { expect, feedback, heading, reload, test, visit } from "../support/play.js";

const GAMES = [
  ["1", "Hangman", /Welcome! Find the country/],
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
      await page.getByRole("link", { name: "Parlour menu" }).click();
      await expect(heading(page)).toHaveText("Parlour");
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
  await expect(heading(page)).toHaveText("Parlour");
  await page.goForward();
  await reload(page);
  await expect(page).toHaveTitle("Hangman · Parlour");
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
  await expect(heading(page)).toHaveText("Parlour");
});
