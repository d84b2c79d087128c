// A pupil with a set: a tablet that is passed on, and handing in.
import { newSet } from "../support/codes.js";
import { say } from "../support/learn.js";
import { expect, pressByKeys, reload, test, visit } from "../support/play.js";
import { answer, manyWords, makeSet } from "../support/sets.js";

const WORDS = ["owl", "fox", "yak"];
const press = (page, id) => pressByKeys(page.getByTestId(id));
const who = (page) => page.getByTestId("who-is-playing");
const marks = (page) => page.getByTestId("class-results").locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, -1).map((cell) => cell.textContent).join(" ")));

async function handIn(page, name) {
  await page.getByTestId("pupil").fill(name);
  return page.getByTestId("result-link").inputValue();
}

for (const activity of ["hangman", "practise", "test"]) {
  test(`${activity}: the link asks who is playing before it shows an attempt, and no result is lost`, async ({ page, otherDevice }) => {
    const { route } = newSet(WORDS.slice(0, 1), { activity, clue: "It hoots" });
    await visit(page, route);
    await (activity === "hangman" ? answer(page, "owl") : say(page, "owl"));
    await page.getByTestId(/^(hand-in-now|pupil)$/).waitFor();
    await reload(page);
    await expect(who(page)).toHaveCount(0);

    // The tab is showing this very link, so the browser doesn't load it again.
    await page.evaluate(() => location.assign(location.href));
    await expect(who(page)).toBeVisible();
    await reload(page);
    await expect(who(page)).toBeVisible();
    await expect(page.locator("#app")).not.toContainText(/owl|hoots|Last result/i);
    await press(page, "its-me");
    await expect(page.getByTestId("pupil")).toBeVisible();

    await visit(page);
    await visit(page, route);
    await press(page, "not-you");
    await press(page, "options");
    await page.getByText("Earlier results that weren’t handed in: 1").press("Enter");
    await press(page, "hand-in-earlier");
    const teacher = await otherDevice();
    await visit(teacher, await handIn(page, "Ana"));
    await expect.poll(() => marks(teacher)).toEqual([expect.stringMatching(/^Ana.* 1\/1 ✓$/)]);
  });
}

test("a pupil hands in at the bell and again later under another name, and that is one row", async ({ page, otherDevice }) => {
  const [teacher, { route }] = [await otherDevice(), newSet(WORDS)];
  await visit(page, route);
  await answer(page, "owl");
  await press(page, "hand-in-now");
  await page.getByTestId("pupil").fill("\u3164\u200d");
  await expect(page.getByText("That name has no letters that show.")).toBeVisible();
  await expect(page.getByTestId("result-link")).toHaveCount(0);
  await visit(teacher, await handIn(page, "Ana"));
  await expect.poll(() => marks(teacher)).toEqual(["Ana 1/1 ✓ – –"]);

  await page.keyboard.press("Escape");
  await answer(page, null, "yak");
  await press(page, "retry-missed");
  await press(page, "end-retry");
  await expect(page.locator(".summary .primary").first()).toHaveText("Try the words I missed again");
  const link = await handIn(page, "Ana G");
  await visit(teacher, link);
  await expect.poll(() => marks(teacher)).toEqual(["Ana G 2/3 ✓ ✗ ✓"]);

  await visit(page, link);
  await expect(page.getByTestId("own-result")).toContainText("This is your result, Ana G. Send it to your teacher.");
  await visit(page, "sets");
  await expect(page.getByTestId("classes").getByRole("link")).toHaveText(["Open the markbook"]);
  await expect(page.getByTestId("own-sets").getByRole("button")).toHaveText(["Share", "Delete"]);
});

for (const count of [12, 100]) {
  test(`a set of ${count} words prints on one page with its QR code, and its card shows none`, async ({ page }) => {
    await makeSet(page, manyWords(count).map((word) => `${word}\tThe meaning of this word, in a line`).join("\n"));
    await visit(page, "sets");
    await page.getByTestId("own-sets").getByTestId("share-set").click();
    await press(page, "show-qr");
    await expect(page.getByTestId("qr-reach")).toHaveText(/from about \d+\sm away/);
    await expect(page.locator("#app")).not.toContainText("wordak");
    await page.evaluate(() => (window.print = () => (window.printed = true)));
    await press(page, "print-words");
    await expect.poll(() => page.evaluate(() => window.printed)).toBe(true);
    await expect(page.locator(".printed-words")).toBeHidden();
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printed-words li").last()).toBeVisible();
  });
}
