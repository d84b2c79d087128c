import { finishDay } from "../support/daily.js";
import { expect, giveUp, test, visit } from "../support/play.js";
import { SITE } from "../support/site.js";

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Gives the browser a share sheet, which fails with the error of this name if there is one. */
function withShareSheet(page, failure) {
  return page.addInitScript((failure) => {
    navigator.share = async (data) => {
      if (failure) throw new DOMException("Not shared", failure);
      window.shared = data.text;
    };
  }, failure);
}

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date("2026-01-02T12:00Z")));

test("Copy gives the day's number, each result in words and as a trail, the score, the streak and a link", async ({ page, baseURL }) => {
  await visit(page, "daily/hangman");
  await page.getByTestId("hint").click();
  await finishDay(page, 2);
  await page.getByTestId("copy").click();
  await expect(page.getByText(/^Copied/)).toBeVisible();
  expect((await copied(page)).split(/\r?\n/)).toEqual([
    `${SITE}, day 2`,
    "Country: Found with help, and no misses. 💡🟩🎯",
    "Number: Found in 1 guess. 🎯",
    expect.stringMatching(/^Mind Reader: Lost \d+ to \d+\. [🟩➖❌]{5}$/u),
    expect.stringMatching(/^Score: \d+ out of 100\. Streak: 1 day\.$/),
    expect.stringMatching(`^${baseURL}#/daily/2/\\w{30,70}$`),
  ]);
});

test("giving up is shared as that, in each game", async ({ page }) => {
  for (const [game, move] of [["hangman", "hint"], ["high-low", "suggest"], ["rps", "throw-rock"]]) {
    await visit(page, `daily/${game}`);
    await page.getByTestId(move).click();
    await giveUp(page);
  }
  await visit(page, "daily");
  await expect(page.getByTestId("share-text")).toHaveText(/(Gave up\. .*🏳️\s.*){3}Score: 0 /su);
});

test("a day ends on a verdict and one Share button, with the name, the text and Copy behind it", async ({ page }) => {
  await withShareSheet(page);
  await finishDay(page, 2);
  await expect(page.getByTestId("day-verdict")).toHaveText("A great day!");
  await expect(page.locator(".sharing").getByRole("button")).toHaveText(["Share"]);
  for (const id of ["name", "share-text"]) await expect(page.getByTestId(id)).toBeHidden();
  await page.getByTestId("share").click();
  expect(await page.evaluate("shared")).toBe(await page.getByTestId("share-text").textContent());
  for (const id of ["name", "share-text", "copy"]) await expect(page.getByTestId(id)).toBeVisible();
});

test("a share sheet that fails falls back to the clipboard", async ({ page }) => {
  await withShareSheet(page, "NotAllowedError");
  await finishDay(page, 2);
  await page.getByTestId("share").click();
  await expect(page.getByText(/^Copied/)).toBeVisible();
  expect(await copied(page)).toContain(`${SITE}, day 2`);
});

test("with neither, as over plain HTTP, the text can be selected by hand", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
  });
  await finishDay(page, 2);
  await expect(page.getByTestId("share")).toHaveCount(0);
  await page.getByTestId("copy").click();
  await expect(page.getByText("Select the text")).toBeVisible();
  await page.getByTestId("share-text").click({ clickCount: 3, position: { x: 40, y: 24 } });
  expect(await page.evaluate(() => String(getSelection()))).toContain(`${SITE}, day`);
});
