// Tests of countries.
import { answerRightly, asked, isLessonOver, marking, playLesson, say, summary } from "../support/learn.js";
import { expect, exportProgress, feedback, heading, importProgress, pressByKeys, reload, setOption, test, visit } from "../support/play.js";

const QUIZ = "quiz/south-america/capital";

test.beforeEach(({ page }) => page.clock.install({ time: new Date("2027-03-01T09:00") }));

/** Answers the rest of a test, wrongly for these countries. Returns the countries in the order asked. */
async function takeTest(page, misses = []) {
  const names = [];
  while (!(await isLessonOver(page))) {
    const { name } = await asked(page);
    names.push(name);
    await expect(marking(page).or(page.getByTestId("hint"))).toHaveCount(0);
    await page.clock.fastForward(5_000);
    if (misses.includes(name)) await say(page, "Sydney");
    else await answerRightly(page);
  }
  return names;
}

test("a test asks each country once, survives a reload, and keeps its marks for the end", async ({ page }) => {
  await visit(page, "atlas");
  await page.getByRole("link", { name: "Test yourself" }).click();
  await page.getByRole("link", { name: "South America Capitals" }).click();
  await expect(heading(page)).toHaveText("South America: Capitals");
  const first = await asked(page);
  await answerRightly(page);
  await expect(page.getByTestId("lesson-progress")).toHaveText("1 of 12 answered");
  const second = await asked(page);
  await reload(page);
  const rest = await takeTest(page, [second.name]);
  expect([rest[0], new Set([first.name, ...rest]).size, rest.length]).toEqual([second.name, 12, 11]);

  await expect(summary(page).getByRole("heading").first()).toHaveText("You got 11 of 12");
  await expect(page.getByTestId("test-time")).toHaveText(/^(0:5[5-9]|1:\d\d)$/);
  await expect(page.getByTestId("missed")).toContainText(`${second.name} You typed Sydney ${second.capital}`);
  await reload(page);
  await pressByKeys(page.getByRole("button", { name: "Practise my misses" }));
  expect(await playLesson(page)).toEqual({ cards: 1, questions: 1 });
  await expect(page.getByTestId("right-first-time")).toHaveText("11");
  await expect(page.getByTestId("practise-misses").or(page.getByTestId("missed"))).toBeHidden();
  await expect(page.getByTestId("mended")).toContainText(second.name);
});

test("a personal best is kept, is beaten, and travels in a backup", async ({ page, otherDevice }) => {
  await visit(page, QUIZ);
  const order = await takeTest(page, ["Peru", "Chile"]);
  await expect(page.getByTestId("new-best")).toBeHidden();
  await pressByKeys(page.getByTestId("start-again"));
  expect(await takeTest(page, ["Peru"])).not.toEqual(order);
  await expect(page.getByTestId("new-best")).toBeVisible();
  await visit(page);
  await visit(page, QUIZ);
  await takeTest(page, ["Peru", "Chile", "Brazil"]);
  await expect(page.getByTestId("personal-best")).toContainText("11/12");

  const other = await otherDevice();
  await importProgress(other, await exportProgress(page));
  await expect(feedback(other)).toContainText("Added 3 test scores.");
  await visit(other, "tests");
  await expect(other.getByRole("link", { name: "South America Capitals" })).toContainText("Best: 11/12");
});

test("what a first test shows to be known isn't taught from the start", async ({ page }) => {
  await visit(page, QUIZ);
  await takeTest(page, ["Peru"]);
  await visit(page, "atlas");
  await expect(page.getByTestId("layer-capital")).toContainText("11 known");
  await visit(page, "learn");
  await setOption(page, "Part of the world", "South America");
  for (const kind of [/^Places$/, /^Flags$/]) await setOption(page, kind, "Off");
  await expect(page.getByRole("heading", { name: "Peru" })).toBeVisible();
  expect(await playLesson(page)).toEqual({ cards: 1, questions: 1 });
});

test("starting again can be undone, and what the marks gave away isn't known by taking the test again", async ({ page }) => {
  await visit(page, QUIZ);
  await takeTest(page, ["Peru"]);
  await pressByKeys(page.getByTestId("start-again"));
  await page.getByTestId("undo-start").click();
  await expect(page.getByTestId("right-first-time")).toHaveText("11");
  await pressByKeys(page.getByTestId("start-again"));
  await takeTest(page);
  await visit(page, "atlas");
  await expect(page.getByTestId("layer-capital")).toContainText("11 known");
});

test("an address that names no test or country says so", async ({ page }) => {
  for (const route of ["quiz", "quiz/atlantis/flag", "quiz/europe/anthem", "quiz/practice/flag", "learn/ZZ"]) {
    await visit(page, route);
    await expect(heading(page)).toHaveText("Page not found");
  }
});
