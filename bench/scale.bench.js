// What 20,000 finished rounds and five years of lessons cost: room in storage, start-up, and moves.
// And what a year of a teacher's results, or ten years, cost an import.
import { clearStorage, longHistory, longStudy, store, stored, storedAsDamaged } from "../tests/journeys/support/storage.js";
import { importTimes } from "./support/import.js";
import { GAMES, RUNS, SETTING, byId, goTo, milliseconds, openApp, playRounds, timeRow } from "./support/play.js";
import { median, report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

/** @typedef {import("./support/rig.js").Page} Page */

const ROUNDS = 20_000;
const RESULTS = 6_000;
const STUDY_DAYS = 5 * 365;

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

/** @type {(page: Page, entries: Record<string, string>) => Promise<number>} */
async function startUp(page, entries) {
  await clearStorage(page);
  await store(page, entries);
  // A real start doesn't follow straight on the writing of a whole history.
  await page.waitForTimeout(1500);
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 500 });
  return page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
}

const [host, history] = [await hostParlour(), { ...longHistory(ROUNDS), ...longStudy(STUDY_DAYS) }];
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
  // A difference of two medians needs more runs to be steady.
  for (let run = 0; run < 2 * RUNS; run++) {
    starts.empty.push(await startUp(page, {}));
    starts.full.push(await startUp(page, history));
  }
  await page.goto(`${host.url}#/`);
  for (const game of Object.values(GAMES)) played.push(...(await playRounds(page, game)));
  for (let run = 0; run < RUNS; run++) {
    lessons.push((await goTo(page, "learn")).paint);
    await goTo(page, "");
  }

  if (Object.keys(await storedAsDamaged(page)).length > 0) throw new Error("The app could not read the history.");
  return Object.entries(await stored(page)).flat().join("").length;
});
const imports = { year: await importTimes(host.url, RESULTS, false), decade: await importTimes(host.url, 10 * RESULTS, true) };
host.stop();

/** @type {(name: string, wanted: string) => import("./support/report.js").Row} */
const timesOf = (name, wanted) => timeRow(`With that history: ${name}`, played.filter(({ kind }) => kind === wanted).map(({ paint }) => paint));
/** @type {(results: number, times: { oneClass: number, all: number }) => import("./support/report.js").Row} */
const importOnto = (results, { oneClass, all }) => ({
  name: `An import onto ${results.toLocaleString("en")} results, at full speed`,
  value: Math.max(oneClass, all),
  detail: `${milliseconds(oneClass)} for one class, ${milliseconds(all)} for all of them`,
  format: milliseconds,
  must: (500 * results) / RESULTS,
  goal: (500 * results) / RESULTS,
});
const [empty, full] = [median(starts.empty), median(starts.full)];

console.log(`With ${ROUNDS} rounds and ${STUDY_DAYS} days of lessons stored. ${SETTING}\n`);
report([
  { name: "Characters in storage", value: characters, format: (count) => count.toLocaleString("en"), must: 2e6, goal: 2e6 },
  {
    name: "Start-up gains",
    value: full - empty,
    detail: `${milliseconds(full)} against ${milliseconds(empty)}, medians of ${2 * RUNS}`,
    format: milliseconds,
    must: 100,
    goal: 100,
  },
  timesOf("a move within a round", "move"),
  timesOf("a move that ends a round", "ending"),
  timesOf("a deal", "deal"),
  importOnto(RESULTS, imports.year),
  importOnto(10 * RESULTS, imports.decade),
]);
console.log(`\nA lesson opens in ${milliseconds(median(lessons))} (median of ${RUNS}).`);
