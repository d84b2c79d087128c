// Export and import.
import { truncateSync, writeFileSync } from "node:fs";
import { choose, dealCountry, expect, expectPlayed, expectTiles, exportProgress, feedback } from "./support/play.js";
import { importProgress, storage, test, visit, winHangman, winHighLow } from "./support/play.js";

async function exportOneRound(page) {
  await visit(page, "hangman");
  await winHangman(page);
  return exportProgress(page);
}

test("importing merges, says what it added, and counts nothing twice", async ({ page, otherDevice }) => {
  const file = await exportOneRound(page);
  expect(JSON.parse(file)).toMatchObject({ version: 1, rounds: [{ result: "won" }] });
  await expect(page.getByText(/lives only in this browser, which may clear it/)).toBeVisible();

  const phone = await otherDevice();
  await visit(phone, "high-low");
  await winHighLow(phone);
  await importProgress(phone, file);
  await expect(feedback(phone)).toHaveText(/^Added 1 finished round\. Hangman: 1/);
  await importProgress(phone, file);
  await expect(feedback(phone)).toHaveText(/^Added 0/);

  await importProgress(page, await exportProgress(phone));
  await expect(feedback(page)).toHaveText(/^Added 1 finished round.*High\/Low: 1/);
  for (const device of [page, phone]) {
    await expectPlayed(device, "hangman", 1);
    await expectPlayed(device, "high-low", 1);
  }
});

test("importing keeps this device's settings and open rounds, and fills empty places", async ({ page, otherDevice }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.press("i");
  await visit(page, "high-low/reverse");
  await page.keyboard.press("h");
  const file = await exportProgress(page);

  const phone = await otherDevice();
  await visit(phone, "settings");
  await choose(phone, "Theme", "Dark");
  await dealCountry(phone, "Peru");
  await phone.keyboard.press("p");
  await importProgress(phone, file);
  await expect(feedback(phone)).toContainText("Added 1 round to resume");
  await expect(phone.locator("html")).toHaveAttribute("data-theme", "dark");
  await visit(phone, "hangman");
  await expectTiles(phone, "P***");
  await visit(phone, "high-low/reverse");
  await expect(phone.getByTestId("guesses")).toContainText("higher");
});

test("a round under way is imported where this device's last one is over", async ({ page, otherDevice }) => {
  await dealCountry(page, "Italy");
  await page.keyboard.press("i");
  const phone = await otherDevice();
  await visit(phone, "hangman");
  await winHangman(phone);
  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText("Added 1 round to resume");
});

test("a file that an editor has saved again still imports", async ({ page }) => {
  const file = await exportOneRound(page);
  for (const saved of [
    `\ufeff${file.replaceAll("\n", "\r\n")}`,
    JSON.stringify(JSON.parse(file), null, "\t"),
    Buffer.from(`\ufeff${file}`, "utf16le"),
    Buffer.from(`\ufeff${file}`, "utf16le").swap16(),
  ]) {
    await page.evaluate(() => localStorage.clear());
    await visit(page);
    await importProgress(page, saved);
    await expect(feedback(page)).toHaveText(/^Added 1 finished round/);
  }
});

test("any other file is refused by its cause, and changes nothing", async ({ page }, testInfo) => {
  const file = await exportOneRound(page);
  const before = await storage(page);
  for (const [content, cause] of [
    ['{"name": "something else"}', "not a Parlour export"],
    ["", "empty"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "not a Parlour export"],
    [file.slice(0, -20), "cut off"],
    [file.replace('"version": 1', '"version": 2'), "newer version"],
    [file.replace('"won"', '"drawn"'), "round 1 can’t be read"],
  ]) {
    await importProgress(page, content);
    await expect(feedback(page)).toHaveText(new RegExp(`${cause}.*Nothing was changed`));
  }

  const huge = testInfo.outputPath("huge.json");
  writeFileSync(huge, file);
  truncateSync(huge, 50_000_001);
  await page.getByTestId("import").setInputFiles(huge);
  await expect(feedback(page)).toContainText("the limit is 50 MB");
  expect(await storage(page)).toEqual(before);
});
