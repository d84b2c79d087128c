import { chances, choose, expect, expectOutcome, expectTiles, feedback, playAgain } from "./support/play.js";
import { reload, sayName, settle, test, visit } from "./support/play.js";

const words = (page) => page.getByTestId("words");
const link = (page) => page.getByTestId("link");
const preview = (page) => page.locator(".preview b");

async function makeSet(page, list, title = "Week 3") {
  await visit(page, "create");
  await words(page).fill(list);
  await page.getByTestId("title").fill(title);
  await choose(page, "Chances", "3");
  await choose(page, "Drawing", "Balloons (gentle)");
  await settle(page);
  return link(page).inputValue();
}

test("a pupil plays a set in order, resumes it, and ends on a summary", async ({ page, otherDevice }) => {
  const pupil = await otherDevice();
  await visit(pupil, await makeSet(page, "lava\tIt flows\nPeru\ncoral reef"));
  await expect(pupil.getByText("Week 3 Word 1 of 3. Written by whoever made this link.")).toBeVisible();
  await expect(pupil.getByText("It flows")).toBeVisible();
  await expect(chances(pupil)).toHaveText("3 chances left");
  await expect(pupil.locator(".balloon")).toHaveCount(3);
  await pupil.keyboard.type("zlav");
  await playAgain(pupil);

  await pupil.keyboard.press("p");
  await reload(pupil);
  await expectTiles(pupil, "P***");
  await pupil.keyboard.type("zqx");
  await expect(pupil.getByTestId("country-card")).toContainText("Lima");
  await playAgain(pupil);
  await sayName(pupil, "Coral-Reef");
  await playAgain(pupil);

  await expect(pupil.getByTestId("summary")).toHaveText("You found 2 of 3");
  await expect(pupil.getByRole("listitem")).toHaveText(["lava Found, 1 miss", "Peru Not found", "coral reef Found, 0 misses"]);
  await pupil.getByTestId("start-again").click();
  await expectTiles(pupil, "****");
  await expect(pupil.getByText("Word 1 of 3")).toBeVisible();
});

test("these rounds stay out of the atlas and the country statistics", async ({ page }) => {
  await visit(page, await makeSet(page, "Peru"));
  await page.keyboard.type("peru");
  await expectOutcome(page, "won");
  await visit(page, "atlas");
  await expect(page.getByText("197 unseen")).toBeVisible();
  await visit(page, "stats");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Own words"]);
});

test("a word that is a country may be solved by its other names", async ({ page }) => {
  await visit(page, await makeSet(page, "Côte d'Ivoire"));
  await sayName(page, "Ivory Coast");
  await expectOutcome(page, "won");
});

test("lists are understood as people paste them", async ({ page }) => {
  await visit(page, "create");
  for (const list of [
    "café\tto drink\r\nrock 'n' roll\tto dance\r\nice cream\t\r\n",
    "café, rock ’n’ roll, ice cream",
    "cafe\u0301; rock 'n' roll; ice cream;",
    "1. café\n\n2) rock 'n' roll\n3. ice  cream\n",
    "• “café”\n- rock 'n' roll\n* ice cream",
  ]) {
    await words(page).fill(list);
    await expect(preview(page)).toHaveText(["café", "rock 'n' roll", "ice cream"]);
  }
});

test("what can't be played is named by its line, and the text stays", async ({ page }) => {
  const hundredAndOne = Array.from({ length: 101 }, (_, place) => `word ${"ab"[place % 2]}${"c".repeat(place % 11)}${"d".repeat(place / 11)}`);
  await visit(page, "create");
  for (const [list, problem] of [
    ["lava\n\nМосква", /Line 3.*can’t be played with A to Z/],
    [`lava\n${"a".repeat(41)}`, /Line 2.*over 40 characters/],
    [`lava\t${"a".repeat(81)}`, /Line 1.*clue is over 80 characters/],
    [hundredAndOne.join("\n"), /Line 101.*limit of 100 words/],
  ]) {
    await words(page).fill(list);
    await expect(feedback(page)).toHaveText(problem);
    await expect(words(page)).toHaveValue(list);
    await expect(link(page)).toHaveValue("");
  }
});

test("a continent fills the list in one step", async ({ page }) => {
  await visit(page, "create");
  await page.getByRole("button", { name: "South America" }).click();
  await expect(feedback(page)).toHaveText("12 words are ready to play.");
  await page.getByRole("button", { name: "Africa" }).click();
  await expect(feedback(page)).toHaveText("66 words are ready to play.");
});

test("pasting a link back brings its set up for editing", async ({ page, otherDevice }) => {
  const address = await makeSet(page, "lava\tIt flows: slowly, hotly\nglacier");
  const colleague = await otherDevice();
  await visit(colleague, "create");
  await words(colleague).fill(`Try this: ${address}.`);
  await expect(words(colleague)).toHaveValue(/^lava.*It flows: slowly, hotly\nglacier/);
  await expect(colleague.getByTestId("title")).toHaveValue("Week 3");
  await expect(link(colleague)).toHaveValue(address);
});

test("text from a link is only ever shown as text", async ({ page }) => {
  const [title, clue] = ["<i>Week 3</i>", "<img src=x> &amp; more"];
  await visit(page, await makeSet(page, `lava\t${clue}`, title));
  await expect(page.locator("bdi")).toHaveText([title, clue]);
});

test("a link pasted after a typed list leaves the list in the box", async ({ page }) => {
  await visit(page, "create");
  const words = page.getByTestId("words");
  await words.fill("cat\ndog");
  await expect(page.getByTestId("link")).toHaveValue(/play/);
  const link = await page.getByTestId("link").inputValue();
  await words.fill("alpha\nbeta\n");
  await words.fill(`alpha\nbeta\n${link}`);
  await expect(page.getByTestId("feedback")).toContainText("paste it into an empty box");
  await expect(words).toHaveValue(`alpha\nbeta\n${link}`);
});
