import { chances, dealLiar, dealNumber, expect, expectOutcome, feedback, giveUp, guess, setOption, settle, test } from "../support/play.js";
import { visit } from "../support/play.js";
import { WITH_MOTION } from "../support/screens.js";
import { savedRound } from "../support/storage.js";

const field = (page) => page.getByTestId("guess");
const listed = (page) => page.getByTestId("guesses").getByRole("listitem");
const remaining = (page) => page.locator(".remaining");

async function followCoach(page) {
  while (await field(page).isVisible()) {
    await page.getByTestId("suggest").click();
    await expect(feedback(page)).toHaveText(/^Try \d+[,.:] /);
    await expect(field(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(feedback(page)).not.toHaveText(/^Try/);
    await settle(page);
  }
}

test.use(WITH_MOTION);

test.describe("Classic", () => {
  test("each guess is answered and listed, and narrows what remains", async ({ page }) => {
    await dealNumber(page, 50);
    await guess(page, 37);
    await expect(feedback(page)).toHaveText("37 is too low, go higher. 6 chances left.");
    await field(page).fill("63");
    await page.getByRole("button", { name: "Guess" }).click();
    await expect(feedback(page)).toHaveText("63 is too high, go lower. 5 chances left.");
    await expect(listed(page)).toHaveText(["37 too low", "63 too high"]);
    await expect(remaining(page)).toHaveText("It could be 38 to 62");
    await expect(field(page)).toBeFocused();
    await expect(field(page)).toHaveAttribute("inputmode", "numeric");
  });

  test("bad input and repeats name their cause and cost nothing", async ({ page }) => {
    await dealNumber(page, 42);
    await guess(page, 50);
    for (const [typed, cause] of [
      ["-1", "below 0"],
      ["", "empty"],
      ["101", "above 100"],
      ["4.5", "not a whole number"],
      ["99999999999999999999999", "above 100"],
      ["1/2", "not a whole number"],
      ["pear", "not a number"],
      ["50", "already guessed"],
    ]) {
      await guess(page, typed);
      await expect(feedback(page)).toContainText(cause);
    }
    await expect(chances(page)).toHaveText("6 chances left");
  });

  test("a number is understood however it is typed", async ({ page }) => {
    await dealNumber(page, 42);
    await guess(page, " 007 ", "+8", "9.0", "１０", "١١", "twenty-one");
    await expect(listed(page).locator("b")).toHaveText(["7", "8", "9", "10", "11", "21"]);
  });

  test("a win scores 700 on the first guess and 100 on the seventh", async ({ page }) => {
    await dealNumber(page, 0);
    await guess(page, 0);
    await expect(feedback(page)).toHaveText("Congratulations, it’s 0! You score 700.");
    await dealNumber(page, 100);
    await guess(page, 1, 2, 3, 4, 5, 6, 100);
    await expect(page.getByTestId("score")).toHaveText("100");
  });

  test("a loss shows the number, and the review names the guess that gave it away", async ({ page }) => {
    await dealNumber(page, 99);
    await guess(page, 1, 2, 3, 4, 5, 6, 7);
    await expect(feedback(page)).toHaveText(/My number was 99\. Try again!/);
    await expect(page.locator(".review")).toContainText(/Guessing 1 left 99 numbers.*37 to 63/);
    await expect(page.locator(".review tbody tr").first().locator("td")).toHaveText(["99", "Not any more"]);
  });

  test("a guess that was ruled out costs its chance, and is pointed out", async ({ page }) => {
    await dealNumber(page, 80);
    await guess(page, 50, 20);
    await expect(feedback(page)).toHaveText(/already knew it couldn’t be that\. 5 chances left/);
  });

  test("tapping the number line fills the field", async ({ page }) => {
    await dealNumber(page, 80);
    await page.getByTestId("number-line").click();
    await expect(field(page)).toHaveValue("50");
    await expect(chances(page)).toHaveText("7 chances left");
  });

  test("each range has its own chances", async ({ page }) => {
    await visit(page, "high-low");
    await setOption(page, "Numbers", "0 to 20 (5 chances)");
    await expect(chances(page)).toHaveText("5 chances left");
    await guess(page, 21);
    await expect(feedback(page)).toContainText("above 20");
    await setOption(page, "Numbers", "0 to 1,000 (10 chances)");
    await expect(chances(page)).toHaveText("10 chances left");
    await guess(page, "1,000");
    await expect(listed(page).locator("b")).toHaveText(["1,000"]);
  });

  test("following the coach wins, and the round is marked as helped", async ({ page }) => {
    await dealNumber(page, 100);
    await followCoach(page);
    await expectOutcome(page, "won");
    await expect(page.getByText("Played with help.")).toBeVisible();
    await expect(page.locator(".review")).toContainText("All your guesses were safe");
    await expect(page.locator(".review table")).toBeHidden();
  });

  test("the review of a round that was given up has no praise", async ({ page }) => {
    await dealNumber(page, 99);
    await guess(page, 50);
    await giveUp(page);
    await expect(page.locator(".review p")).toHaveText("When you gave up, you could still have been sure to win.");
  });
});

test.describe("Liar", () => {
  test("asking again costs a chance and exposes the lie, which the end shows", async ({ page }) => {
    await dealLiar(page, 70, 0);
    await guess(page, 50);
    await expect(feedback(page)).toHaveText("50 is too high, go lower. 9 chances left.");
    await expect(remaining(page)).toHaveText("If I haven’t lied: 0 to 49. If I have: 51 to 100.");
    await expect(page.locator(".number-line .needs-lie")).toBeVisible();
    await guess(page, 50);
    await expect(feedback(page)).toHaveText(/^50 is too low, go higher\..*8 chances left/);
    await guess(page, 70);
    await expect(feedback(page)).toHaveText(/Congratulations.*I lied in answer 1: 50 was not too high/);
  });

  test("asking again is a fair tactic, and isn't called a mistake", async ({ page }) => {
    await dealLiar(page, 70);
    await guess(page, 50, 50);
    await expect(feedback(page)).toContainText("8 chances left");
    await expect(feedback(page)).not.toContainText("already knew");
  });

  test("“correct” is true even when the lie was due", async ({ page }) => {
    await dealLiar(page, 70, 0);
    await guess(page, 70);
    await expect(feedback(page)).toHaveText(/Congratulations.*I didn’t lie/);
  });

  test("following the coach wins in spite of the lie", async ({ page }) => {
    await dealLiar(page, 13, 2);
    await followCoach(page);
    await expectOutcome(page, "won");
  });

  test("the review knows the safe openings", async ({ page }) => {
    await dealLiar(page, 99);
    await guess(page, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    await expectOutcome(page, "lost");
    await expect(page.locator(".review")).toContainText("29 to 71");
  });
});

test.describe("Reverse", () => {
  async function asked(page) {
    await settle(page);
    return Number(await page.getByTestId("computer-guess").textContent());
  }

  test("the computer finds the number within 7 guesses, and there is no streak", async ({ page }) => {
    await visit(page, "high-low/reverse");
    for (let number; (number = await asked(page)) !== 73; ) await page.keyboard.press(number < 73 ? "h" : "l");
    await page.getByTestId("say-correct").click();
    await expect(feedback(page)).toHaveText(/Your number is 73! I needed [1-7] guess/);
    await expect(page.getByTestId("streak")).toHaveCount(0);
  });

  test("it doesn't always open with the same number", async ({ page }) => {
    await visit(page, "high-low/reverse");
    const first = await asked(page);
    await expect(async () => {
      await page.getByTestId("give-up").click();
      expect(await asked(page)).not.toBe(first);
    }).toPass({ intervals: [0], timeout: 10_000 });
  });

  test("answers that contradict each other are named, and one can be taken back", async ({ page }) => {
    await visit(page, "high-low/reverse");
    const first = await asked(page);
    await page.keyboard.press("h");
    while (await page.getByTestId("say-lower").isVisible()) {
      await page.keyboard.press("l");
      await settle(page);
    }
    await expect(feedback(page)).toContainText(`“higher than ${first}”, then “lower than ${first + 1}”`);
    await page.getByRole("button", { name: `Undo “lower than ${first + 1}”` }).click();
    expect(await asked(page)).toBe(first + 1);
  });

  test("an answer can be undone at once", async ({ page }) => {
    await visit(page, "high-low/reverse");
    const first = await asked(page);
    await page.getByTestId("say-higher").press("Enter");
    await expect(page.getByTestId("say-higher")).toBeFocused();
    await page.getByTestId("undo").press("Enter");
    expect(await asked(page)).toBe(first);
    await expect(chances(page)).toHaveText("At most 7 guesses to go");
    await expect(page.getByTestId("computer-guess")).toBeFocused();
  });

  test("after a mended slip every guess is counted, and the chart has the game", async ({ page }) => {
    await visit(page, "high-low/reverse");
    await page.keyboard.press("h");
    let guesses = 1;
    for (; (await asked(page)) !== 0; guesses++) {
      await expect(chances(page)).toHaveText(/At most [2-7] guesses to go|This must be it/);
      await page.keyboard.press("l");
      await settle(page);
      if (await page.getByTestId("take-back-earlier").isVisible()) await page.keyboard.press("1");
    }
    await page.keyboard.press("c");
    await expect(feedback(page)).toHaveText(`Your number is 0! I needed ${guesses + 1} guesses.`);
    await visit(page, "stats");
    await expect(page.locator(".bars li").last()).toHaveText(guesses < 10 ? `${guesses + 1} guesses 1` : "Over 10 1");
  });

  test("a key that is no option lists the options, and the question stands", async ({ page }) => {
    await visit(page, "high-low/reverse");
    await page.keyboard.press("x");
    await expect(feedback(page)).toHaveText(/Is it \d+.*1 or H for higher/);
    expect((await savedRound(page, "reverse")).answers).toEqual([]);
  });
});
