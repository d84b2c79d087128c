// What the journeys share: a `test` that fails on any error or foreign request, and the moves of
// a player. A journey learns or sets a secret through the round's save.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { settle } from "./settle.js";
import { savedCountry, savedLiar, savedNumber, savedRound, store } from "./storage.js";

export { expect, settle };

function watch(context, baseURL, faults) {
  context.on("weberror", (error) => faults.push(`Page error: ${error.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`Console error: ${message.text()}`);
  });
  context.on("request", (request) => {
    const url = request.url();
    if (new URL(url).origin !== new URL(baseURL).origin) faults.push(`Foreign request: ${url}`);
  });
}

export const test = base.extend({
  /** A pattern for the console errors that a journey causes on purpose. */
  expectedError: [undefined, { option: true }],

  faults: [
    async ({ context, baseURL, expectedError }, use) => {
      const faults = [];
      watch(context, baseURL, faults);
      await use(faults);
      expect(faults.filter((fault) => !expectedError?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser profile of its own, which is watched like the first. */
  otherDevice: async ({ browser, baseURL, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, baseURL, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

// Getting about

const ready = (page) => page.locator("html[data-ready]").waitFor({ state: "attached" });

/** Goes to a route such as "high-low/liar", or to a whole address, and waits for its page. */
export async function visit(page, route = "") {
  if (page.url() !== "about:blank") await settle(page);
  // A picture that hangs would hold up "load".
  await page.goto(route.startsWith("http") ? route : `./#/${route}`, { waitUntil: "domcontentloaded" });
  await ready(page);
  await settle(page);
}

export async function reload(page) {
  await settle(page);
  await page.reload();
  await ready(page);
  await settle(page);
}

export async function newTab(page, route) {
  const tab = await page.context().newPage();
  await visit(tab, route);
  return tab;
}

export const heading = (page) => page.getByRole("heading", { level: 1 });
export const feedback = (page) => page.getByTestId("feedback");
export const chances = (page) => page.getByTestId("chances");
export const notices = (page) => page.locator(".notices");

/** Picks a radio button by the names of its group and of itself. */
export function choose(page, group, label) {
  return page.getByRole("group", { name: group }).getByRole("radio", { name: label, exact: true }).check();
}

/** Likewise, among a game's options. */
export async function setOption(page, group, label) {
  await page.getByTestId("options").click();
  await choose(page, group, label);
  await page.getByRole("button", { name: "Done", exact: true }).click();
  await settle(page);
}

/** Presses a control as a keyboard's user does. Tab comes first, so the guard against stray taps never holds it up. */
export async function pressByKeys(control) {
  await control.waitFor();
  await control.page().keyboard.press("Tab");
  await control.press("Enter");
}

/** Waits until the screen no longer sleeps through stray taps. */
export async function awake(page) {
  await settle(page);
  await expect(page.locator("[data-asleep]")).toHaveCount(0);
}

// Progress

async function deal(page, route, save) {
  await visit(page);
  await store(page, save);
  await visit(page, route);
}

/** Exports from the statistics page, and returns the file's text. */
export async function exportProgress(page) {
  await visit(page, "stats");
  return download(page, "export");
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByTestId(button).click()]);
  return readFileSync(await file.path(), "utf8");
}

export async function importProgress(page, content) {
  await visit(page, "stats");
  const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByTestId("import").setInputFiles(file);
}

/** `game` is "hangman", "high-low" or "rps". It leaves the page at the statistics. */
export async function expectPlayed(page, game, count) {
  await visit(page, "stats");
  await expect(page.getByTestId(`played-${game}`)).toHaveText(String(count));
}

// Hangman

/** A committed table, as objects keyed by its column names. */
function readTable(path) {
  const table = readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const [columns, ...rows] = table.trimEnd().split("\n").map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(columns.map((column, place) => [column, row[place]])));
}

const ENGLISH = readTable("locales/en/countries.tsv");
export const COUNTRIES = readTable("data/countries.tsv").map((facts, row) => ({ ...facts, ...ENGLISH[row] }));

export const country = (name) => COUNTRIES.find((each) => each.name === name);

/** Opens Hangman on a fresh round of this country, with the usual options. */
export const dealCountry = (page, name) => deal(page, "hangman", savedCountry(name, country(name).code));

/** The distinct letters from a to z that spell a word. */
const lettersOf = (word) => [...new Set(word.normalize("NFD").toLowerCase().match(/[a-z]/g))].join("");

/** So many letters that are not in a word. */
export function missesFor(word, count = 5) {
  const absent = [..."zqxjwvkfbypghmcdulstrn"].filter((letter) => !lettersOf(word).includes(letter));
  return absent.slice(0, count).join("");
}

/** The tiles as they show, with a space between words: "I****". */
export async function expectTiles(page, pattern) {
  const words = () => page.locator(".tiles .word").allTextContents();
  await expect.poll(async () => (await words()).join(" ").toUpperCase()).toBe(pattern);
}

export async function sayName(page, name) {
  await page.getByTestId("solve").click();
  await page.getByTestId("solve-name").fill(name);
  await page.keyboard.press("Enter");
}

/** Types the letters of the answer, and returns it. */
export async function winHangman(page, slot = "hangman") {
  const { answer } = await savedRound(page, slot);
  await page.keyboard.type(lettersOf(answer));
  await expectOutcome(page, "won");
  return answer;
}

/** Misses until no chance is left, and returns the answer. */
export async function loseHangman(page, slot = "hangman") {
  const round = await savedRound(page, slot);
  await page.keyboard.type(missesFor(round.answer, round.chances));
  await expectOutcome(page, "lost");
  return round.answer;
}

// High/Low

/** Opens High/Low on a fresh round from 0 to 100. */
export const dealNumber = (page, secret) => deal(page, "high-low", savedNumber(secret));

/** `lieAt` counts the answers from 0. Without it, the host tells no lie. */
export const dealLiar = (page, secret, lieAt) => deal(page, "high-low/liar", savedLiar(secret, lieAt));

export async function guess(page, ...numbers) {
  for (const number of numbers) {
    await page.getByTestId("guess").fill(String(number));
    await page.keyboard.press("Enter");
  }
}

/** Guesses the secret at once, and returns it. */
export async function winHighLow(page, slot = "high-low") {
  const { secret } = await savedRound(page, slot);
  await guess(page, secret);
  await expectOutcome(page, "won");
  return secret;
}

// Rock, Paper, Scissors

/** `opponent` is "random", "cheater" or "mind-reader". */
export async function startMatch(page, opponent) {
  await visit(page, "rps");
  await page.getByTestId(`opponent-${opponent}`).click();
  await expect(page.getByTestId("throw-rock")).toBeVisible();
  await settle(page);
}

/** Throws so that a match against the Mind Reader ends as wanted. `keys` is such as `BEATS`. */
export async function answerThrows(page, count, keys) {
  for (let made = 0; made < count; made++) await page.keyboard.press(keys[(await savedRound(page, "rps")).onTable]);
}

/** The key of the throw that beats each of the saves' letters. */
export const BEATS = { R: "p", P: "s", S: "r" };
export const LOSES_TO = { R: "s", P: "r", S: "p" };

// The end of a round

/** `result` is "won", "lost" or "tied". */
export function expectOutcome(page, result) {
  return expect(page.getByTestId("outcome")).toHaveAttribute("data-result", result);
}

/** Gives up a round that has a move in it, which asks first. */
export async function giveUp(page) {
  await page.getByTestId("give-up").click();
  await page.getByRole("button", { name: /^Yes, (give up|start again)$/ }).click();
}

/** Its keys come a task after its buttons, on a busy machine. */
export async function panelAwake(page) {
  await expect(page.getByTestId("again")).toBeEnabled();
  await settle(page);
}

/** Answers Yes, once the panel has woken. */
export async function playAgain(page) {
  await page.getByTestId("again").click();
  await expect(page.getByTestId("outcome")).toBeHidden();
  await settle(page);
}
