import { chances, dealCountry, expect, expectTiles, guess, heading, missesFor, newTab, reload, setOption, settle } from "../support/play.js";
import { startMatch, test, visit } from "../support/play.js";
import { savedCountry, savedRound, store } from "../support/storage.js";

async function missALetter(page, slot) {
  await page.keyboard.press(missesFor((await savedRound(page, slot)).answer, 1));
}

async function missANumber(page, slot) {
  await guess(page, (await savedRound(page, slot)).secret === 10 ? 11 : 10);
}

async function throwTwice(page, opponent) {
  await setOption(page, "Match length", "First to 3 wins");
  await page.getByTestId(`opponent-${opponent}`).click();
  await settle(page);
  await page.keyboard.type("rp");
}

const ROUNDS = [
  ["hangman", "hangman", missALetter],
  ["high-low", "high-low", missANumber],
  ["high-low/liar", "liar", missANumber],
  ["high-low/reverse", "reverse", (page) => page.keyboard.type("hl")],
  ["rps", "rps", (page) => throwTwice(page, "random")],
  ["rps", "rps", (page) => throwTwice(page, "mind-reader"), " against the Mind Reader"],
];

for (const [route, slot, play, against = ""] of ROUNDS) {
  test(`${route}${against} is where it was after a reload, another game or a closed tab`, async ({ page }) => {
    const state = async (tab) => [await savedRound(tab, slot), await tab.locator(".stage, .status").allTextContents()];
    await visit(page, route);
    await play(page, slot);
    await expect(chances(page)).toBeVisible();
    const before = await state(page);

    await reload(page);
    expect(await state(page)).toEqual(before);

    await visit(page, "daily/hangman");
    await expect(heading(page)).toHaveText("Daily country");
    await visit(page, route);
    expect(await state(page)).toEqual(before);

    await page.close();
    expect(await state(await newTab(page, route))).toEqual(before);
  });
}

test("a reload deals no new secret, even before the first move", async ({ page }) => {
  for (const slot of ["hangman", "high-low"]) {
    await visit(page, slot);
    const dealt = await savedRound(page, slot);
    await reload(page);
    expect(await savedRound(page, slot)).toEqual(dealt);
  }
});

test("a reload keeps the hints that were taken", async ({ page }) => {
  await dealCountry(page, "Italy");
  await page.getByTestId("hint").click();
  await reload(page);
  await expect(page.locator(".hints")).toContainText("Southern Europe");
});

test("a reload before the first throw keeps the Mind Reader's throw on the table", async ({ page }) => {
  await startMatch(page, "mind-reader");
  const dealt = await savedRound(page, "rps");
  await reload(page);
  await page.getByTestId("opponent-mind-reader").click();
  expect(await savedRound(page, "rps")).toEqual(dealt);
});

test("a save keeps its own answer when the table has since renamed the country", async ({ page }) => {
  await visit(page);
  await store(page, savedCountry("Swaziland", "SZ", ["z", "a"]));
  await visit(page, "hangman");
  await expectTiles(page, "**AZ**A**");
});
