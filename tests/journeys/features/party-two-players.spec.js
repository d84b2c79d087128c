import { awake, expect, expectOutcome, expectTiles, exportProgress, feedback, giveUp, guess, importProgress, newTab, pressByKeys } from "../support/play.js";
import { playAgain, reload, settle, test, visit } from "../support/play.js";
import { storedBeyondTwoPlayers } from "../support/storage.js";
import { everythingIn, expectScore, expectTurn, hide, ready } from "../support/two.js";

const outcome = (page) => page.getByTestId("outcome");
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Each way of playing: how it enters text, presses a control, and tries a letter. */
const WAYS = {
  touch: {
    async enter(page, id, text) {
      await page.getByTestId(id).fill(text);
      await (id === "secret" ? page.getByTestId("hide") : button(page, "Guess")).tap();
    },
    press: (page, id) => page.getByTestId(id).tap(),
    letter: (page, letter) => page.getByTestId(`key-${letter}`).tap(),
  },
  "the accessibility tree": {
    async enter(page, id, text) {
      await page.getByRole("textbox", { name: id === "secret" ? /^Your (word|number)/ : /^Your guess/ }).fill(text);
      await button(page, id === "secret" ? "Done" : "Guess").press("Enter");
    },
    async press(page, id) {
      const name = { ready: "I’m ready", again: /Next:/, "throw-rock": "Rock", "throw-paper": "Paper" }[id];
      await pressByKeys(page.getByRole("button", { name }));
    },
    letter: (page, letter) => button(page, letter.toUpperCase()).press("Enter"),
  },
};

for (const [name, { enter, press, letter }] of Object.entries(WAYS)) {
  test.describe(`by ${name}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

    test("each side takes a round of Hangman and of High/Low, as guesser or as setter", async ({ page }) => {
      await visit(page, "two/hangman");
      for (const [guesser, letters, winner] of [[2, "owl", 2], [1, "abcde", 2]]) {
        await enter(page, "secret", "owl");
        await expect(page.getByRole("heading", { name: `Pass it to Player ${guesser}` })).toBeVisible();
        await press(page, "ready");
        for (const each of letters) await letter(page, each);
        await expect(outcome(page)).toHaveText(`A point for Player ${winner}!`);
        await press(page, "again");
        await expect(page.getByTestId("secret")).toBeFocused();
      }
      await visit(page, "two/high-low");
      for (const guesses of ["1234567", "9"]) {
        await enter(page, "secret", "9");
        await press(page, "ready");
        for (const each of guesses) await enter(page, "guess", each);
        await expect(outcome(page)).toHaveText("A point for Player 1!");
        await press(page, "again");
      }
      await expectScore(page, 2, 2);
    });

    test("each side takes Rock, Paper, Scissors, and the other throws first next time", async ({ page }) => {
      await visit(page, "two/rps");
      for (const first of [1, 2]) {
        for (let won = 0; won < 3; won++) {
          await expectTurn(page, `Player ${first}`);
          for (const id of ["throw-paper", "ready", "throw-rock"]) await press(page, id);
        }
        await expect(outcome(page)).toHaveText(`A point for Player ${first}!`);
        await press(page, "again");
      }
      await expectScore(page, 1, 1);
    });
  });
}

test("by keyboard alone, each side takes a round of each game, and both can throw at once", async ({ page }) => {
  const onward = async () => {
    await expect(page.getByTestId("again")).toBeEnabled();
    await page.keyboard.press("1");
    await settle(page);
  };
  for (const [key, secret, winning] of [["1", "owl", "owl"], ["2", "7", "7\n"]]) {
    await visit(page, "two");
    await page.keyboard.press(key);
    await page.getByTestId("secret").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    for (const winner of [2, 1]) {
      await page.keyboard.type(`${secret}\n`);
      await expect(page.getByTestId("ready")).toBeFocused();
      await awake(page);
      await page.keyboard.press("Enter");
      await settle(page);
      await page.keyboard.type(winning);
      await expect(outcome(page)).toHaveText(`A point for Player ${winner}!`);
      await onward();
    }
  }
  await visit(page, "two/rps");
  for (const [winner, ...keys] of [[1, "1", "9"], [2, "7", "3"]]) {
    for (let won = 0; won < 3; won++) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys) await page.keyboard.up(key);
      // One too many, as the hands open.
      await page.keyboard.press("8");
      await awake(page);
      await expect(page.getByTestId("player-throw")).toBeVisible();
      await settle(page);
    }
    await expect(outcome(page)).toHaveText(`A point for Player ${winner}!`);
    await onward();
  }
  await expectScore(page, 3, 3);
});

test("a key too many is no throw, even if it comes before the hands are drawn", async ({ page }) => {
  await visit(page, "two/rps");
  // In one task, as on a device that is too busy to draw between them.
  await page.evaluate(() => {
    for (const key of "198") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(feedback(page)).toContainText("Rock");
  await expect(page.getByTestId("player-throw")).toBeVisible();
});

test("a secret is masked, can be checked, and is offered to no browser or password manager", async ({ page }) => {
  await visit(page, "two/hangman");
  const field = page.getByTestId("secret");
  await field.pressSequentially("qokxka");
  for (const key of ["ArrowLeft", "ArrowLeft", "Backspace", "Home", "ArrowRight", "u", "End"]) await page.keyboard.press(key);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.insertText", { text: "ś" });
  await expect(field).toHaveValue("•••••••");
  expect(await everythingIn(page)).not.toContain("quokka");
  const traits = await field.evaluate((field) => [field.type, field.name, field.form, field.autocomplete, field.spellcheck, field.getAttribute("autocorrect")]);
  expect(traits).toEqual(["text", "", null, "off", false, "off"]);
  await page.getByTestId("show-secret").click();
  await expect(field).toHaveCSS("-webkit-text-security", "none");
  await expect(field).toHaveValue("quokkaś");

  await reload(page);
  await expect(field).toHaveValue("");
  await field.fill("quokka");
  await page.goto("about:blank");
  await page.goBack();
  await expect(field).toHaveValue("");
});

for (const [game, secret, move] of [["hangman", "quokka", (page) => page.keyboard.type("kz")], ["high-low", "83", (page) => guess(page, 50)]]) {
  test(`${game}: nothing in the page holds the secret, and every step survives a reload and Back`, async ({ page }) => {
    const expectKept = async () => {
      const before = await page.locator("main").ariaSnapshot();
      for (const leave of [() => {}, reload, () => visit(page, "two").then(() => page.goBack())]) {
        await leave(page);
        await page.locator(".scene").waitFor();
        // Coordinates in the pictures have any digits.
        expect((await everythingIn(page)).replace(/="[^"a-z]*"|<svg.*?<\/svg>/g, "")).not.toContain(secret);
      }
      return [before, await page.locator("main").ariaSnapshot()];
    };
    await visit(page, `two/${game}`);
    await hide(page, secret);
    const [before, after] = await expectKept();
    expect(after).toBe(before);
    await ready(page);
    await expectKept();
    await move(page);
    await expectKept();
    await expect(page.getByTestId("chances")).toHaveText(game === "hangman" ? "4 chances left" : "6 chances left");

    await giveUp(page);
    await reload(page);
    await expect(page.getByTestId("answer")).toHaveText(secret);
    await expectScore(page, 1, 0);
    await playAgain(page);
    await reload(page);
    await expect(page.getByRole("heading", { name: /^Player 2,/ })).toBeVisible();
  });
}

test("the page is the same whatever the first throw, by tap or by key, and a reload keeps that throw", async ({ otherDevice }) => {
  const ways = [["rock", "paper", "scissors"].map((name) => (page) => page.getByTestId(`throw-${name}`).click()), [..."123"].map((key) => (page) => page.keyboard.press(key))];
  for (const throws of ways) {
    const looks = new Set();
    let page;
    for (const make of throws) {
      page = await otherDevice();
      await visit(page, "two/rps");
      await make(page);
      await expectTurn(page, "Player 2");
      await expect(page.locator("svg.shield")).toHaveCount(0, { timeout: 100 });
      await awake(page);
      looks.add(await everythingIn(page));
    }
    expect(looks.size).toBe(1);
    await reload(page);
    await page.keyboard.press("7");
    await expect(feedback(page)).toContainText("Player 1 chose Scissors, and Player 2 chose Rock.");
  }
});

test("a secret that can't be played is explained, without being repeated or lost", async ({ page }) => {
  for (const [game, secret, why] of [
    ["hangman", "שלום", "Hebrew writing doesn’t work in Hangman. Use Latin (ABC), Greek or Cyrillic letters."],
    ["hangman", "catкіт", "Its letters come from different alphabets. Use one alphabet."],
    ["hangman", "1234", "It needs at least one letter."],
    ["high-low", "417", "That is too big. Pick a whole number from 0 to 100."],
  ]) {
    await visit(page, `two/${game}`);
    await page.getByTestId("secret").fill(secret);
    await page.keyboard.press("Enter");
    await expect(feedback(page)).toHaveText(why);
    await page.getByTestId("show-secret").click();
    await expect(page.getByTestId("secret")).toHaveValue(secret);
    await visit(page, "two");
  }
});

test("a word brings no key that gives a letter away, and changes the keys of no later word", async ({ page }) => {
  await visit(page, "two/hangman");
  await page.getByTestId("clue").fill("<b>365</b> días");
  for (const [word, keys, count] of [["año", "ano", 26], ["Straße", "strae", 26], ["кіт", "кіт", 33], ["Łódź", "lodz", 26]]) {
    await hide(page, word);
    await ready(page);
    await expect(page.locator(".keyboard .key")).toHaveCount(count);
    if (word === "año") await expect(page.locator(".hints")).toContainText("<b>365</b> días");
    for (const letter of keys) await page.getByTestId(`key-${letter}`).press("Enter");
    await playAgain(page);
  }
});

test("a clue that is too long keeps the focus", async ({ page }) => {
  await visit(page, "two/hangman");
  await page.getByTestId("clue").fill("c".repeat(81));
  await page.getByTestId("secret").fill("owl");
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toContainText("The clue is too long.");
  await expect(page.getByTestId("clue")).toBeFocused();
});

test("on a touch screen the secret is typed on our own keys, and the phone's stay down", async ({ otherDevice }) => {
  const page = await otherDevice({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "fr-FR" });
  await visit(page, "two/hangman");
  await expect(page.getByTestId("secret")).toHaveAttribute("inputmode", "none");
  for (const key of [..."éttx", "erase", "erase", "é", "space", "a"]) await page.getByTestId(`key-${key}`).tap();
  await expect(page.getByTestId("secret")).toHaveValue("•••••");
  await expect(page.getByTestId("hide")).toBeInViewport({ ratio: 1 });
  await page.getByTestId("show-secret").tap();
  await expect(page.getByTestId("secret")).toHaveValue("été a");
});

test("the end of a long secret stays in view, as dots and as text", async ({ otherDevice }) => {
  const page = await otherDevice({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await visit(page, "two/hangman");
  const edges = () => page.getByTestId("secret").evaluate((box) => [box.scrollLeft > 0, box.scrollWidth - box.clientWidth - box.scrollLeft < 2]);
  for (const key of "w".repeat(30)) await page.getByTestId(`key-${key}`).tap();
  await expect.poll(edges).toEqual([true, true]);
  await page.getByTestId("show-secret").tap();
  await page.getByTestId("key-w").tap();
  await expect.poll(edges).toEqual([true, true]);
});

test("the buttons show both players' keys, another key is explained, and the pointer hides a first throw", async ({ page }) => {
  await visit(page, "two/rps");
  await expect(page.locator(".throws kbd")).toHaveText([..."172839"]);
  await page.keyboard.press("s");
  await expect(feedback(page)).toContainText("Player 1 presses 1, 2 or 3, and Player 2 presses 7, 8 or 9.");

  const { x, y } = await page.getByTestId("throw-rock").boundingBox();
  const pointerAt = async (across) => {
    await page.mouse.move(x + across, y + 20, { steps: 5 });
    return page.evaluate(([x, y]) => getComputedStyle(document.elementFromPoint(x, y)).cursor, [x + across, y + 20]);
  };
  await page.mouse.click(x + 20, y + 20);
  await page.getByTestId("ready").waitFor();
  expect([await pointerAt(20), await pointerAt(120)]).toEqual(["none", "none"]);
  await expect.poll(() => pointerAt(400)).not.toBe("none");
});

test("a child picks a picture, which shows again only at the end", async ({ page }) => {
  await visit(page, "two/hangman");
  await page.getByTestId("pick-picture").click();
  await button(page, "zebra").click();
  await ready(page);
  await expectTiles(page, "*****");
  expect(await everythingIn(page)).not.toMatch(/zebra|🦓|1f993/);
  await page.keyboard.type("zebra");
  await expect(page.locator(".stage img")).toHaveAttribute("alt", "🦓");
});

test("names and the score last until a new match, travel, and leave the owner's record alone", async ({ page, otherDevice }) => {
  await visit(page, "two");
  await page.getByTestId("name-2").fill(" <Zoë> ");
  await visit(page, "two/hangman");
  const other = await newTab(page, "two");
  await hide(page, "Peru");
  await ready(page);
  await page.keyboard.type("peru");
  await expectOutcome(page, "won");
  await expect(outcome(page)).toHaveText("A point for <Zoë>!");
  await expectScore(other, 0, 1);
  expect(await storedBeyondTwoPlayers(page)).toEqual({});

  const phone = await otherDevice();
  await importProgress(phone, await exportProgress(page));
  await visit(phone, "two");
  for (const score of [0, 1, 0]) {
    await phone.getByTestId("new-match").press("Enter");
    await expectScore(phone, 0, score);
  }
  await reload(phone);
  await expectScore(phone, 0, 0);
  await expect(phone.locator(".side.side-2")).toContainText("<Zoë>");
});
