// All that the journeys and benchmarks know of localStorage: its keys and its formats, which
// docs/storage.md describes. A round is named by its slot, such as "hangman" or "daily-1-rps".
//
//     await store(page, setting("range", "1000"), savedNumber(42));
import { readFileSync } from "node:fs";
import { settle } from "./settle.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, string>} Entries Values by their whole keys. */

const PREFIX = "parlour:v2:";
const FIRST_RELEASE = "parlour:v1:";
const FILLER = "filler-";

/** @type {(key: string, value: string) => Entries} */
const entry = (key, value) => ({ [PREFIX + key]: value });

/** @type {(number: number) => string} */
const hex = (number) => number.toString(16);

/** @type {(path: string) => string} */
const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

// Reading and writing

/** @type {(page: Page, ...entries: Entries[]) => Promise<void>} */
export function store(page, ...entries) {
  return page.evaluate((entries) => {
    for (const [key, text] of Object.entries(JSON.parse(entries))) localStorage.setItem(key, text);
  }, JSON.stringify(Object.assign({}, ...entries)));
}

/** @type {(page: Page, entries: Entries) => Promise<void>} Likewise, at the start of each load. */
export async function storeBeforeLoading(page, entries) {
  await page.addInitScript((entries) => void Object.assign(localStorage, entries), entries);
}

/** @type {(page: Page) => Promise<Entries>} Everything, whoever wrote it. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** @type {(page: Page, isWanted: (key: string) => boolean) => Promise<Entries>} */
async function storedWhere(page, isWanted) {
  return Object.fromEntries(Object.entries(await stored(page)).filter(([key]) => isWanted(key)));
}

/** @type {(page: Page, ...beginnings: string[]) => Promise<void>} */
function remove(page, ...beginnings) {
  return page.evaluate((beginnings) => {
    for (const key of Object.keys(localStorage)) {
      if (beginnings.some((beginning) => key.startsWith(beginning))) localStorage.removeItem(key);
    }
  }, beginnings);
}

/** @type {(page: Page) => Promise<void>} */
export const clearStorage = (page) => page.evaluate(() => localStorage.clear());

/** @type {(page: Page) => Promise<Entries>} What isn't this version's. */
export const storedByOthers = (page) => storedWhere(page, (key) => !key.startsWith(PREFIX));

/** @type {(page: Page) => Promise<Entries>} */
export const storedByFirstRelease = (page) => storedWhere(page, (key) => key.startsWith(FIRST_RELEASE));

/** @type {(page: Page) => Promise<Entries>} What a match of two players has no reason to write. */
export const storedBeyondTwoPlayers = (page) => storedWhere(page, (key) => !/:(two|local):/.test(key));

/** @type {(page: Page) => Promise<Entries>} Likewise, for a match of teams. */
export const storedBeyondTeams = (page) => storedWhere(page, (key) => !/:(two|teams|local):/.test(key));

/** @type {(page: Page) => Promise<Entries>} What the app couldn't read. */
export const storedAsDamaged = (page) => storedWhere(page, (key) => key.startsWith(`${PREFIX}damaged:`));

// Storage that fails

/** Uses up the browser's real quota, as another site on the same origin might.
 * @type {(page: Page) => Promise<void>} */
export function fillStorage(page) {
  return page.evaluate((filler) => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(filler + key++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }, FILLER);
}

/** @type {(page: Page) => Promise<void>} Undoes `fillStorage`. */
export const makeRoom = (page) => remove(page, FILLER);

/** @type {(page: Page) => Promise<void>} Until the next load, even the smallest write fails. */
export function refuseWrites(page) {
  return page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

/** @type {(page: Page) => Promise<void>} From the next load, even a look at storage throws. */
export async function blockStorage(page) {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
}

// Settings

/** @type {(name: string, value: string) => Entries} */
export const setting = (name, value) => entry(`setting:${name}`, value);

// Rounds under way

let savesMade = 0;

/** @type {(slot: string) => string} */
const keyOfSave = (slot) => `${PREFIX}open:${slot}`;

/** @type {(slot: string, mode: string, round: object, step?: number) => Entries} */
const save = (slot, mode, round, step = 0) => ({
  [keyOfSave(slot)]: JSON.stringify({ id: hex(++savesMade), mode, step, earlier: [], round }),
});

/** @type {(answer: string, country: string, moves?: string[]) => Entries} `country` is its code. */
export function savedCountry(answer, country, moves = []) {
  return save("hangman", "hangman-world", { answer, clue: "", country, chances: 5, moves }, moves.length);
}

/** @type {(secret: number, max?: number) => Entries} */
export const savedNumber = (secret, max = 100) => save("high-low", `high-low-${max}`, { max, secret, guesses: [] });

/** `lieAt` counts the answers from 0. Without it, the host tells no lie.
 * @type {(secret: number, lieAt?: number) => Entries} */
export const savedLiar = (secret, lieAt) => save("liar", "high-low-liar", { max: 100, secret, liar: true, lieAt, guesses: [] });

/** @type {(count: number) => string} Ties in no simple order. */
const ties = (count) => Array.from({ length: count }, (_, turn) => ["RR", "PP", "SS"][(turn ** 3 % 1009) % 3]).join(" ");

/** @type {(opponent: string, count: number) => Entries} A match in which so many throws were tied. */
export function savedTies(opponent, count) {
  return save("rps", `rps-${opponent}`, { opponent, firstTo: 3, seed: "1", memory: "", played: ties(count), onTable: "R" }, count);
}

/** @type {(count: number) => Entries} The Mind Reader's memory of so many ties. */
export const rememberedTies = (count) => entry("mind-reader", ties(count));

/** @type {() => [slot: string, save: Entries][]} Saves that can't be played, each for its own reason. */
export function brokenSaves() {
  /** @type {(slot: string, answer: string, chances: number) => Entries} */
  const hangman = (slot, answer, chances) => save(slot, "hangman-world", { answer, clue: "", chances, moves: [] }, 1);
  return [
    ["hangman", { [keyOfSave("hangman")]: '{"id": "1", "mo' }],
    ["hangman", hangman("hangman", "", 5)],
    ["hangman", hangman("hangman", "Россия", 5)],
    ["hangman", hangman("hangman", "Italy", 0)],
    ["high-low", save("high-low", "high-low-100", { max: 100, secret: 101, guesses: [] }, 1)],
    ["high-low", hangman("high-low", "Italy", 5)],
  ];
}

/** @type {(page: Page, slot: string) => Promise<any>} The round in a slot, once there is one. */
export async function savedRound(page, slot) {
  await settle(page);
  const look = (/** @type {string} */ key) => localStorage.getItem(key) ?? "";
  // It is nearly always there, and one look costs much less than setting up a wait.
  const text = (await page.evaluate(look, keyOfSave(slot))) || (await (await page.waitForFunction(look, keyOfSave(slot))).jsonValue());
  return JSON.parse(text).round;
}

/** For code that runs in the page: a function that returns the slot's round as it is then.
 * @type {(page: Page, slot: string) => Promise<import("@playwright/test").JSHandle>} */
export function roundReader(page, slot) {
  return page.evaluateHandle((key) => () => JSON.parse(localStorage[key]).round, keyOfSave(slot));
}

// Finished rounds

/** Rounds of Hangman on Italy, in the order in which they ended.
 * @type {(results: ("won" | "lost")[]) => Entries} */
export function finishedCountries(results) {
  const lines = results.map((result, place) => `${hex(place + 1)} ${hex(place + 1)} a${result[0]} 0 5 IT \n`);
  return entry(`finished:pack:${results.length}`, lines.join(""));
}

/**
 * Days of the daily three. `late` and `begun` pick the days that went so.
 * @param {number[]} days
 * @param {{ late?: (day: number) => boolean, begun?: (day: number) => boolean }} [which]
 * @returns {Entries}
 */
export function finishedDays(days, { late = () => false, begun = () => false } = {}) {
  /** @type {(day: number) => string[]} */
  const linesOf = (day) => {
    const [noon, mark] = [Date.UTC(2026, 0, day, 12), late(day) ? "L" : ""];
    const three = [`jw ${day % 5} 5 PE`, `rw ${1 + (day % 7)} 7 `, `wl ${day % 7} 8 `];
    return three.slice(0, begun(day) ? 1 : 3).map((result, game) => {
      return `${hex(3 * day + game)} ${hex(noon + game)} ${result} ${hex(day)} ${mark}${["hmhf", "gggf", "hemmm"][game]}\n`;
    });
  };
  return entry("finished:pack:days", days.flatMap(linesOf).join(""));
}

/** @type {(page: Page, text: string) => Promise<void>} Writes after a stored round, as no version would. */
export async function scribbleOnHistory(page, text) {
  const [[key, lines]] = Object.entries(await storedWhere(page, (key) => key.startsWith(`${PREFIX}finished:`)));
  await store(page, { [key]: lines + text });
}

// Lessons

const RECALLS = { new: "n", known: "k", missed: "x" };

/** A fact such as "IDf" is a country's code, and p, f or c for its place, flag or capital.
 * @type {(...answers: { day: number, fact: string, recall: keyof RECALLS }[]) => Entries} */
export function lessonAnswers(...answers) {
  const lines = answers.map(({ day, fact, recall }, turn) => {
    const place = answers.slice(0, turn).filter((earlier) => earlier.day === day).length;
    return `${day} 0 ${place} ${fact} ${RECALLS[recall]}\n`;
  });
  return entry("answers:one:1", lines.join(""));
}

/** @type {(page: Page) => Promise<void>} Removes every answer, and the lesson under way. */
export const forgetLessons = (page) => remove(page, `${PREFIX}answers:`, `${PREFIX}lesson:`);

// A class's results

/** So many results on sets of ten words, 30 to a set. The sets' ids count from 1.
 * @type {(count: number) => Entries} */
export function classResults(count) {
  /** @type {Entries} */
  const entries = {};
  for (let index = 0; index < count; index++) {
    const set = hex(1 + Math.floor(index / 30));
    const pupil = { name: `Pupil ${index}`, attempt: hex(index), grades: "0x10200x01" };
    entries[`${PREFIX}class:${set}`] = JSON.stringify({ changed: 1, title: `Set ${set}`, words: [] });
    entries[`${PREFIX}result:${set}:${scrambled(index)}:0`] = JSON.stringify({ changed: 1, pupil });
  }
  return entries;
}

/** @type {(page: Page, kind: string) => Promise<void>} Cuts off the text of each key of a kind, such as "set". */
export async function damage(page, kind) {
  const entries = Object.entries(await storedWhere(page, (key) => key.startsWith(`${PREFIX}${kind}:`)));
  await store(page, Object.fromEntries(entries.map(([key, text]) => [key, text.slice(0, -4)])));
}

/** As if the page were closed part of the way through whatever it does next.
 * @type {(page: Page, writes: number) => Promise<void>} */
export function stopWritingAfter(page, writes) {
  return page.evaluate((writes) => {
    for (const name of /** @type {const} */ (["setItem", "removeItem"])) {
      const real = Storage.prototype[name];
      Storage.prototype[name] = function (/** @type {string} */ key, value = "") {
        if (writes-- > 0) real.call(this, key, value);
      };
    }
  }, writes);
}

// Other versions, and other sites

/** What a newer version and two other sites have stored. */
export const NOT_OURS = { "parlour:v3:history": "from the future", theme: "theirs", "parlourgames:x": "theirs" };

/** @type {(name: "storage" | "storage-later") => Entries} What the first release's own build wrote. */
export const firstReleaseStorage = (name) => JSON.parse(read(`tests/fixtures/first-release/${name}.json`));

/** @type {(name: "storage" | "after-v1") => Entries} What the second release's own build wrote. */
export const secondReleaseStorage = (name) => JSON.parse(read(`tests/fixtures/v2/${name}.json`));

export const FIRST_RELEASE_DARK_THEME = { [`${FIRST_RELEASE}setting:theme`]: "dark" };

/** Day 2: the country with 2 misses and help, the number given up, and the throws won 9 to 6. */
export const FIRST_RELEASE_DAY = {
  [`${FIRST_RELEASE}finished:pack:1`]: "1 19b7c000000 jW 2 5 EE 2\n2 19b7c000001 rl 3 7  2\n3 19b7c000002 ww 9 6  2\n",
};

// Years of play, for the benchmarks

const PER_PACK = 64;
/** One short of a pack, so that the next line to be added has to pack them. */
const SINGLES = PER_PACK - 1;
const DAY_MS = 24 * 3_600_000;
const TEN_YEARS_MS = 10 * 365 * DAY_MS;

/** @type {(index: number) => string} */
const scrambled = (index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n).toString(16);

/** @type {(log: string, lines: string[]) => Entries} A log's lines, in the keys that play leaves. */
function packed(log, lines) {
  const entries = lines.splice(-SINGLES).map((line, index) => entry(`${log}:one:${scrambled(index)}`, line));
  while (lines.length) entries.push(entry(`${log}:pack:${scrambled(lines.length)}`, lines.splice(0, PER_PACK).join("")));
  return Object.assign({}, ...entries);
}

/** So many rounds over ten years, made of the format fixture's rounds of every mode.
 * @type {(rounds: number) => Entries} */
export function longHistory(rounds) {
  /** @type {Entries} */
  const fixture = JSON.parse(read("tests/fixtures/v1/storage.json"));
  const samples = Object.entries(fixture)
    .filter(([key]) => key.includes(":finished:"))
    .flatMap(([, text]) => text.split("\n").slice(0, -1));
  const began = Date.now() - TEN_YEARS_MS;
  const lines = Array.from({ length: rounds }, (_, index) => {
    const [, , ending, first, second, country, day] = samples[index % samples.length].split(" ");
    const at = began + (index * TEN_YEARS_MS) / rounds;
    const edition = day && hex(Math.floor(index / samples.length) + 1000);
    return `${[scrambled(index), hex(at), ending, first, second, country, edition].join(" ")}\n`;
  });
  return packed("finished", lines);
}

/** A lesson on each of so many days: 60 answers a day for the first half-year, and then 15.
 * @type {(days: number) => Entries} */
export function longStudy(days) {
  const rows = read("data/countries.tsv").trimEnd().split("\n").slice(1);
  const facts = rows.flatMap((row) => [..."pfc"].map((kind) => row.slice(0, 2) + kind));
  const today = Math.floor((Date.now() - Date.UTC(2025, 11, 31)) / DAY_MS);
  /** @type {string[]} */
  const lines = [];
  for (let ago = days; ago > 0; ago--) {
    const began = Math.floor((Date.now() - ago * DAY_MS) / 1000);
    for (let place = 0; place < (ago > days - 183 ? 60 : 15); place++) {
      lines.push(`${today - ago} ${began + 10 * place} ${place} ${facts[lines.length % facts.length]} ${"oooloooxoo"[lines.length % 10]}\n`);
    }
  }
  return packed("answers", lines);
}
