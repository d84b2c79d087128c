// Files that neither arrive nor fail. The host really holds them, as a browser then holds back any
// second request for the same address.
import { expect, test } from "../support/hosting.js";
import { said } from "../support/languages.js";
import { ask, question } from "../support/learn.js";
import { visit } from "../support/play.js";
import { makeSet } from "../support/sets.js";

test.use({
  serviceWorkers: "block",
  viewport: { width: 360, height: 640 },
  baseURL: ({ host }, use) => use(host.url),
});

const IN_TIME = { timeout: 8000 };
const isMap = (path) => path.endsWith("map.txt");
const isFlag = (path) => path.includes("flags/");
const isLanguage = (path) => path.endsWith(".json");
const isDrawn = (picture) => picture.evaluate((picture) => picture.naturalWidth > 0);

/** Waits for the message and its button, mends the host, and tries again. */
async function tryAgain(host, within, message) {
  const notice = within.locator(".banner, .picture-missing").filter({ hasText: message });
  await expect(notice).toBeVisible(IN_TIME);
  await expect(notice.getByRole("button", { name: "Try again" })).toBeInViewport();
  host.hangs = () => false;
  await notice.getByRole("button", { name: "Try again" }).click();
  await expect(notice).toHaveCount(0, IN_TIME);
}

test.describe("a language", () => {
  test.use({ locale: "fr" });

  test("that hangs at the start leaves a game to play, and can be tried again", async ({ page, host }) => {
    host.hangs = isLanguage;
    await page.goto("./#/hangman", { waitUntil: "domcontentloaded" });
    await expect(page.getByTestId("key-a")).toBeVisible();
    await tryAgain(host, page, "Français couldn’t load");
    await expect(page.getByTestId("solve")).toHaveText(said("fr", "type-the-answer"));
  });
});

test("a language that hangs in the settings can be tried again, or done without", async ({ page, host }) => {
  await visit(page, "settings");
  host.hangs = isLanguage;
  await page.getByTestId("language").selectOption("it");
  await page.getByRole("button", { name: "Close" }).click(IN_TIME);
  await expect(page.getByTestId("language")).toHaveValue("en");
  await page.getByTestId("language").selectOption("de");
  await tryAgain(host, page, "Deutsch couldn’t load");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("the atlas's map can be tried again", async ({ page, host }) => {
  host.hangs = isMap;
  await visit(page, "atlas");
  await tryAgain(host, page, "The map couldn’t load.");
  await expect(page.locator(".map path[data-country=IT]")).toBeVisible(IN_TIME);
});

test("a card's map and flag can be tried again", async ({ page, host }) => {
  host.hangs = (path) => isMap(path) || isFlag(path);
  await visit(page, "learn");
  const card = page.getByTestId("country-card");
  await expect(card.getByTestId("retry")).toHaveCount(2, IN_TIME);
  await tryAgain(host, card, "The map couldn’t load.");
  await expect(card.locator(".map .subject").first()).toBeVisible(IN_TIME);
  await tryAgain(host, card, "The flag couldn’t load.");
  await expect.poll(() => isDrawn(card.locator(".flag")), IN_TIME).toBe(true);
});

for (const [kind, fact, hangs, picture] of [["flag", "PTf", isFlag, ".flag"], ["map", "PTp", isMap, ".map"]]) {
  test(`a question is asked in words while its ${kind} hangs`, async ({ page, host }) => {
    host.hangs = hangs;
    await ask(page, fact, 1);
    await expect(question(page).locator(".description")).toBeVisible({ timeout: 3000 });
    await tryAgain(host, question(page), `The ${kind} couldn’t load.`);
    await expect(question(page).locator(picture)).toBeVisible(IN_TIME);
    await expect(question(page).locator(".description")).toHaveCount(0);
  });
}

test("a place to tap can be asked in words, or its map tried again", async ({ page, host }) => {
  host.hangs = isMap;
  await ask(page, "PTp");
  await expect(page.getByTestId("retry")).toBeVisible(IN_TIME);
  await expect(page.getByTestId("in-words")).toBeInViewport({ ratio: 1 });
  await tryAgain(host, question(page), "The map couldn’t load.");
  await expect(page.getByTestId("chart")).toBeVisible(IN_TIME);
});

test("a flag that is only late takes its place by itself", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/flags/*", (route) => released.then(() => route.continue()));
  await ask(page, "PTf");
  await expect(page.getByTestId("retry")).toBeVisible(IN_TIME);
  release();
  await expect(question(page).locator(".flag")).toBeVisible(IN_TIME);
  await expect(page.getByTestId("retry")).toHaveCount(0);
});

test("a picture clue that hangs gives way to its emoji", async ({ page, host }) => {
  host.hangs = (path) => path.includes("pictures/");
  await visit(page, await makeSet(page, "dog\t🐕"));
  const clue = page.locator(".stage .picture-clue");
  await expect(clue).toHaveJSProperty("complete", true, IN_TIME);
  await expect(clue).toHaveAttribute("alt", "🐕");
});
