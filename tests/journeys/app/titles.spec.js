import { expect, test } from "@playwright/test";
import { open } from "../support/tours.js";
import { SITE } from "../support/site.js";

const TITLES = {
  hangman: "Hangman",
  "high-low": "High/Low",
  "high-low/liar": "High/Low: Liar",
  "high-low/reverse": "High/Low: Reverse",
  rps: "Rock, Paper, Scissors",
  daily: "Today’s games",
  "daily/hangman": "Daily country",
  "daily/high-low": "Daily number",
  "daily/rps": "Daily Mind Reader",
  atlas: "Atlas",
  learn: "Learn the world",
  tests: "Test yourself",
  "quiz/europe/flag": "Europe: Flags",
  stats: "Statistics",
  two: "Play together",
  teams: "Teams",
  sets: "Word sets",
  create: "Make a word set",
  "class/1": "Class results",
  settings: "Settings",
  nowhere: "Page not found",
  "play/1broken": "This link won’t open",
};

test.use({ viewport: { width: 360, height: 640 } });

test("each page has its own title, and arriving moves focus to it", async ({ page }) => {
  await open(page, "");
  for (const [route, title] of Object.entries(TITLES)) {
    await open(page, route);
    await expect(page).toHaveTitle(`${title} · ${SITE}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.locator("h1")).toBeFocused();
  }
  await open(page, "");
  await expect(page).toHaveTitle(SITE);
  await expect(page.locator("h1")).toBeFocused();
});
