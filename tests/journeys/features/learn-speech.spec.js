// Dictation, with a stand-in for the browser's voices.
import { newSet } from "../support/codes.js";
import { ask, marking, say } from "../support/learn.js";
import { expect, feedback, pressByKeys, reload, setOption, test, visit } from "../support/play.js";
import { giveVoices, localVoice, said, sendVoices, serverVoice } from "../support/voices.js";

const dictation = (activity = "practise") => newSet(["école"], { alphabet: "fr", activity }).route;
const showsWord = async (page) => (await page.locator("#app").innerHTML()).includes("école");

test("a word with no clue is spoken in its set's language by a voice on the device, and not shown", async ({ page }) => {
  await giveVoices(page, [serverVoice("fr-FR"), localVoice("en-GB"), localVoice("fr_CA")]);
  await visit(page, dictation());
  await page.getByTestId("speak").click();
  expect(await said(page)).toEqual(["fr_CA: école", "fr_CA: école"]);
  expect(await showsWord(page)).toBe(false);
  await say(page, "école");
  await pressByKeys(page.getByTestId("next"));
  await expect(page.getByTestId("right-first-time")).toHaveText("1");
});

test("with only a server's voice, the word is shown, covered and then asked", async ({ page }) => {
  await giveVoices(page, [serverVoice("fr-FR"), localVoice("en-GB")]);
  await visit(page, dictation());
  await expect(page.getByTestId("shown-word")).toHaveText("école");
  await expect(page.getByTestId("speak")).toHaveCount(0);
  await page.getByTestId("cover").click();
  expect(await showsWord(page)).toBe(false);
  await page.getByTestId("key-e").click();
  await page.getByTestId("look-again").click();
  await expect(page.getByTestId("shown-word")).toBeVisible();
  await expect(page.getByTestId("typed")).toHaveValue("");
  await page.getByTestId("key-é").click();
  await expect(page.getByTestId("shown-word")).toBeHidden();
  await say(page, "école");
  await expect(feedback(page)).toContainText("Next time, try it without a hint.");
  expect(await said(page)).toEqual([]);
});

test("voices that arrive late are waited for, and are still used if they come after that", async ({ page }) => {
  await giveVoices(page, [localVoice("fr-FR")], true);
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.evaluate((route) => (location.hash = `#/${route}`), dictation("test"));
  await expect(page.getByTestId("typed")).toBeVisible();
  expect(await showsWord(page)).toBe(false);
  await page.clock.runFor(1500);
  await expect(page.getByTestId("shown-word")).toBeVisible();
  await sendVoices(page);
  await expect.poll(() => said(page)).toEqual(["fr-FR: école"]);
  expect(await showsWord(page)).toBe(false);
});

test("a browser with no speech at all shows the word at once, and a test gives no second look", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  await visit(page, dictation("test"));
  await page.getByTestId("cover").click();
  await expect(page.getByTestId("look-again")).toHaveCount(0);
  await say(page, "école");
  await expect(page.getByTestId("right-first-time")).toHaveText("1");
});

test("a pupil who can't hear is shown each word from then on, until the option is changed back", async ({ page }) => {
  await giveVoices(page, [localVoice("fr-FR")]);
  await visit(page, dictation());
  await page.getByTestId("typed").fill("ek");
  await page.getByTestId("cannot-hear").click();
  await expect(page.getByTestId("shown-word")).toBeVisible();
  await reload(page);
  await expect(page.getByTestId("shown-word")).toBeVisible();
  expect(await said(page)).toEqual([]);
  await setOption(page, "Words with no clue", "Read them to me");
  expect(await said(page)).toEqual(["fr-FR: école"]);
  await page.getByTestId("typed").fill("ek");
  await setOption(page, "Words with no clue", "Show, then cover");
  await expect(page.getByTestId("shown-word")).toBeVisible();
});

test("hearing a clue's word is a hint, and a country's name is heard on its card and after its answer", async ({ page }) => {
  await giveVoices(page, [localVoice("en-GB")]);
  await visit(page, newSet([["owl", "hoots"]], { activity: "practise" }).route);
  await page.getByTestId("speak").click();
  await say(page, "owl");
  await expect(feedback(page)).toContainText("Next time, try it without a hint.");
  await visit(page, "learn");
  await pressByKeys(page.getByTestId("speak"));
  await ask(page, "PEc");
  await expect(page.getByTestId("speak")).toHaveCount(0);
  await say(page, "Quito");
  await expect(marking(page)).toContainText("No, that is the capital of Ecuador.");
  await pressByKeys(page.getByTestId("speak"));
  expect(await said(page)).toEqual(["en-GB: owl", "en-GB: India. New Delhi", "en-GB: Lima"]);
});
