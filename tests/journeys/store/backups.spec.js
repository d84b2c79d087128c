// A backup restores, and an import says truly what it did.
import { handIn } from "../support/codes.js";
import { expect, exportProgress, feedback, importProgress, reload, test, visit } from "../support/play.js";
import { makeSet } from "../support/sets.js";
import { classResults, lessonAnswers, stopWritingAfter, store } from "../support/storage.js";
import { expectScore, hide, ready } from "../support/two.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a set and its results that were deleted by mistake come back, and count once each", async ({ page }) => {
  await makeSet(page, "owl\nfox");
  await page.getByTestId("copy").click();
  await visit(page, handIn(7n, "Zed", "0x", ["owl", "fox"]));
  const backup = await exportProgress(page);

  await visit(page, "class/7");
  await page.getByTestId("remove-all").click();
  await visit(page, "sets");
  await page.getByTestId("own-sets").getByRole("button", { name: /^Delete/ }).click();
  await importProgress(page, backup);
  await expect(feedback(page)).toHaveText("Added 1 word set. Added 1 pupil’s result.");
  await visit(page, "sets");
  await expect(page.getByTestId("own-sets").getByRole("heading")).toHaveText(["Week 3"]);
  await expect(page.getByTestId("classes")).toContainText("1 pupil");
});

test("after an import that was cut short, the next start says to import again", async ({ page, otherDevice }) => {
  await visit(page);
  await store(page, classResults(90));
  const file = await exportProgress(page);

  const phone = await otherDevice();
  await visit(phone, "stats");
  await stopWritingAfter(phone, 30);
  await importProgress(phone, file);
  await expect(feedback(phone)).toContainText("Added");
  await visit(phone);
  await reload(phone);
  await expect(phone.getByTestId("import-unfinished")).toBeInViewport();
  await importProgress(phone, file);
  await expect(phone.getByTestId("import-unfinished")).toBeHidden();
  await visit(phone, "sets");
  await expect(phone.getByTestId("classes").getByRole("link")).toHaveText([/30 pupils/, /30 pupils/, /30 pupils/, "Open the markbook"]);
});

test("the menu's count of overdue reviews is worked out from the merged answers", async ({ page, otherDevice }) => {
  const [mark, phone] = [(device) => device.getByTestId("due"), await otherDevice()];
  await visit(phone);
  await store(phone, lessonAnswers({ day: 1, fact: "INp", recall: "new" }));
  await visit(phone, "learn");
  await visit(page, "learn");
  await page.keyboard.press("Enter");
  for (const [from, to] of [[page, phone], [phone, page]]) {
    await importProgress(to, await exportProgress(from));
    await expect(feedback(to)).not.toBeEmpty();
    await visit(to);
    await expect(mark(to)).toBeVisible();
  }
});

test("of two matches between two players, the one here stays, and the message says so", async ({ page, otherDevice }) => {
  const phone = await otherDevice();
  for (const [device, secret] of [[page, "owl"], [phone, "quokka"]]) {
    await visit(device, "two/hangman");
    await hide(device, secret);
    await ready(device);
  }
  await phone.keyboard.type("quoka");
  await importProgress(phone, await exportProgress(page));
  await expect(feedback(phone)).toContainText("We kept it, and left out the one in the backup");
  await visit(phone, "two/hangman");
  await expectScore(phone, 0, 1);
});

test("each download has its media type", async ({ page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => (window.types.push(blob.type), create(blob));
  });
  await visit(page, handIn(7n, "Zed", "0x"));
  await page.getByTestId("download-results").click();
  await exportProgress(page);
  expect(await page.evaluate("types")).toEqual(["text/csv", "application/json"]);
});
