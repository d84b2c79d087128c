import { choose, expect, expectPlayed, newTab, reload, startMatch, test, visit, winHangman } from "../support/play.js";
import { store, stored } from "../support/storage.js";

const ink = (page) => page.evaluate(() => getComputedStyle(document.body).color);

test("the theme follows the system until one is chosen", async ({ page }) => {
  await visit(page, "settings");
  const light = await ink(page);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink(page)).not.toBe(light);
  await choose(page, "Colours", "Light");
  await expect.poll(() => ink(page)).toBe(light);
  await reload(page);
  await expect(page.getByRole("radio", { name: "Light" })).toBeChecked();
});

test("a chosen theme shows before the app has loaded, so nothing flashes", async ({ page }) => {
  await visit(page, "settings");
  await choose(page, "Colours", "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const dark = await ink(page);
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  expect(await ink(page)).toBe(dark);
});

test("erasing asks first, reaches other tabs, and spares other sites' keys", async ({ page }) => {
  await visit(page, "hangman");
  await winHangman(page);
  await store(page, { neighbour: "theirs" });
  const other = await newTab(page, "stats");

  await visit(page, "settings");
  await choose(page, "Colours", "Dark");
  await page.getByTestId("erase").click();
  await page.getByTestId("erase-cancel").click();
  await expect(page.getByText("Nothing was erased.")).toBeVisible();
  await expectPlayed(other, "hangman", 1);

  await page.getByTestId("erase").click();
  await page.getByTestId("erase-confirm").click();
  await expect(page.getByRole("radio", { name: "Same as device" })).toBeChecked();
  await expectPlayed(other, "hangman", 0);
  expect(await stored(page)).toEqual({ neighbour: "theirs" });
});

test("erasing clears a round that another tab has open", async ({ page }) => {
  await visit(page, "high-low/reverse");
  await page.keyboard.press("h");
  const other = await newTab(page, "settings");
  await other.getByTestId("erase").click();
  await other.getByTestId("erase-confirm").click();
  await expect(other.getByText("Everything was erased.")).toBeVisible();
  await expect.poll(() => stored(page)).toEqual({});
  await reload(page);
  await expect(page.getByTestId("guesses")).toBeEmpty();
});

test("the credits lead to the licences of the app, its data and its crates", async ({ page }) => {
  await visit(page, "settings");
  const address = await page.getByRole("link", { name: "Licences in full" }).evaluate((link) => link.href);
  const text = await (await page.request.get(address)).text();
  for (const words of [/^.?Parlour\n=+\n\nMIT License/, /Unicode CLDR/, /^\* yew \d/m, /^\* serde_json \d/m]) expect(text).toMatch(words);
});

test("after erasing, other tabs write back neither a match, nor its memory, nor a word list", async ({ page }) => {
  await startMatch(page, "mind-reader");
  await page.keyboard.type("rrr");
  const author = await newTab(page, "create");
  await author.getByTestId("words").fill("owl");
  const eraser = await newTab(page, "settings");
  await eraser.getByTestId("erase").click();
  await eraser.getByTestId("erase-confirm").click();

  await expect(page.getByText("Choose your opponent")).toBeVisible();
  await expect(author.getByTestId("words")).toHaveValue("");
  expect(await stored(page)).toEqual({});
  await author.getByTestId("title").fill("Week 2");
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain("Week 2");
  expect(JSON.stringify(await stored(page))).not.toContain("owl");
});
