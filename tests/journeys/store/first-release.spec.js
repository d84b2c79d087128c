// Storage that the first release's build wrote, and wrote again in a tab that was left open.
import { readFileSync } from "node:fs";
import { chances, expect, expectPlayed, expectTiles, importProgress, newTab, pressByKeys, reload, test, visit } from "../support/play.js";
import { firstReleaseStorage, store, storedByFirstRelease } from "../support/storage.js";

const EXPORT = readFileSync(new URL("../../fixtures/first-release/export.json", import.meta.url), "utf8");
const SET = "play/1cMaZE1LN9XG4i0JiCcUoSCurgdC6ibrt1OxFsNVjZCuAiVrJqCXC1kCUwTOYSSvOy1LMJwi9iA8F0";

async function expectItsProgress(page) {
  await expectPlayed(page, "hangman", 5);
  await visit(page, SET);
  await pressByKeys(page.getByTestId("its-me"));
  await expectTiles(page, "C****");
  await visit(page, "rps");
  await expect(chances(page)).toHaveText("5 moves left");
  await visit(page, "hangman");
  await expectTiles(page, "ICELA**");
}

test("its export opens whole", async ({ page }) => {
  await importProgress(page, EXPORT);
  await expectItsProgress(page);
});

test("its storage opens whole, is moved once, and what its tab plays later joins at the next start", async ({ page }) => {
  await page.route("**/old-tab", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }));
  await page.goto("old-tab");
  await store(page, firstReleaseStorage("storage"));
  const ours = await newTab(page, "create");
  await expect(ours.getByTestId("title")).toHaveValue("Week 1");
  await expect(ours.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectItsProgress(ours);

  await store(page, firstReleaseStorage("storage-later"));
  await reload(ours);
  await expectTiles(ours, "ICELAN*");
  await expect(ours.locator("html")).toHaveAttribute("data-theme", "light");
  await ours.keyboard.press("d");
  await expectPlayed(ours, "hangman", 6);
  await expectPlayed(ours, "high-low", 2);
  expect(await storedByFirstRelease(page)).toEqual({});
});
