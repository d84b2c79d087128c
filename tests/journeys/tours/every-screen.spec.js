import { expect, test } from "@playwright/test";
import { axeViolations } from "../support/axe.js";
import { useWideFonts } from "../support/fonts.js";
import { open, TOURS } from "../support/tours.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const TITLES = {
  hangman: "Hangman",
  "high-low": "High/Low",
  "high-low/liar": "High/Low: Liar",
  "high-low/reverse": "High/Low: Reverse",
  rps: "Rock, Paper, Scissors",
  daily: "Today’s three",
  "daily/hangman": "Daily country",
  "daily/high-low": "Daily number",
  "daily/rps": "Daily throws",
  atlas: "Atlas",
  learn: "Learn the world",
  stats: "Statistics",
  two: "Two players",
  teams: "Teams",
  sets: "Word sets",
  create: "Your own words",
  "class/1": "Class results",
  settings: "Settings",
  nowhere: "Page not found",
  "play/1broken": "This link won’t open",
};

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(useWideFonts);

for (const [name, tour] of Object.entries(TOURS)) {
  test(`focus is never lost, and axe finds nothing in either theme: ${name}`, async ({ page }) => {
    test.slow();
    await tour(page, async (_, state) => {
      await expect.soft(page.locator("#app :focus"), state).toBeVisible();
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect.soft(await axeViolations(page, { tags: RULES }), `${state}, ${colorScheme}`).toEqual([]);
      }
    });
  });
}

test("each page has its own title, and arriving moves focus to it", async ({ page }) => {
  await open(page, "");
  for (const [route, title] of Object.entries(TITLES)) {
    await open(page, route);
    await expect(page).toHaveTitle(`${title} · Parlour`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.locator("h1")).toBeFocused();
  }
  await open(page, "");
  await expect(page).toHaveTitle("Parlour");
  await expect(page.locator("h1")).toBeFocused();
});
