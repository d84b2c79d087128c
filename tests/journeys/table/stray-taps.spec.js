// Taps go to a place on the screen here, and the page's clock moves only between them, so a busy
// machine can't change their rhythm.
import { ask, question, say } from "../support/learn.js";
import { awake, chances, dealCountry, dealLiar, expect, expectOutcome, playAgain, reload, settle } from "../support/play.js";
import { startMatch, test, visit, winHangman } from "../support/play.js";
import { PHONE } from "../support/screens.js";
import { savedRound } from "../support/storage.js";
import { hide } from "../support/two.js";
import { SITE } from "../support/site.js";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
test.beforeEach(({ page }) => page.clock.install());

const outcome = (page) => page.getByTestId("outcome");

/** Waits until every part is here, and stops the page's clock. */
async function stopClock(page) {
  await expect(page.locator("html")).toHaveAttribute("data-offline");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Lets the page draw, and then so many milliseconds pass. */
async function wait(page, milliseconds) {
  await page.waitForTimeout(120);
  await page.clock.runFor(milliseconds);
  await page.waitForTimeout(30);
}

async function tapInTurn(page, places, gap) {
  for (const place of places) {
    await page.touchscreen.tap(...place);
    await wait(page, gap);
  }
}

async function tapLetters(page, letters, gap) {
  const places = await Promise.all([...letters].map((letter) => middleOf(page.getByTestId(`key-${letter}`))));
  await tapInTurn(page, places, gap);
}

test.describe("taps that carry on the round's rhythm do nothing", () => {
  for (const [letters, gap] of [["abcdefghi", 333], ["zqxjkvwbxy", 400], ["zqxjkvw", 800]]) {
    test(`${letters}, ${gap} ms apart`, async ({ page }) => {
      await dealCountry(page, "Italy");
      await stopClock(page);
      await tapLetters(page, letters, gap);
      await expectOutcome(page, "lost");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await page.clock.resume();
      expect((await savedRound(page, "hangman")).answer).toBe("Italy");
    });
  }

  test("Suggest and Guess in turn, against the Liar", async ({ page }) => {
    await dealLiar(page, 42, 1);
    await stopClock(page);
    const places = [await middleOf(page.getByTestId("suggest")), await middleOf(page.locator(".entry .primary"))];
    while (!(await outcome(page).isVisible())) await tapInTurn(page, places, 500);
    await tapInTurn(page, [...places, ...places], 500);
    await expectOutcome(page, "won");
  });

  test("nor on the back arrow", async ({ page }) => {
    await dealCountry(page, "Italy");
    await stopClock(page);
    await tapLetters(page, "zqxjk", 400);
    await tapInTurn(page, [await middleOf(page.getByRole("link", { name: `${SITE} menu` }))], 400);
    await expectOutcome(page, "lost");
  });
});

test.describe("after a match", () => {
  test.beforeEach(async ({ page }) => {
    await startMatch(page, "mind-reader");
    await page.keyboard.type("r".repeat(27));
    await stopClock(page);
    await tapInTurn(page, Array(3).fill(await middleOf(page.getByTestId("throw-rock"))), 750);
    await expectOutcome(page, "lost");
  });

  test("tapping Rematch in the same rhythm gets through within 3 s, and its next tap is no move", async ({ page }) => {
    const rematch = await middleOf(page.getByTestId("rematch"));
    await tapInTurn(page, [rematch, rematch], 750);
    await expectOutcome(page, "lost");
    await tapInTurn(page, [rematch, rematch], 750);
    await expect(chances(page)).toHaveText("30 moves left");
  });

  test("Tab wakes the ending at once", async ({ page }) => {
    await expect(page.getByTestId("again")).toBeDisabled();
    await page.keyboard.press("Tab");
    await expect(page.locator(".ending :focus")).toBeVisible();
    await expect(page.getByTestId("again")).toBeEnabled();
  });

  test("a pause of two beats wakes it", async ({ page }) => {
    await wait(page, 740);
    await expect(page.getByTestId("again")).toBeDisabled();
    await wait(page, 20);
    await expect(page.getByTestId("again")).toBeEnabled();
  });
});

test("a reopened result never sleeps", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  await reload(page);
  await outcome(page).waitFor();
  expect(await page.locator("[data-asleep]").count()).toBe(0);
  await playAgain(page);
  await stopClock(page);
  await tapLetters(page, "eaz", 300);
  await tapInTurn(page, [await middleOf(page.getByTestId("last-result"))], 0);
  await expect(page.getByTestId("again")).toBeEnabled();
});

test("a double tap that drifts over a key's edge plays one letter", async ({ page }) => {
  await dealCountry(page, "Italy");
  await stopClock(page);
  const { x, y, width } = await page.getByTestId("key-a").boundingBox();
  await tapInTurn(page, [[x + width - 3, y + 20], [x + width + 10, y + 20]], 150);
  await page.clock.resume();
  expect((await savedRound(page, "hangman")).moves).toEqual(["a"]);
});

test.describe("a second Enter doesn't skip", () => {
  const enterAgain = async (page) => {
    await wait(page, 200);
    await page.keyboard.press("Enter");
    await wait(page, 0);
  };

  test("a lesson's correction", async ({ page }) => {
    await ask(page, "FRc");
    await stopClock(page);
    await say(page, "Paris");
    await enterAgain(page);
    await expect(page.getByTestId("feedback")).toContainText("The capital is Paris.");
    await page.clock.resume();
    await awake(page);
    await page.keyboard.press("Enter");
    await expect(question(page).filter({ hasText: "France" })).toBeHidden();
  });

  test("a new country's card", async ({ page }) => {
    await visit(page, "learn");
    await stopClock(page);
    const name = page.getByTestId("country-card").getByRole("heading");
    await page.getByTestId("next").press("Enter");
    await expect(name).not.toHaveText("India");
    const second = await name.textContent();
    await enterAgain(page);
    await expect(name).toHaveText(second);
  });

  test("Pass it to", async ({ page }) => {
    await visit(page, "two/hangman");
    await stopClock(page);
    await hide(page, "cat");
    await enterAgain(page);
    await expect(page.getByTestId("ready")).toBeVisible();
  });
});

test("after a single tap, the next screen takes a tap elsewhere at once", async ({ page }) => {
  await visit(page, "rps");
  await stopClock(page);
  await tapInTurn(page, [await middleOf(page.getByTestId("opponent-random"))], 100);
  await tapInTurn(page, [await middleOf(page.getByTestId("throw-rock"))], 0);
  await page.clock.resume();
  await settle(page);
  await expect(outcome(page)).toBeVisible();
});
