// Export and import.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { chances, choose, dealCountry, expect, expectPlayed, expectTiles, exportProgress, feedback, giveUp } from "../support/play.js";
import { importProgress, playAgain, startMatch, test, visit, winHangman, winHighLow } from "../support/play.js";
import { clearStorage, fillStorage, stored } from "../support/storage.js";
import { SITE } from "../support/site.js";

async function exportOneRound(page) {
  await visit(page, "hangman");
  await winHangman(page);
  return exportProgress(page);
}

test("importing merges, says what it added, and counts nothing twice", async ({ page, otherDevice }) => {
  const file = await exportOneRound(page);
  expect(JSON.parse(file)).toMatchObject({ version: 3, rounds: [{ result: "won" }] });
  await expect(page.getByText(/saved only in this browser/)).toBeVisible();

  const phone = await otherDevice();
  await visit(phone, "high-low");
  await winHighLow(phone);
  await importProgress(phone, file);
  await expect(feedback(phone)).toHaveText("Added 1 finished round. Hangman: 1.");
  await importProgress(phone, file);
  await expect(feedback(phone)).toHaveText("You already have everything in that backup.");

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
  await choose(phone, "Colours", "Dark");
  await dealCountry(phone, "Peru");
  await phone.keyboard.press("p");
  await importProgress(phone, file);
  await expect(feedback(phone)).toContainText("Added 2 unfinished rounds");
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
  await expect(feedback(phone)).toContainText("Added 1 unfinished round");
});

test("a file that an editor has saved again still imports", async ({ page }) => {
  const file = await exportOneRound(page);
  for (const saved of [
    `\ufeff${file.replaceAll("\n", "\r\n")}`,
    JSON.stringify(JSON.parse(file), null, "\t"),
    Buffer.from(`\ufeff${file}`, "utf16le"),
    Buffer.from(`\ufeff${file}`, "utf16le").swap16(),
  ]) {
    await clearStorage(page);
    await visit(page);
    await importProgress(page, saved);
    await expect(feedback(page)).toHaveText(/^Added 1 finished round/);
  }
});

test("any other file is refused by its cause, and changes nothing", async ({ page }, testInfo) => {
  const file = await exportOneRound(page);
  const before = await stored(page);
  for (const [content, cause] of [
    ['{"name": "something else"}', `not a ${SITE} backup`],
    ["", "empty"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), `not a ${SITE} backup`],
    [file.slice(0, -20), "end of that file is missing"],
    [file.replace('"version": 3', '"version": 4'), "newer version"],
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
  expect(await stored(page)).toEqual(before);
});

test("a new phone gets all that was made on the old one, and catches up with it", async ({ page, otherDevice }) => {
  await visit(page, "settings");
  await choose(page, "Colours", "Dark");
  await visit(page, "create");
  await page.getByTestId("words").fill("owl\nfox");
  await dealCountry(page, "Italy");
  await page.keyboard.type("ital");
  await startMatch(page, "mind-reader");
  await page.keyboard.type("rps".repeat(8));

  const phone = await otherDevice();
  await dealCountry(phone, "Peru");
  await phone.keyboard.press("p");
  await startMatch(phone, "mind-reader");
  await phone.keyboard.press("r");
  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText(/2 unfinished rounds.*1 word set.*Mind Reader.*settings/);
  await expect(phone.locator("html")).toHaveAttribute("data-theme", "dark");

  await visit(page, "rps");
  await page.keyboard.press("r");
  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText("Added 1 unfinished round");

  await visit(phone, "create");
  await expect(phone.getByTestId("words")).toHaveValue("owl\nfox");
  await visit(phone, "hangman");
  await phone.keyboard.type("eru");
  await playAgain(phone);
  await expectTiles(phone, "ITAL*");
  await visit(phone, "rps");
  await giveUp(phone);
  await playAgain(phone);
  await expect(chances(phone)).toHaveText("5 moves left");
});

test("a daily round that was lost first stays lost everywhere, and the message says so", async ({ page, otherDevice }) => {
  await visit(page, "daily/hangman");
  await page.getByTestId("hint").click();
  await giveUp(page);
  const phone = await otherDevice();
  await visit(phone, "daily/hangman");
  await winHangman(phone, `daily-${await phone.getByTestId("daily-number").textContent()}-hangman`);

  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText("1 round had different results on your two devices. We kept the one played on time, or else the earlier one");
  await visit(phone, "daily");
  await expect(phone.locator(".choice.hangman")).toContainText("Gave up.");
  await visit(phone, "daily/hangman");
  await expect(phone.getByTestId("done")).toBeVisible();
});

test("an import into full storage warns that it isn't kept", async ({ page, otherDevice }) => {
  const phone = await otherDevice();
  await visit(phone);
  await fillStorage(phone);
  await importProgress(phone, await exportOneRound(page));
  await expect(feedback(phone)).toHaveText(/^This browser is full.*Some of this will be lost/);
});

test("on a phone the buttons are in view from the settings, and so is an import's message", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "settings");
  await page.getByRole("link", { name: "Export or import" }).click();
  for (const id of ["export", "import"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  await importProgress(page, readFileSync(new URL("../../fixtures/v1/export.json", import.meta.url)));
  await expect(feedback(page)).toContainText("Added 23 finished rounds");
  await expect(feedback(page)).toBeInViewport({ ratio: 0.99 });
});

test("in an in-app browser no download is claimed, and the text can be copied and pasted", async ({ page, otherDevice }) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36 Instagram";
  const inApp = await otherDevice({ userAgent, permissions: ["clipboard-read", "clipboard-write"] });
  await visit(inApp, "hangman");
  await winHangman(inApp);
  await visit(inApp, "stats");
  await inApp.getByTestId("export").click();
  await expect(feedback(inApp)).toHaveText(/^This browser may not allow downloads/);
  await inApp.getByTestId("copy").click();
  await expect(inApp.getByText("Copied.")).toBeVisible();
  const text = await inApp.evaluate(() => navigator.clipboard.readText());

  await visit(page, "stats");
  await page.getByText("Paste a backup as text").click();
  await page.getByTestId("paste").fill(text);
  await page.getByTestId("import-pasted").click();
  await expect(feedback(page)).toHaveText(/^Added 1 finished round/);
});
