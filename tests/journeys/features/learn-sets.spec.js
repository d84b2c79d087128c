// Practising a set, testing it, and handing either in.
import { newSet } from "../support/codes.js";
import { isLessonOver, marking, question, say, summary } from "../support/learn.js";
import { choose, download, expect, feedback, pressByKeys, reload, test, visit } from "../support/play.js";
import { link, makeSet, manyWords } from "../support/sets.js";

const FRENCH = { "the school": "l'école", because: "parce que", "the cat": "le chat" };
const list = (words) => Object.entries(words).map(([clue, word]) => `${word}\t${clue}`).join("\n");
const pairs = (words) => Object.entries(words).map(([clue, word]) => [word, clue]);
const clue = (page) => page.getByTestId("clue").textContent();

test.beforeEach(({ page }) => page.clock.install({ time: new Date("2027-03-01T09:00") }));

/** Plays to the summary, and types each of `slips` the first time. Returns how many questions there were. */
async function play(page, words, slips = {}) {
  let count = 0;
  for (slips = { ...slips }; !(await isLessonOver(page)); count++) {
    const [asked, isTest] = [await clue(page), await page.getByTestId("hint").isHidden()];
    await say(page, slips[asked] ?? words[asked]);
    if (isTest) continue;
    if (slips[asked]) await say(page, words[asked]);
    delete slips[asked];
    await pressByKeys(page.getByTestId("next"));
  }
  return count;
}

async function handIn(page, name) {
  await page.getByTestId("pupil").fill(name);
  return page.getByTestId("result-link").inputValue();
}

async function makeLink(page, activity, accents) {
  await makeSet(page, list(FRENCH));
  await page.getByTestId("activity").selectOption(activity);
  if (accents) await choose(page, "Accents", accents);
  await expect(page.getByRole("group", { name: "Chances" })).toBeHidden();
  return link(page).inputValue();
}

test("the marker names the kind of mistake, shows its letters, and waits for the word to be typed correctly", async ({ page }) => {
  await visit(page, newSet([["l'école", "the school"]], { alphabet: "fr", activity: "practise" }).route);
  await expect(question(page)).toHaveAttribute("data-kind", "word");
  await expect(page.locator(".drawing, .tiles")).toHaveCount(0);
  for (const [typed, verdict, extra, missing] of [["l'ecole", "accent", ["e"], ["é"]], ["lécole", "typo", [], ["'"]], ["ceello", "wrong"]]) {
    await say(page, typed);
    await expect(marking(page)).toHaveAttribute("data-verdict", verdict);
    if (extra) await expect(marking(page).locator("del")).toHaveText(extra);
    if (missing) await expect(marking(page).locator("ins")).toHaveText(missing);
    await page.keyboard.press("Enter");
    await expect(feedback(page)).toContainText("Now type it correctly.");
    await say(page, typed);
    await expect(feedback(page)).toHaveText("Not yet. Copy the word letter by letter.");
    await expect(page.getByTestId("next")).toBeHidden();
    await page.getByTestId("typed").fill("");
    for (const key of "l'école") await page.getByTestId(`key-${key}`).click();
    await page.getByTestId("solve").click();
    await pressByKeys(page.getByTestId("next"));
  }
  await expect(page.getByTestId("right-first-time")).toHaveText("0");
});

test("a test's link opens on the test, and its hand-in shows the teacher what was typed", async ({ page, otherDevice }) => {
  const [address, pupil] = [await makeLink(page, "test"), await otherDevice()];
  await visit(pupil, address);
  expect(await play(pupil, FRENCH, { because: "parceque", "the cat": "LE CHAT", "the school": "l’ecole" })).toBe(3);
  await expect(pupil.getByTestId("right-first-time")).toHaveText("1");
  await visit(page, await handIn(pupil, "Zoë"));
  const row = page.getByRole("row", { name: "Zoë" });
  await expect(row).toHaveText(/Zoë Test1\/3✗ l’ecole✗ parceque✓/);
  expect(await download(page, "download-results")).toContain('"Zoë",1,0,"not found: l’ecole","not found: parceque",0');

  await pressByKeys(pupil.getByTestId("practise-misses"));
  expect(await play(pupil, FRENCH)).toBe(2);
  await visit(page, await handIn(pupil, "Zoë"));
  await expect(row).toHaveText(/1\/3↻ l’ecole↻ parceque✓/);
});

test("the next pupil at a tablet sees no answers, and starting again can be undone", async ({ page }) => {
  const { route } = newSet(pairs(FRENCH), { alphabet: "fr", activity: "test" });
  await visit(page, route);
  await play(page, FRENCH, { because: "car" });
  await expect(summary(page)).toContainText("parce que");
  await visit(page, route);
  await expect(page.locator("main")).not.toContainText("parce que");
  await reload(page);
  await expect(page.locator("main")).not.toContainText("parce que");
  await pressByKeys(page.getByRole("button", { name: "I’m somebody new" }));
  await expect(page.getByTestId("lesson-progress")).toHaveText("0 of 3 answered");
  await page.getByTestId("undo-start").click();
  await expect(page.getByTestId("right-first-time")).toHaveText("2");
});

test("a teacher can let accents off, and trying the set saves nothing", async ({ page }) => {
  await makeLink(page, "practise", "Don’t matter");
  await page.getByRole("link", { name: "Try it" }).click();
  await play(page, { ...FRENCH, "the school": "l'ecole" });
  await expect(page.getByTestId("right-first-time")).toHaveText("3");
  await expect(page.getByTestId("pupil")).toBeHidden();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /answers:|lesson:/.test(key)))).toEqual([]);
});

test("practice comes in rounds of ten, and handing in again updates the pupil's row", async ({ page, otherDevice }) => {
  const words = Object.fromEntries(manyWords(14).map((word, place) => [`clue ${place}`, word]));
  const teacher = await otherDevice();
  await visit(page, newSet(pairs(words), { activity: "practise" }).route);
  expect(await play(page, words, { "clue 3": "nothing" })).toBe(11);
  await visit(teacher, await handIn(page, "Bo"));
  await expect(teacher.getByRole("row", { name: "Bo" })).toContainText(/Practice9\/10.*––––/);
  await pressByKeys(page.getByRole("button", { name: "Learn more words" }));
  expect(await play(page, words)).toBe(4);
  await visit(teacher, await handIn(page, "Bo"));
  await expect(teacher.getByRole("row", { name: "Bo" })).toContainText("13/14");
  await pressByKeys(page.getByRole("button", { name: "Practise anyway" }));
  expect(await play(page, words)).toBe(10);
});

test("a pupil who hands in a test and practice is one pupil, and neither is the other's earlier result", async ({ page, otherDevice }) => {
  const teacher = await otherDevice();
  await visit(page, newSet(pairs(FRENCH), { alphabet: "fr", activity: "test" }).route);
  await play(page, FRENCH, { because: "car" });
  const tested = await handIn(page, "Zoë");
  await visit(page, "sets");
  await page.getByTestId("own-sets").getByTestId("practise-set").click();
  expect(await play(page, FRENCH)).toBe(1);
  await pressByKeys(page.getByRole("button", { name: "Learn more words" }));
  expect(await play(page, FRENCH)).toBe(2);
  await expect(page.locator(".earlier-results")).toHaveCount(0);
  for (const result of [tested, await handIn(page, "zoe")]) await visit(teacher, result);
  await expect(teacher.getByRole("rowheader")).toHaveCount(2);
  await expect(teacher.getByText("1 pupil", { exact: true })).toBeVisible();
});

test("any set on the shelf can be used in any way, and the menu counts what all decks have due", async ({ page }) => {
  await visit(page, newSet(pairs(FRENCH), { alphabet: "fr" }).route);
  await expect(page.getByTestId("tile").first()).toBeVisible();
  await visit(page, "sets");
  await page.getByTestId("own-sets").getByTestId("practise-set").click();
  await play(page, FRENCH, { because: "car", "the cat": "chien" });
  await visit(page, newSet([["owl", "hoots"]], { title: "Birds", activity: "practise" }).route);
  await play(page, { hoots: "owl" }, { hoots: "ole" });

  await visit(page, "sets");
  await page.clock.setSystemTime(new Date("2027-03-02T09:00"));
  await page.getByTestId("own-sets").getByRole("article", { name: "Birds" }).getByTestId("play-set").click();
  await expect(page.getByTestId("tile")).toHaveCount(3);
  await visit(page);
  await expect(page.getByTestId("menu-learn")).toHaveText(/^Practise your words 3 questions for today/);
  await page.getByTestId("menu-learn").click();
  expect(await play(page, { hoots: "owl" })).toBe(1);
  await page.getByTestId("other-decks").getByRole("link", { name: "Week 3 2 questions for today" }).click();
  await expect(page.getByTestId("clue")).toBeVisible();
  expect(await play(page, FRENCH)).toBe(2);
  await visit(page);
  await expect(page.getByTestId("due")).toHaveCount(0);
  await visit(page, "stats");
  await expect(page.getByTestId("learning-stats")).toContainText("Words 3");
});
