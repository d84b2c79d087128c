import { chances, dealCountry, expect, expectOutcome, expectPlayed, expectTiles, newTab, reload, settle, test } from "../support/play.js";
import { visit, winHangman, winHighLow } from "../support/play.js";
import { roundReader, stored } from "../support/storage.js";

/** Like a tab frozen in the background, this one hears nothing of the others. */
async function frozenTab(page, route) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await visit(tab, route);
  return tab;
}

/** A tab saves after it draws, and each has its own copy of storage, which follows a moment later. */
async function storageReaches(tab, from) {
  await settle(from);
  const written = await stored(from);
  await expect.poll(() => stored(tab)).toEqual(written);
}

/**
 * Wins rounds of High/Low from inside the page, as fast as it can deal them. Each takes two
 * changes of address, and Chrome allows a page 200 of those in ten seconds.
 */
async function winQuickly(tab, route, slot, rounds) {
  return tab.evaluate(
    async ([route, readRound, rounds]) => {
      const until = async (find) => {
        while (!find()) await new Promise((resolve) => setTimeout(resolve));
        return find();
      };
      for (let round = 0; round < rounds; round++) {
        location.hash = `#/${route}`;
        const field = await until(() => document.querySelector("[data-ready] #guess"));
        field.value = readRound().secret;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        field.form.requestSubmit();
        await until(() => document.querySelector(".ending"));
        location.hash = "#/";
        await until(() => document.querySelector(".menu"));
      }
    },
    [route, await roundReader(tab, slot), rounds],
  );
}

test("two tabs on one round follow each other, and it counts once", async ({ page }) => {
  await dealCountry(page, "Italy");
  const other = await newTab(page, "hangman");
  await page.keyboard.type("iz");
  await expectTiles(other, "I****");
  await expect(chances(other)).toHaveText("4 chances left");
  await other.keyboard.type("taly");
  await expectOutcome(page, "won");
  await expectPlayed(page, "hangman", 1);
  await expectPlayed(other, "hangman", 1);
});

test("a stale tab can't replay a round that another has lost", async ({ page }) => {
  await dealCountry(page, "Italy");
  const stale = await frozenTab(page, "hangman");
  await page.keyboard.type("zqxjw");
  await expectOutcome(page, "lost");
  await storageReaches(stale, page);
  await stale.keyboard.type("italy");
  await expectOutcome(stale, "lost");
  await reload(stale);
  await expectPlayed(stale, "hangman", 1);
});

test("a stale tab undoes no miss", async ({ page }) => {
  await dealCountry(page, "Italy");
  const stale = await frozenTab(page, "hangman");
  await page.keyboard.type("zq");
  await expect(chances(page)).toHaveText("3 chances left");
  await storageReaches(stale, page);
  await stale.keyboard.press("i");
  await expect(chances(stale)).toHaveText("3 chances left");
});

test("rounds finished in tabs that know nothing of each other all count", async ({ page }) => {
  const [one, two] = [await frozenTab(page, "hangman"), await frozenTab(page, "high-low")];
  await winHangman(one);
  await winHighLow(two);
  await expectPlayed(page, "hangman", 1);
  await expectPlayed(page, "high-low", 1);
});

// More than 64, at which the store packs rounds together.
test("80 rounds finished in two tabs at once are each counted once", async ({ page }) => {
  test.slow();
  await visit(page);
  const other = await newTab(page, "");
  await Promise.all([winQuickly(page, "high-low", "high-low", 40), winQuickly(other, "high-low/liar", "liar", 40)]);
  await expectPlayed(page, "high-low", 80);
  await expectPlayed(other, "high-low", 80);
  await expectPlayed(await newTab(page, ""), "high-low", 80);
});

test("a new round in one tab leaves the result that another is showing", async ({ page }) => {
  await dealCountry(page, "Italy");
  await winHangman(page);
  const other = await newTab(page, "hangman");
  await winHangman(other);
  await expect(page.getByTestId("answer")).toHaveText("Italy");
  await expectPlayed(page, "hangman", 2);
});
