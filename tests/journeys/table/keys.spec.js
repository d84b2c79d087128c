import { chances, choose, dealCountry, dealNumber, expect, expectOutcome, expectTiles, feedback, heading, setOption } from "../support/play.js";
import { settle, test, visit } from "../support/play.js";
import { savedRound } from "../support/storage.js";
import { SITE } from "../support/site.js";

/** Presses a key that Playwright's US keyboard lacks. Returns whether the app kept it to itself. */
function pressOnAnotherLayout(page, init) {
  return page.evaluate((init) => {
    const press = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
    return !document.activeElement.dispatchEvent(press);
  }, init);
}

const moves = async (page) => (await savedRound(page, "hangman")).moves;

test("a key with Ctrl, Alt or Meta is left to the browser", async ({ page }) => {
  await dealCountry(page, "Italy");
  for (const held of [{ ctrlKey: true, shiftKey: true }, { altKey: true }, { metaKey: true }, { isComposing: true }]) {
    expect(await pressOnAnotherLayout(page, { key: "r", ...held })).toBe(false);
  }
  for (const key of ["Shift", "CapsLock", "ArrowDown", "Escape", "F2"]) await page.keyboard.press(key);
  await expect(feedback(page)).toHaveText(/^Welcome/);
  expect(await moves(page)).toEqual([]);
});

test("a key that the game takes does nothing else, such as opening a find bar", async ({ page }) => {
  await dealCountry(page, "Italy");
  for (const key of ["t", "/", "'"]) expect(await pressOnAnotherLayout(page, { key })).toBe(true);
});

test("the letter counts, whichever key or layout it comes from", async ({ page }) => {
  await dealCountry(page, "Italy");
  await pressOnAnotherLayout(page, { key: "a", code: "KeyQ" });
  await pressOnAnotherLayout(page, { key: "ł", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await pressOnAnotherLayout(page, { key: "İ", shiftKey: true });
  await expectTiles(page, "I*AL*");
  await pressOnAnotherLayout(page, { key: "ж", code: "Semicolon" });
  await expect(feedback(page)).toContainText("“ж” is not from A to Z. Switch your keyboard to English");
  await expect(chances(page)).toHaveText("5 chances left");
});

test("Enter doesn't press the last clicked key again", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.getByTestId("key-z").click();
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toHaveText(/^There is no Z/);
});

test("a held key makes one move, and so does a held Enter on a button", async ({ page }) => {
  await visit(page, "rps");
  await setOption(page, "Match length", "30 moves");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("1");
  await page.keyboard.up("1");
  await expect(chances(page)).toHaveText("30 moves left");

  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("r");
  await page.keyboard.up("r");
  await expect(chances(page)).toHaveText("29 moves left");

  await page.getByTestId("throw-paper").focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await expect(chances(page)).toHaveText("28 moves left");
});

test("the 2 that opens High/Low stays out of its field, even when held", async ({ page }) => {
  await visit(page);
  await page.keyboard.down("2");
  await expect(heading(page)).toHaveText("High/Low");
  await page.keyboard.down("2");
  await expect(page.getByTestId("guess")).toHaveValue("");
});

test("a number can be typed at High/Low without finding the field first", async ({ page }) => {
  await dealNumber(page, 42);
  await page.keyboard.type("42\n");
  await expectOutcome(page, "won");
});

test("keys make no moves while the options are open", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.getByTestId("options").click();
  await page.keyboard.press("z");
  await page.keyboard.press("Escape");
  await page.keyboard.press("i");
  await expectTiles(page, "I****");
  expect(await moves(page)).toEqual(["i"]);
});

test("with shortcuts off, keys make no moves and the buttons still do", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, "Play with the keyboard", "Off");
  await visit(page);
  await page.keyboard.press("2");
  await expect(heading(page)).toHaveText(SITE);
  await dealCountry(page, "Italy");
  await page.keyboard.press("t");
  await page.getByTestId("key-i").click();
  await expectTiles(page, "I****");
});

test("AZERTY's unshifted number row picks at a menu, and a Russian layout's keys throw", async ({ page }) => {
  await visit(page);
  await pressOnAnotherLayout(page, { key: '"', code: "Digit3" });
  await expect(page.getByText("Choose your opponent")).toBeVisible();
  await settle(page);
  await pressOnAnotherLayout(page, { key: "é", code: "Digit2" });
  await expect(page.getByText("You are playing the Cheater")).toBeVisible();
  await settle(page);
  await pressOnAnotherLayout(page, { key: "!", code: "Digit1", shiftKey: true });
  await expect(feedback(page)).toContainText("That key doesn’t work here");
  await pressOnAnotherLayout(page, { key: "з", code: "KeyP" });
  await expect(feedback(page)).toContainText("You chose Paper");
});

test("number badges show where there is a mouse, and on a touch screen once a key is pressed", async ({ page, otherDevice, baseURL }) => {
  await visit(page);
  await expect(page.locator("kbd").first()).toBeVisible();
  const phone = await otherDevice({ baseURL, hasTouch: true, isMobile: true });
  await visit(phone);
  await expect(phone.locator("kbd").first()).toBeHidden();
  await phone.keyboard.press("Tab");
  await expect(phone.locator("kbd").first()).toBeVisible();
});
