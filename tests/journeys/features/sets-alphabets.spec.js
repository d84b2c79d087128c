import { readFileSync } from "node:fs";
import { newSet } from "../support/codes.js";
import { chances, expect, expectOutcome, expectTiles, feedback, sayName, test, visit } from "../support/play.js";
import { box, makeSet } from "../support/sets.js";

const TABLE = readFileSync(new URL("../../../data/alphabets.tsv", import.meta.url), "utf8");
const ALPHABETS = TABLE.trimEnd().split("\n").slice(1).map((row) => row.split("\t"));
const [ALT, CONTROL] = [1, 2];

const open = (page, alphabet, word) => visit(page, newSet([word], { alphabet, clue: "A clue" }).route);
const tiles = async (page) => (await page.getByTestId("tile").allInnerTexts()).join("");

/** Real key presses, of characters that Playwright's own layout lacks. */
async function press(page, keys, modifiers = 0) {
  const browser = await page.context().newCDPSession(page);
  for (const key of keys) await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, modifiers });
}

test.describe("on a 320 px phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("every alphabet's keys fit, and are large enough to tap", async ({ page }) => {
    test.slow();
    for (const [alphabet, keys] of ALPHABETS) {
      await open(page, alphabet, keys.slice(0, 6));
      const boxes = await page.locator(".key").evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
      expect(boxes, alphabet).toHaveLength(keys.length);
      const fits = (key) => key.left >= 0 && key.right <= 320 && key.bottom <= 568 && Math.min(key.width, key.height) >= 24;
      expect(boxes.filter((key) => !fits(key)), alphabet).toEqual([]);
      const letters = await page.locator(".key").evaluateAll((all) => all.map((key) => key.dataset.testid.slice(4)));
      expect(letters.sort(), alphabet).toEqual([...keys].sort());
    }
  });

  // The rules' own tests win such a word in every alphabet. Here are each script, the most keys,
  // and the letters whose capitals are odd.
  test("a word of all an alphabet's letters is won by touch and by key", async ({ page }) => {
    test.slow();
    for (const [alphabet, keys] of ALPHABETS.filter(([alphabet]) => ["en", "de", "tr", "lv", "el", "uk"].includes(alphabet))) {
      await open(page, alphabet, keys);
      await page.locator(".key").last().scrollIntoViewIfNeeded();
      for (const key of keys) {
        const { x, y } = await page.getByTestId(`key-${key}`).boundingBox();
        await page.touchscreen.tap(x + 12, y + 12);
      }
      await expectOutcome(page, "won");
      await open(page, alphabet, [...keys].reverse().join(""));
      await press(page, keys);
      await expectOutcome(page, "won");
    }
  });
});

test("the alphabet is guessed, shown, and can be changed", async ({ page }) => {
  const alphabet = page.getByTestId("alphabet");
  await visit(page, "create");
  for (const [list, language] of [["owl", "en"], ["Fußball", "de"], ["їжак\nкіт", "uk"], ["żółw", "pl"], ["γάτα", "el"], ["ılık\nşeker", "tr"]]) {
    await box(page).fill(list);
    await expect(alphabet).toHaveValue(language);
  }
  await makeSet(page, "sol\nmar");
  await alphabet.selectOption({ label: "Spanish" });
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(page.getByTestId("key-ñ")).toBeVisible();
});

test("in Spanish A reveals Á and N doesn't reveal Ñ, by letter or by the whole word", async ({ page }) => {
  await visit(page, await makeSet(page, "araña está"));
  await page.keyboard.type("an");
  await expectTiles(page, "A*A*A ***Á");
  await sayName(page, "arana esta");
  await expect(chances(page)).toHaveText("3 chances left");
  await sayName(page, "aran\u0303a esta");
  await expectOutcome(page, "won");
});

test("tiles have each language's own capitals", async ({ page }) => {
  for (const [alphabet, word, typed, shown] of [["tr", "ilık", "İI", "İ*I*"], ["de", "Fuß", "ßs", "**ß"], ["fr", "cœur", "o", "*O***"]]) {
    await open(page, alphabet, word);
    await press(page, typed);
    await expect.poll(() => tiles(page)).toBe(shown);
  }
});

test("dead keys, AltGr and Option type letters, and another layout is named", async ({ page }) => {
  await open(page, "es", "ñandú");
  await press(page, ["Dead", "n", "Dead", "ú"]);
  await expectTiles(page, "Ñ***Ú");

  await open(page, "pl", "żółw");
  await press(page, ["ż"], CONTROL | ALT);
  await press(page, ["ł"], ALT);
  await press(page, ["w"], ALT);
  await expectTiles(page, "Ż*Ł*");

  await open(page, "uk", "кіт");
  await press(page, ["r"]);
  await expect(feedback(page)).toContainText("Switch your keyboard’s language");
  await expect(chances(page)).toHaveText("3 chances left");
});
