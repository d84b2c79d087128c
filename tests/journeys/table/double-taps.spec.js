// Taps go to a place on the screen here, and not to an element, so nothing waits for anything.
import { chances, dealCountry, dealNumber, expect, feedback, giveUp, guess, panelAwake, settle } from "../support/play.js";
import { startMatch, test, visit, winHangman } from "../support/play.js";
import { WITH_MOTION } from "../support/screens.js";
import { makeSet } from "../support/sets.js";
import { savedRound, stored } from "../support/storage.js";
import { SITE } from "../support/site.js";

test.use({ ...WITH_MOTION, hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

// The page's timers stand still between the halves of a double tap but for the gap itself, so that
// a busy machine can't stretch it.
test.beforeEach(({ page }) => page.clock.install());

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps each place in turn, so many milliseconds apart. `between` is called after each but the last. */
async function tapAll(page, places, gap, between = () => {}) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  for (const [turn, { x, y }] of places.entries()) {
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(turn + 1 < places.length ? gap : 0);
    await page.waitForTimeout(80);
    if (turn + 1 < places.length) await between();
  }
  await page.clock.resume();
  await settle(page);
}

const everything = async (page) => ({
  address: page.url(),
  stored: await stored(page),
  shown: await page.locator("#app").ariaSnapshot(),
  focused: await page.evaluate(() => document.activeElement.tagName),
});

/** The second tap strays a little, as a finger does. It must leave all as the first tap did. */
async function expectOneTap(page, target, gap) {
  const first = "x" in target ? target : await middleOf(target);
  const before = await everything(page);
  let afterFirst;
  await tapAll(page, [first, { x: first.x + 6, y: first.y - 8 }], gap, async () => {
    // A new page's first look comes on timers of its own.
    await expect.poll(() => everything(page)).not.toEqual(before);
    await expect(page.getByText("Loading…")).toHaveCount(0);
    afterFirst = await everything(page);
  });
  expect(await everything(page)).toEqual(afterFirst);
}

const id = (name) => (page) => page.getByTestId(name);
const named = (role, name) => (page) => page.getByRole(role, { name, exact: typeof name === "string" });
const inTurn = (...steps) => async (page) => {
  for (const step of steps) await step(page);
};
const tap = (name) => (page) => page.getByTestId(name).tap();
const at = (route) => (page) => visit(page, route);
const type = (keys) => (page) => page.keyboard.type(keys);
const italy = (page) => dealCountry(page, "Italy");
const won = inTurn(italy, winHangman, panelAwake);
const cheated = inTurn((page) => startMatch(page, "cheater"), type("r"), panelAwake);

async function openSet(page) {
  await visit(page, await makeSet(page, "owl\nfox"));
}

async function contradict(page) {
  await visit(page, "high-low/reverse");
  await page.keyboard.type("hlllllll");
}

/** Each control that changes the screen, and how to get to it. */
const CONTROLS = {
  "a game on the menu": [at(""), named("link", /Rock, Paper/)],
  "today's games on the menu": [at(""), named("link", /Today’s games/)],
  "one of today's games": [at("daily"), named("link", /Mind Reader/)],
  "the way back to the menu": [at("hangman"), named("link", `${SITE} menu`)],
  Yes: [won, id("again")],
  No: [won, id("exit")],
  "Back to the menu": [inTurn(won, tap("exit")), named("link", "Back to the menu")],
  "Last result": [inTurn(won, tap("again")), id("last-result")],
  "Back to your round": [inTurn(won, tap("again"), tap("hint"), tap("last-result"), panelAwake), id("again")],
  "Yes, after a match": [cheated, id("again")],
  Rematch: [cheated, id("rematch")],
  "the way on to the daily throws": [
    inTurn(at("daily/hangman"), tap("hint"), giveUp, tap("again"), tap("suggest"), giveUp, panelAwake),
    id("again"),
  ],
  "Next word": [inTurn(openSet, type("owl"), panelAwake), id("again")],
  "See how you did": [inTurn(openSet, type("owl"), tap("again"), settle, type("fox"), panelAwake), id("again")],
  "Start again": [inTurn(openSet, type("owl"), tap("again"), settle, type("fox"), tap("again")), id("start-again")],
  "Start the set again": [inTurn(openSet, type("o"), tap("options")), id("restart")],
  "Not you? Start again": [inTurn(openSet, type("o")), id("not-you")],
  "Delete, on the shelf": [inTurn(openSet, at("sets")), id("delete-set")],
  "the second player's throw": [inTurn(at("two/rps"), type("a")), id("throw-paper")],
  "Undo, for teams": [inTurn(openSet, at("sets"), (page) => page.getByTestId("play-teams").first().tap(), tap("key-z"), tap("key-q")), id("undo")],
  "the Mind Reader's card": [at("rps"), id("opponent-mind-reader")],
  "the Cheater's card": [at("rps"), id("opponent-cheater")],
  "Change opponent": [(page) => startMatch(page, "random"), id("give-up")],
  "the throw of a single round": [(page) => startMatch(page, "cheater"), id("throw-paper")],
  Peek: [(page) => startMatch(page, "mind-reader"), id("peek")],
  Options: [italy, id("options")],
  Done: [inTurn(italy, tap("options")), id("options-done")],
  "the dimmed area": [inTurn(italy, tap("options")), () => ({ x: 195, y: 705 })],
  "a letter": [italy, id("key-t")],
  "the last letter": [inTurn(italy, type("ital")), id("key-y")],
  Hint: [italy, id("hint")],
  "Type the answer": [italy, id("solve")],
  "Close, of the name field": [inTurn(italy, tap("solve")), id("solve-close")],
  "Give up, before a move": [italy, id("give-up")],
  "Give up": [inTurn(italy, type("z")), id("give-up")],
  "Yes, give up": [inTurn(italy, type("z"), tap("give-up")), named("button", "Yes, give up")],
  "Play on": [inTurn(italy, type("z"), tap("give-up")), id("play-on")],
  Guess: [inTurn((page) => dealNumber(page, 42), (page) => page.getByTestId("guess").fill("7")), named("button", "Guess")],
  "a way to play": [at("high-low"), named("link", "Reverse")],
  Higher: [at("high-low/reverse"), id("say-higher")],
  Correct: [at("high-low/reverse"), id("say-correct")],
  Undo: [inTurn(at("high-low/reverse"), type("hl")), id("undo")],
  "Take back": [contradict, id("take-back")],
  "Take back, of the earlier answer": [contradict, id("take-back-earlier")],
  "Erase everything": [inTurn(won, at("settings")), id("erase")],
  "a country of the atlas": [
    inTurn(won, at("atlas"), (page) => page.getByText("Europe").tap()),
    named("button", /^Italy/),
  ],
};

for (const [name, [reach, control]] of Object.entries(CONTROLS)) {
  test(`a double tap is one tap on ${name}`, async ({ page }) => {
    await reach(page);
    await settle(page);
    await expectOneTap(page, control(page), 350);
  });
}

test("so is a quick one", async ({ page }) => {
  await italy(page);
  await expectOneTap(page, page.getByTestId("hint"), 80);
});

test("a double click is one click", async ({ page }) => {
  await dealNumber(page, 42);
  await page.getByTestId("guess").fill("7");
  const { x, y } = await middleOf(page.getByRole("button", { name: "Guess", exact: true }));
  await page.mouse.dblclick(x, y, { delay: 40 });
  await expect(feedback(page)).toHaveText(/^7 is too low/);
  await expect(page.getByTestId("guess")).toBeFocused();
});

test.describe("quick play loses nothing", () => {
  test("neighbouring letters", async ({ page }) => {
    await italy(page);
    const [a, b] = [await page.getByTestId("key-a").boundingBox(), await page.getByTestId("key-b").boundingBox()];
    await tapAll(page, [{ x: a.x + a.width - 2, y: a.y + 20 }, { x: b.x + b.width / 2, y: b.y + 20 }], 40);
    expect((await savedRound(page, "hangman")).moves).toEqual(["a", "b"]);
  });

  test("a run of the same throw", async ({ page }) => {
    await startMatch(page, "mind-reader");
    await tapAll(page, Array(10).fill(await middleOf(page.getByTestId("throw-rock"))), 80);
    await expect(chances(page)).toHaveText("20 moves left");
  });

  test("a run of throws where Rematch was, but for the one that could be its second half", async ({ page }) => {
    await startMatch(page, "mind-reader");
    await page.keyboard.press("r");
    await giveUp(page);
    await tapAll(page, Array(6).fill(await middleOf(page.getByTestId("rematch"))), 350);
    await expect(chances(page)).toHaveText("26 moves left");
  });

  test("typing straight after a tap", async ({ page }) => {
    await dealNumber(page, 42);
    await guess(page, 42);
    await page.getByTestId("again").tap();
    await guess(page, "101");
    await expect(feedback(page)).toContainText("above 100");
  });
});

test("one tap on the dimmed area closes the options, plays nothing, and returns the focus", async ({ page }) => {
  await italy(page);
  const key = await middleOf(page.getByTestId("key-z"));
  await page.getByTestId("options").tap();
  await expect(page.locator("dialog:modal")).toBeVisible();
  await page.touchscreen.tap(key.x, key.y + 15);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("options")).toBeFocused();
  expect((await savedRound(page, "hangman")).moves).toEqual([]);
});
