import { useWideFonts } from "../support/fonts.js";
import { chances, dealCountry, expect, expectOutcome, expectTiles, feedback, giveUp, loseHangman, missesFor } from "../support/play.js";
import { playAgain, reload, sayName, setOption, test, visit } from "../support/play.js";
import { WITH_MOTION } from "../support/screens.js";
import { savedRound } from "../support/storage.js";

const strokes = (page) => page.getByTestId("drawing").locator(".stroke");

test.use(WITH_MOTION);

test("a hit reveals and costs nothing, and a miss costs a chance", async ({ page }) => {
  await dealCountry(page, "Italy");
  await expectTiles(page, "*****");
  await page.keyboard.press("I");
  await expectTiles(page, "I****");
  await expect(feedback(page)).toHaveText("Yes, I is there. 4 letters to go, 5 chances left.");
  await page.keyboard.press("g");
  await expect(feedback(page)).toHaveText("There is no G. Try again. 4 letters to go, 4 chances left.");
  await expect(page.getByTestId("key-i")).toHaveAccessibleName("I, tried, right");
  await expect(page.getByTestId("key-g")).toHaveAccessibleName("G, tried, wrong");
});

test("a repeat or a non-letter costs nothing and says why", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.type("gG");
  await expect(feedback(page)).toHaveText("You already tried G. No chance lost.");
  await page.keyboard.press("7");
  await expect(feedback(page)).toHaveText(/“7” is not a letter.*No chance lost/);
  await expect(chances(page)).toHaveText("4 chances left");
});

test("punctuation shows from the start, and a letter reveals all its forms", async ({ page }) => {
  await dealCountry(page, "Guinea-Bissau");
  await expectTiles(page, "******-******");
  await page.keyboard.press("s");
  await expectTiles(page, "******-**SS**");
  await dealCountry(page, "Côte d'Ivoire");
  await page.keyboard.press("o");
  await expectTiles(page, "*Ô** *'**O***");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  test.beforeEach(useWideFonts);

  test("tapping the letters wins, with congratulations", async ({ page }) => {
    await dealCountry(page, "Italy");
    for (const letter of "italy") await page.getByTestId(`key-${letter}`).tap();
    await expect(feedback(page)).toHaveText("Congratulations! The answer is Italy.");
    await expect(page.getByText("Play again?")).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId("again")).toBeInViewport({ ratio: 1 });
  });
});

for (const count of [3, 10]) {
  test(`with ${count} chances the drawing grows with each miss, and the last one hangs`, async ({ page }) => {
    await visit(page, "hangman");
    await setOption(page, "Chances", String(count));
    await expect(chances(page)).toHaveText(`${count} chances left`);
    const { answer } = await savedRound(page, "hangman");
    for (const letter of missesFor(answer, count)) {
      const before = await strokes(page).count();
      await page.keyboard.press(letter);
      await expect.poll(() => strokes(page).count()).toBeGreaterThan(before);
    }
    await expect(strokes(page)).toHaveCount(10);
    await expect(feedback(page)).toHaveText(new RegExp(`^No chances left: you were hanged! The answer was (the )?${answer}\\.$`));
  });
}

test("options changed after a move wait for the next round", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.press("z");
  await setOption(page, "Chances", "8");
  await reload(page);
  await expect(chances(page)).toHaveText("4 chances left");
  await giveUp(page);
  await playAgain(page);
  await expect(chances(page)).toHaveText("8 chances left");
});

test("the gentle drawing has no gallows, in picture or in words", async ({ page }) => {
  await visit(page, "hangman");
  await setOption(page, "Hangman drawing", "Balloons");
  await expect(feedback(page)).toContainText("balloon");
  await loseHangman(page);
  await expect(feedback(page)).toHaveText(/^The last balloon has floated away/);
  await expect(page.locator(".balloon.gone")).toHaveCount(5);
  await expect(page.locator(".drawing [href*=gallows]")).toHaveCount(0);
});

test("the whole name wins, in any common form, however it is typed", async ({ page }) => {
  for (const [name, typed] of [
    ["Côte d'Ivoire", " ivory  COAST "],
    ["Côte d'Ivoire", "cote d’ivoire"],
    ["Türkiye", "Turkey"],
    ["Czechia", "the Czech Republic"],
    ["United States", "U.S.A."],
    ["Saint Kitts and Nevis", "St. Kitts & Nevis"],
  ]) {
    await dealCountry(page, name);
    await sayName(page, typed);
    await expectOutcome(page, "won");
  }
});

test("another country costs a chance, once, and what is no country costs nothing", async ({ page }) => {
  await dealCountry(page, "Italy");
  await sayName(page, "Spain");
  await expect(feedback(page)).toHaveText(/isn’t Spain.*4 chances left/);
  await sayName(page, "spain");
  await expect(feedback(page)).toHaveText(/already tried.*No chance lost/);
  for (const typed of ["Itly", "Atlantis"]) {
    await sayName(page, typed);
    await expect(feedback(page)).toHaveText("We don’t know that country. Check the spelling. No chance lost.");
  }
  await expect(chances(page)).toHaveText("4 chances left");
  await expectTiles(page, "*****");
});

test("a country takes its article in a sentence", async ({ page }) => {
  await dealCountry(page, "Philippines");
  await sayName(page, "Netherlands");
  await expect(feedback(page)).toContainText("No, it isn’t the Netherlands.");
  await sayName(page, "Philippines");
  await expect(feedback(page)).toHaveText("Congratulations! The answer is the Philippines.");
});

test("a single letter in the name field is an ordinary try", async ({ page }) => {
  await dealCountry(page, "Italy");
  await sayName(page, "T");
  await expectTiles(page, "*T***");
  await page.keyboard.type("z\n");
  await expect(chances(page)).toHaveText("4 chances left");
});
