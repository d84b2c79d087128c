// What 20,000 finished rounds and five years of lessons cost: room in storage, start-up, and the slowest move.
import { readFileSync } from "node:fs";
import { GAMES, RUNS, SETTING, byId, goTo, milliseconds, openApp, playRounds, slowest, store } from "./support/play.js";
import { median, report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

/** @typedef {import("./support/rig.js").Page} Page */

const ROUNDS = 20_000;
const PER_PACK = 64;
/** One short of a pack, so that the first round to end has to pack them. */
const SINGLES = PER_PACK - 1;
const DAY_MS = 24 * 3_600_000;
const TEN_YEARS_MS = 10 * 365 * DAY_MS;
const STUDY_DAYS = 5 * 365;

/** @type {(index: number) => string} */
const scrambled = (index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n).toString(16);

/** Ten years of play in the keys that play leaves, made of the format fixture's rounds of every mode. */
function longHistory() {
  /** @type {Record<string, string>} */
  const fixture = JSON.parse(readFileSync(new URL("../tests/fixtures/v1/storage.json", import.meta.url), "utf8"));
  const samples = Object.entries(fixture)
    .filter(([key]) => key.includes(":finished:"))
    .flatMap(([, text]) => text.split("\n").slice(0, -1));
  const began = Date.now() - TEN_YEARS_MS;
  const lines = Array.from({ length: ROUNDS }, (_, index) => {
    const [, , ending, first, second, country, day] = samples[index % samples.length].split(" ");
    const at = began + (index * TEN_YEARS_MS) / ROUNDS;
    const edition = day && (Math.floor(index / samples.length) + 1000).toString(16);
    return `${[scrambled(index), at.toString(16), ending, first, second, country, edition].join(" ")}\n`;
  });

  /** @type {Record<string, string>} */
  const stored = {};
  lines.splice(-SINGLES).forEach((line, index) => (stored[`finished:one:${scrambled(index)}`] = line));
  while (lines.length) stored[`finished:pack:${scrambled(lines.length)}`] = lines.splice(0, PER_PACK).join("");
  return stored;
}

/** Five years of daily lessons: 60 answers a day for the first half-year, and then 15. */
function longStudy() {
  const table = readFileSync(new URL("../data/countries.tsv", import.meta.url), "utf8");
  const facts = table.trimEnd().split("\n").slice(1).flatMap((row) => [..."pfc"].map((kind) => row.slice(0, 2) + kind));
  const today = Math.floor((Date.now() - Date.UTC(2025, 11, 31)) / DAY_MS);
  /** @type {string[]} */
  const lines = [];
  for (let ago = STUDY_DAYS; ago > 0; ago--) {
    const began = Math.floor((Date.now() - ago * DAY_MS) / 1000);
    for (let place = 0; place < (ago > STUDY_DAYS - 183 ? 60 : 15); place++) {
      lines.push(`${today - ago} ${began + 10 * place} ${place} ${facts[lines.length % facts.length]} ${"oooloooxoo"[lines.length % 10]}\n`);
    }
  }
  /** @type {Record<string, string>} */
  const stored = { learning: JSON.stringify({ changed: Date.now(), due: today, answers: lines.length }) };
  lines.splice(-SINGLES).forEach((line, index) => (stored[`answers:one:${scrambled(index)}`] = line));
  while (lines.length) stored[`answers:pack:${scrambled(lines.length)}`] = lines.splice(0, PER_PACK).join("");
  return stored;
}

/**
 * Runs in the page before its own code does.
 * @param {string} key
 */
function markWhenPlayable(key) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(key)) return;
    performance.mark("playable");
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** @type {(page: Page, stored: Record<string, string>) => Promise<number>} */
async function startUp(page, stored) {
  await page.evaluate(() => localStorage.clear());
  await store(page, stored);
  // A real start doesn't follow straight on the writing of a whole history.
  await page.waitForTimeout(1500);
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 500 });
  return page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
}

const [host, history] = [await hostParlour(), { ...longHistory(), ...longStudy() }];
/** @type {Record<"empty" | "full", number[]>} */
const starts = { empty: [], full: [] };
/** @type {import("./support/play.js").Played[]} */
const played = [];

/** @type {number[]} */
const lessons = [];

const characters = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url);
  await page.addInitScript(markWhenPlayable, byId("key-a"));
  await page.goto(`${host.url}#/hangman`);
  for (let run = 0; run < RUNS; run++) {
    starts.empty.push(await startUp(page, {}));
    starts.full.push(await startUp(page, history));
  }
  await page.goto(`${host.url}#/`);
  for (const game of Object.values(GAMES)) played.push(...(await playRounds(page, game)));
  for (let run = 0; run < RUNS; run++) {
    lessons.push((await goTo(page, "learn")).paint);
    await goTo(page, "");
  }

  const entries = await page.evaluate(() => Object.entries(localStorage));
  if (entries.some(([key]) => key.includes(":damaged:"))) throw new Error("The app could not read the history.");
  return entries.flat().join("").length;
});
host.stop();

/** @type {(name: string, wanted: string) => import("./support/report.js").Row} */
const slowestOf = (name, wanted) => ({
  name,
  ...slowest(played.filter(({ kind }) => kind === wanted).map(({ paint }) => paint)),
  must: 50,
  goal: 50,
});
const [empty, full] = [median(starts.empty), median(starts.full)];

console.log(`With ${ROUNDS} rounds and ${STUDY_DAYS} days of lessons stored. ${SETTING}\n`);
report([
  { name: "Characters in storage", value: characters, format: (count) => count.toLocaleString("en"), must: 2e6, goal: 2e6 },
  {
    name: "Start-up gains",
    value: full - empty,
    detail: `${milliseconds(full)} against ${milliseconds(empty)}, medians of ${RUNS}`,
    format: milliseconds,
    must: 100,
    goal: 100,
  },
  slowestOf("Slowest move within a round", "move"),
  slowestOf("Slowest move that ends a round", "ending"),
  slowestOf("Slowest deal", "deal"),
]);
console.log(`\nA lesson opens in ${milliseconds(median(lessons))} (median of ${RUNS}).`);
