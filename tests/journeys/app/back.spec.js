// Back closes what was opened last, and returns to the screen as it was.
import { january } from "../support/daily.js";
import { chart } from "../support/learn.js";
import { dealCountry, expect, expectTiles, heading, playAgain, reload, settle, test, visit, winHangman } from "../support/play.js";
import { PHONE } from "../support/screens.js";
import { SITE } from "../support/site.js";

test.use({ viewport: PHONE, timezoneId: "UTC" });

const dialog = (page) => page.locator("dialog[open]");
const arrow = (page) => page.locator(".bar > a");
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

/** Closing a dialog steps back in the history, a moment later. */
const leftItsEntry = (page) => expect.poll(() => page.evaluate(() => history.state)).not.toContain("+");

test.describe("in the atlas", () => {
  let view;

  test.beforeEach(async ({ page }) => {
    await visit(page);
    await page.getByRole("link", { name: "Atlas" }).click();
    await page.getByTestId("zoom-in").click();
    await expect(chart(page)).not.toHaveClass(/whole/);
    view = await chart(page).getAttribute("viewBox");
    await page.getByTestId("atlas-search").fill("ital");
    await page.locator(".countries [data-country=IT]").click();
    await expect(dialog(page)).toContainText("Rome");
  });

  async function expectAsItWas(page) {
    await expect(page.getByTestId("atlas-search")).toHaveValue("ital");
    await expect(chart(page)).toHaveAttribute("viewBox", view);
  }

  test("Back closes the card, even after a neighbour's, and then leaves", async ({ page }) => {
    await dialog(page).getByRole("button", { name: "France" }).click();
    await page.goBack();
    await expect(dialog(page)).toHaveCount(0);
    await expectAsItWas(page);
    await page.goBack();
    await expect(heading(page)).toHaveText(SITE);
  });

  test("cards that were closed leave nothing to go back through", async ({ page }) => {
    await page.keyboard.press("Escape");
    for (let count = 0; count < 3; count++) {
      await page.getByTestId("atlas-search").press("Enter");
      await expect(dialog(page)).toBeVisible();
      await page.keyboard.press("Escape");
    }
    await leftItsEntry(page);
    await page.goBack();
    await expect(heading(page)).toHaveText(SITE);
  });

  test("Back from a lesson returns to the card, and the menu's link starts afresh", async ({ page }) => {
    await dialog(page).getByRole("link", { name: "Practise this country" }).click();
    await expect(heading(page)).toHaveText("Practise this country");
    await page.goBack();
    await expect(dialog(page)).toContainText("Rome");
    await page.goBack();
    await expect(dialog(page)).toHaveCount(0);
    await expectAsItWas(page);

    await page.getByTestId("learn").click();
    await expect(heading(page)).toHaveText("Learn the world");
    await arrow(page).click();
    await expectAsItWas(page);

    await arrow(page).click();
    await page.getByRole("link", { name: "Atlas" }).click();
    await expect(page.getByTestId("atlas-search")).toHaveValue("");
    await expect(chart(page)).toHaveClass(/whole/);
  });
});

test("the calendar keeps its month and its place, for Back and for the arrow", async ({ page }) => {
  await page.clock.setFixedTime(january(100));
  await visit(page, "daily");
  await page.getByLabel("Month", { exact: true }).selectOption({ label: "February" });
  const day = page.getByRole("link", { name: /10 February/ });
  for (const goBack of [() => page.goBack(), () => arrow(page).click()]) {
    await day.focus();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const top = await scrolled(page);
    expect(top).toBeGreaterThan(0);
    await page.keyboard.press("Enter");
    await expect(heading(page)).toHaveText("10 February 2026");
    await goBack();
    await expect(heading(page)).toHaveText("Today’s games");
    await expect(day).toBeInViewport();
    await expect.poll(() => scrolled(page)).toBe(top);
  }
});

test("the arrow in a daily game leads to its day, and a lesson's to where it was opened", async ({ page }) => {
  await visit(page, "daily/hangman");
  await arrow(page).click();
  await expect(heading(page)).toHaveText("Today’s games");
  await visit(page);
  await page.getByTestId("menu-learn").click();
  await expect(heading(page)).toHaveText("Learn the world");
  await arrow(page).click();
  await expect(heading(page)).toHaveText(SITE);
});

test("Back closes a game's options, and a reload still shows the ending under them", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  for (const close of [() => page.goBack(), () => page.getByTestId("options-done").click()]) {
    await page.getByTestId("options").click();
    await expect(dialog(page)).toBeVisible();
    await close();
    await expect(dialog(page)).toHaveCount(0);
    await leftItsEntry(page);
    await reload(page);
    await expectTiles(page, "ITALY");
  }
});

test("Back leaves a neighbour's card, then the last result, and then the round", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  await playAgain(page);
  await page.getByTestId("hint").click();
  await page.getByTestId("last-result").click();
  await page.getByRole("button", { name: "France" }).click();
  await expect(dialog(page)).toContainText("Paris");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expectTiles(page, "ITALY");
  await page.goBack();
  await expect(page.getByTestId("hint")).toBeVisible();
  await settle(page);
  await page.goBack();
  await expect(heading(page)).toHaveText(SITE);
});

test("Back from the last result returns to what it covered", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  await page.getByTestId("exit").click();
  await page.getByTestId("last-result").click();
  await expectTiles(page, "ITALY");
  await page.goBack();
  await expect(page.getByTestId("goodbye")).toBeVisible();
});

test("no Back is wasted on a dialog that a link or a reload has closed", async ({ page }) => {
  const followLink = async () => {
    await page.getByRole("link", { name: "Your atlas" }).click();
    await expect(heading(page)).toHaveText("Atlas");
    await page.goBack();
  };
  for (const close of [followLink, () => reload(page)]) {
    await dealCountry(page, "Italy");
    await page.getByTestId("options").click();
    await expect(dialog(page)).toBeVisible();
    await close();
    await expect(heading(page)).toHaveText("Hangman");
    await leftItsEntry(page);
    await page.goBack();
    await expect(heading(page)).toHaveText(SITE);
  }
});

test("moving the focus scrolls nothing, even where the browser ignores preventScroll", async ({ page }) => {
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
    };
  });
  await page.setViewportSize({ width: 360, height: 240 });
  await dealCountry(page, "Italy");
  await page.getByTestId("solve").click();
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByTestId("solve").dispatchEvent("click");
  await page.getByTestId("solve-close").dispatchEvent("click");
  await expect(page.getByTestId("solve")).toBeFocused();
  expect(await scrolled(page)).toBe(0);
});
