import { chances, choose, expect, expectOutcome, expectTiles, feedback, pressByKeys, playAgain } from "../support/play.js";
import { panelAwake, reload, sayName, settle, test, visit } from "../support/play.js";
import { box as words, link, manyWords } from "../support/sets.js";
import { newSet, oldSet } from "../support/codes.js";

const preview = (page) => page.locator(".preview b");

async function makeSet(page, list, title = "Week 3") {
  await visit(page, "create");
  await words(page).fill(list);
  await page.getByTestId("title").fill(title);
  await choose(page, "Chances", "3");
  await choose(page, "Drawing", "Balloons");
  await settle(page);
  return link(page).inputValue();
}

test("a pupil plays a set in order, resumes it, and ends on a summary", async ({ page, otherDevice }) => {
  const pupil = await otherDevice();
  await visit(pupil, await makeSet(page, "lava\tIt flows\nPeru\ncoral reef"));
  await expect(pupil.getByText("Week 3 Word 1 of 3. This set was shared with you.")).toBeVisible();
  await expect(pupil.getByText("It flows")).toBeVisible();
  await expect(chances(pupil)).toHaveText("3 chances left");
  await expect(pupil.locator(".balloon")).toHaveCount(3);
  await pupil.keyboard.type("zlav");
  await playAgain(pupil);

  await pupil.keyboard.press("p");
  await reload(pupil);
  await expectTiles(pupil, "P***");
  await pupil.keyboard.type("zqx");
  await expectOutcome(pupil, "lost");
  await expect(pupil.locator("main")).not.toContainText(/streak|Challenge a friend|shared with you/i);
  await playAgain(pupil);
  await sayName(pupil, "Coral-Reef");
  await playAgain(pupil);

  await expect(pupil.getByTestId("summary")).toHaveText("You found 2 of 3");
  await expect(pupil.getByRole("listitem")).toHaveText(["lava Found, 1 miss", "Peru Not found", "coral reef Found, no misses"]);
  await pupil.getByTestId("start-again").click();
  await expectTiles(pupil, "****");
  await expect(pupil.getByText("Word 1 of 3")).toBeVisible();
});

test("these rounds stay out of the atlas and the country statistics", async ({ page }) => {
  await visit(page, await makeSet(page, "Peru"));
  await page.keyboard.type("peru");
  await expectOutcome(page, "won");
  await visit(page, "atlas");
  await expect(page.getByText("197 not seen yet")).toBeVisible();
  await visit(page, "stats");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Word sets"]);
});

test("in a link of the first release, any word that spells a country is one", async ({ page }) => {
  await visit(page, oldSet(["Côte d'Ivoire", "año"]));
  await sayName(page, "Ivory Coast");
  await expect(page.getByTestId("country-card")).toContainText("Yamoussoukro");
  await playAgain(page);
  await sayName(page, "ano");
  await expectOutcome(page, "won");
});

test("in a new link, only a word that was added as a country ends on a card", async ({ page }) => {
  await visit(page, "create");
  await page.getByRole("button", { name: "South America" }).click();
  await expect(preview(page)).toHaveCount(12);
  await words(page).fill(`turkey\n${await words(page).inputValue()}`);
  await expect(preview(page)).toHaveCount(13);
  const [, country] = await preview(page).allTextContents();
  await visit(page, await link(page).inputValue());
  await sayName(page, "turkey");
  await panelAwake(page);
  await expect(page.getByTestId("country-card")).toBeHidden();
  await playAgain(page);
  await sayName(page, country);
  await expect(page.getByTestId("country-card")).toContainText(country);
});

test("a link made by another compressor is the same set, with the same save", async ({ page }) => {
  const list = ["lava", "lavalamp", "lavatory", "lavender"];
  await visit(page, "create");
  await words(page).fill(`https://example.org/#/${newSet(list).route}`);
  await expect(preview(page)).toHaveText(list);
  await visit(page, await link(page).inputValue());
  await page.keyboard.press("l");
  await visit(page);
  await visit(page, newSet(list).route);
  await pressByKeys(page.getByTestId("its-me"));
  await expectTiles(page, "L***");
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
  await visit(page, "create");
  for (const [list, problem] of [
    ["lava\nrock\nМосква", /Line 3.*“М” is not in the English alphabet/],
    ["lava\n\nשלום", /Line 3.*Hebrew writing works only in a clue/],
    ["lava 🌋", /Line 1.*can’t have “🌋” in it/],
    [`lava\n${"a".repeat(41)}`, /Line 2.*up to 40 characters/],
    [`lava\t${"a".repeat(81)}`, /Line 1.*clue is too long.*80 characters/],
    [manyWords(101).join("\n"), /101.*up to 100/],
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

test("a link pasted into a list leaves the list in the box, and can give way to its words", async ({ page }) => {
  const address = await makeSet(page, "cat\ndog");
  await words(page).fill("alpha\n\nbeta");
  await words(page).fill(`alpha\n${address}\nbeta`);
  await expect(feedback(page)).toContainText("paste it into an empty box");
  await expect(words(page)).toHaveValue(`alpha\n${address}\nbeta`);
  await page.getByTestId("take-link").click();
  await expect(preview(page)).toHaveText(["alpha", "beta", "cat", "dog"]);
});
