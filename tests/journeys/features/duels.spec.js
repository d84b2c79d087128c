import { duelThrows, duelTurn, duelWord } from "../support/codes.js";
import { goOn, linkOf, set, throwFive } from "../support/duels.js";
import { expect, expectTiles, exportProgress, feedback, guess, importProgress, newTab, pressByKeys, reload, test, visit } from "../support/play.js";
import { everythingIn, expectScore } from "../support/two.js";

const outcome = (page) => page.getByTestId("outcome");
const note = (page) => page.getByTestId("duel-note");
const STILL = { reducedMotion: "reduce" };

async function begin(page, game, secret) {
  await visit(page, `duel/${game}`);
  return set(page, secret);
}

/** Opens a link of Hangman, passes any replay, types these letters, and sets the next word. */
async function reply(page, link, letters, next, { isFirst = false, name } = {}) {
  await visit(page, link);
  if (!isFirst) await goOn(page);
  await page.locator(".keyboard").waitFor();
  await page.keyboard.type(letters);
  await goOn(page);
  await set(page, next);
  if (name) await page.getByTestId("name").fill(name);
  return linkOf(page);
}

test.describe("without motion", () => {
  test.use({ contextOptions: STILL, permissions: ["clipboard-read", "clipboard-write"] });

  test("two friends trade words, each sees how theirs went, and both have the same score", async ({ page, otherDevice }) => {
    await visit(page, "two");
    await page.getByRole("link", { name: /^Duels/ }).click();
    await page.getByRole("link", { name: /Hangman/ }).click();
    await page.getByTestId("clue").fill("<b>It hoots</b>");
    await set(page, "owl");
    await page.getByTestId("name").fill("Ana");
    await page.getByTestId("friend-name").fill("Benjamin");
    await pressByKeys(page.getByRole("button", { name: "Send to Benjamin" }));
    await expect(page.getByRole("heading", { name: "Benjamin plays next" })).toBeVisible();
    const first = await linkOf(page);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`I challenge you to a duel: Hangman!\n${first}`);

    const ben = await otherDevice(STILL);
    await visit(ben, first);
    await expect(ben.getByTestId("duel-welcome")).toContainText("Ana challenges you to a duel!");
    await expect(ben.locator(".hints")).toContainText("<b>It hoots</b>");
    expect(await everythingIn(ben)).not.toMatch(/\bowl\b/i);
    const second = await reply(ben, first, "zowl", "yak", { isFirst: true, name: "Ben" });
    await expect(ben.getByRole("button", { name: "Send to Ana" })).toBeVisible();

    await visit(page, second);
    await expect(outcome(page)).toHaveText("Ben found it");
    await expect(page.locator(".moves li")).toHaveText([..."ZOWL"]);
    await expectScore(page, 0, 1);
    await visit(ben, await reply(page, second, "bcdef", "hen"));
    await expect(outcome(ben)).toHaveText("Ana didn’t find it");
    await expectScore(ben, 2, 0);
    await expectScore(page, 0, 2);
  });

  test("a country is dealt to both, and the better result gets the point", async ({ page, otherDevice }) => {
    await visit(page, "duel/hangman");
    await page.getByTestId("deal-country").click();
    await pressByKeys(page.getByTestId("hint"));
    await pressByKeys(page.getByTestId("give-up"));
    await page.getByRole("button", { name: "Yes, give up" }).click();
    const country = await page.getByTestId("answer").textContent();
    await expectScore(page, 0, 0);
    await goOn(page);
    await expect(page.getByTestId("unhide")).toBeHidden();

    const friend = await otherDevice(STILL);
    await visit(friend, await linkOf(page));
    await friend.getByTestId("solve").click();
    await friend.getByTestId("solve-name").fill(country);
    await friend.keyboard.press("Enter");
    await expectScore(friend, 1, 0);
  });

  test("fewer guesses wins a pair of numbers", async ({ page, otherDevice }) => {
    const friend = await otherDevice(STILL);
    await visit(friend, await begin(page, "high-low", 70));
    await expect(friend.getByTestId("suggest")).toBeHidden();
    await guess(friend, 50, 75, 70);
    await expect(friend.getByTestId("earned")).toContainText("Fewer guesses wins.");
    await goOn(friend);
    await visit(page, await set(friend, 7));
    await expect(page.getByTestId("guesses").locator("b")).toHaveText(["50", "75", "70"]);
    await expectScore(page, 0, 0);
    await goOn(page);
    await guess(page, 9, 7);
    await expectScore(page, 1, 0);
    await goOn(page);
    await visit(friend, await set(page, 1));
    await expect(friend.locator(".comparison dd")).toHaveText(["Won in 3 guesses", "Won in 2 guesses"]);
    await expectScore(friend, 0, 1);
  });

  test("five throws answer five, and ten show the friend's habit", async ({ page, otherDevice }) => {
    const friend = await otherDevice(STILL);
    await visit(page, "duel/rps");
    await page.getByTestId("throw-paper").click();
    await reload(page);
    await page.getByTestId("undo").click();
    await throwFive(page, "rrrrr");
    await visit(friend, await linkOf(page));
    await throwFive(friend, "rpsrp");
    await expect(friend.locator(".five b")).toHaveText(["Tie", "Won", "Lost", "Tie", "Won"]);
    await goOn(friend);
    await throwFive(friend, "srpsr");
    await expect(friend.getByText("It needs to see more moves.")).toBeVisible();

    await visit(page, await linkOf(friend));
    await expect(page.locator(".five b")).toHaveText(["Tie", "Lost", "Won", "Tie", "Lost"]);
    await expectScore(page, 0, 1);
    await goOn(page);
    await throwFive(page, "rpsrp");
    await expectScore(page, 1, 1);
    await goOn(page);
    await throwFive(page, "sssss");
    await expect(page.getByTestId("habits")).toHaveText("Your friend often goes round: Rock, Paper, Scissors.");
  });

  test("an old link, a repeated one and your own say where the duel stands, and a forwarded one starts another", async ({ page, otherDevice }) => {
    const [ben, cleo] = [await otherDevice(STILL), await otherDevice(STILL)];
    const first = await begin(page, "hangman", "owl");
    const second = await reply(ben, first, "owl", "yak", { isFirst: true, name: "Ben" });
    const third = await reply(page, second, "yak", "hen");
    const fourth = await reply(ben, third, "hen", "ox");
    for (const [link, said] of [[fourth], [second, "This is an old link."], [fourth, "You have opened this link before."], [first, "This is your own link."]]) {
      await visit(page, link);
      await expectScore(page, 1, 2);
      await expect(note(page)).toHaveText(said ? [`${said} It is your turn.`] : []);
    }

    await visit(cleo, third);
    await pressByKeys(cleo.getByTestId("start-afresh"));
    await expectScore(cleo, 0, 0);
    await visit(page, await reply(cleo, third, "abcdf", "cat", { isFirst: true, name: "you" }));
    await expectScore(page, 1, 0);
    await visit(page);
    await expect(page.getByTestId("menu-duels")).toContainText("Your turn in 2 duels you (your friend), Ben");
    await page.getByTestId("menu-duels").click();
    await expect(page.getByTestId("duels").locator(".note")).toHaveText([/You lead, 1 to 0\./, /You are behind, 1 to 2\./]);
  });

  test("the note about a link goes once the round that it led to is over", async ({ page }) => {
    const link = duelTurn({ number: 1, name: "Ana", task: duelWord("owl") });
    for (const route of [link, "", link]) await visit(page, route);
    await expect(note(page)).toContainText("You have opened this link before.");
    await page.keyboard.type("owl");
    await expectScore(page, 1, 0);
    await expect(note(page)).toHaveCount(0);
  });

  test("the note about a link also goes once a dealt country has been played", async ({ page }) => {
    const link = duelTurn({ number: 1, name: "Ana", task: duelWord("owl") });
    await visit(page, link);
    await page.keyboard.type("owl");
    await goOn(page);
    await page.getByTestId("deal-country").click();
    for (const route of ["", link]) await visit(page, route);
    await expect(note(page)).toContainText("You have opened this link before.");
    await pressByKeys(page.getByTestId("hint"));
    await pressByKeys(page.getByTestId("give-up"));
    await page.getByRole("button", { name: "Yes, give up" }).click();
    await expect(page.getByTestId("answer")).toBeVisible();
    await expect(note(page)).toHaveCount(0);
  });

  test("a duel travels in a backup, follows another tab, and can be ended and taken up again", async ({ page, otherDevice }) => {
    await visit(page, duelTurn({ number: 1, name: "Ana", task: duelWord("owl") }));
    await page.keyboard.type("o");
    const phone = await otherDevice(STILL);
    await importProgress(phone, await exportProgress(page));
    await expect(feedback(phone)).toContainText("Added 1 duel.");
    await visit(phone);
    await phone.getByTestId("menu-duels").click();
    await expectTiles(phone, "O**");
    const list = await newTab(phone, "duel");
    await phone.keyboard.type("wl");
    await expect(list.getByTestId("duels")).toContainText("You lead, 1 to 0.");

    await list.getByTestId("end-duel").click();
    await expect(phone.getByTestId("duel-ended")).toBeVisible();
    await expect(phone.locator("main")).toContainText("The score is 1 to 0.");
    await visit(list);
    await expect(list.getByTestId("menu-duels")).toBeHidden();
    await pressByKeys(phone.getByTestId("play-on"));
    await expect(outcome(phone)).toHaveText("You found it!");
    await expectScore(phone, 1, 0);
  });

  test("a clue that would make the link too long is refused with its limit, and nothing is lost", async ({ page }) => {
    const word = "Pneumonoultramicroscopicsilicovolcanocon";
    await reply(page, duelTurn({ number: 1, task: duelWord(word) }), "pneumoltraicsv", "a", { isFirst: true });
    await pressByKeys(page.getByTestId("unhide"));
    await page.getByTestId("clue").fill("c".repeat(80));
    await page.getByTestId("secret").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("clue")).toBeFocused();
    const [, most] = /Use up to (\d+) characters/.exec(await feedback(page).textContent());
    await page.getByTestId("clue").fill("c".repeat(Number(most)));
    await page.keyboard.press("Enter");
    await page.getByTestId("name").fill("W".repeat(30));
    await linkOf(page);
  });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  /** Every count of these elements that the page goes through, until the ending. */
  const counts = (page, selector) => page.evaluate((selector) => new Promise((done) => {
    const seen = new Set();
    const look = () => {
      seen.add(document.querySelectorAll(selector).length);
      if (document.querySelector(".ending")) done([...seen]);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  }), selector);

  test("the friend's guesses come one by one, and so do the throws, before the point counts", async ({ page }) => {
    await visit(page, duelTurn({ answer: duelWord("ox", { moves: "zqox" }), task: duelWord("hen") }));
    expect((await counts(page, ".moves li")).slice(-3)).toEqual([2, 3, 4]);

    await visit(page, duelTurn({ from: 8, number: 1, task: duelThrows("SSSSS") }));
    await throwFive(page, "rrrrr");
    await expectScore(page, 0, 0);
    expect((await counts(page, ".five [data-result]")).slice(-3)).toEqual([3, 4, 5]);
    await expectScore(page, 1, 0);
    await reload(page);
    await pressByKeys(page.getByTestId("skip"));
    await expect(outcome(page)).toHaveText("You get a point!", { timeout: 1000 });
  });
});

test("a double tap on the fifth throw presses nothing on the screen that follows", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "duel/rps");
  await page.getByTestId("throw-rock").waitFor();
  await page.keyboard.type("rrrr");
  await reload(page);
  const { x, y, width } = await page.getByTestId("throw-paper").boundingBox();
  await page.mouse.click(x + width / 2, y + 20);
  await expect(page.locator(".sending [data-asleep]")).toBeAttached();
  await page.mouse.click(x + width / 2, y + 20);
  await linkOf(page);
});

test("where there is a share sheet, the one button uses it, and a cancelled share is not sent", async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ text }) => {
      if (window.shared.push(text) === 1) throw new DOMException("", "AbortError");
    };
  });
  const link = await begin(page, "high-low", 7);
  const send = page.getByRole("button", { name: "Send to your friend" });
  await pressByKeys(send);
  await expect(page.getByRole("heading", { name: "Now send your turn" })).toBeVisible();
  await pressByKeys(send);
  await expect(page.getByRole("heading", { name: "Your friend plays next" })).toBeVisible();
  expect(await page.evaluate(() => window.shared.at(-1))).toContain(link);
});
