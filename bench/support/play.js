// Plays the games through their own buttons, and times each move inside the page.
import { cpus } from "node:os";
import { store } from "../../tests/journeys/support/storage.js";
import { median, percentile } from "./report.js";
import { openSlowTab } from "./rig.js";

/** @typedef {import("./rig.js").Page} Page */

/**
 * A button to press, and what to type in the guess field first.
 * @typedef {{ press: string, type?: string }} Move
 */

/**
 * In milliseconds.
 * @typedef {object} Timing
 * @property {number} paint From the press until the first frame that shows a change is painted.
 *   At the end of a round, that frame must show its result too.
 * @property {number} done The longest that any such frame took, from the press or from the timer
 *   behind it. The card or review that ends a round follows on a timer.
 */

/** @typedef {Timing & { kind: "move" | "ending" | "deal", press: string }} Played */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} route
 * @property {string} [opponent] The button that starts a match.
 * @property {Move[]} moves Played round and round until the round ends.
 */

/** @type {(id: string) => string} */
export const byId = (id) => `[data-testid=${id}]`;

/** @type {Move} */
export const SUGGEST = { press: byId("suggest") };
/** @type {Move} */
export const GUESS = { press: "form.entry .primary" };

const LETTERS = [..."aeinorstlubdgmchkpvyzfjqwx"].map((letter) => ({ press: byId(`key-${letter}`) }));
const REPLIES = [1, 2, 1, 3].map((place) => ({ press: `.board .choice:nth-child(${place})` }));
const THROWS = ["rock", "paper", "rock", "scissors", "scissors", "paper", "rock"].map((name) => ({ press: byId(`throw-${name}`) }));

/** @satisfies {Record<string, Game>} */
export const GAMES = {
  hangman: { name: "Hangman", route: "hangman", moves: LETTERS },
  highLow: { name: "High/Low", route: "high-low", moves: [SUGGEST, GUESS] },
  liar: { name: "Liar", route: "high-low/liar", moves: [SUGGEST, GUESS] },
  reverse: { name: "Reverse", route: "high-low/reverse", moves: REPLIES },
  random: { name: "Rock, Paper, Scissors", route: "rps", opponent: byId("opponent-random"), moves: THROWS },
  mindReader: { name: "The Mind Reader", route: "rps", opponent: byId("opponent-mind-reader"), moves: THROWS },
};

export const RUNS = Number(process.env.PARLOUR_RUNS ?? 9);
if (!Number.isInteger(RUNS) || RUNS < 1) throw new Error("PARLOUR_RUNS must be a whole number, 1 or more.");

export const SETTING = `CPU slowed four times, on ${cpus().length} × ${cpus()[0]?.model}`;

/** No round of these games is longer, so one that is has got stuck. */
const MOST_MOVES = 200;

/** @type {(time: number) => string} */
export const milliseconds = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

/** Fewer times would leave the 95th percentile to one or two of them. */
export const FEWEST_FOR_PERCENTILE = 100;

/**
 * The 95th percentile of the times, or the median where they are too few for that.
 * @param {string} name
 * @param {number[]} times
 * @param {number} [goal] For the figure that is judged.
 * @returns {import("./report.js").Row}
 */
export function timeRow(name, times, goal = 50) {
  if (times.length < RUNS) throw new Error(`Too few were timed of: ${name}`);
  const targets = { format: milliseconds, must: 50, goal };
  if (times.length < FEWEST_FOR_PERCENTILE) return { name: `${name}, median`, value: median(times), detail: `of ${times.length}`, ...targets };
  const detail = `median ${milliseconds(median(times))}, of ${times.length}`;
  return { name: `${name}, 95th percentile`, value: percentile(95, times), detail, ...targets };
}

/**
 * Opens the app at its menu in a slowed tab, with these keys in storage and the offline copy complete.
 * @param {import("./rig.js").Profile} profile
 * @param {string} url
 * @param {import("../../tests/journeys/support/storage.js").Entries} [stored]
 * @param {typeof openSlowTab} [openTab] Another way to open the tab.
 * @returns {Promise<Page>}
 */
export async function openApp(profile, url, stored = {}, openTab = openSlowTab) {
  const first = await profile.newPage();
  await first.goto(`${url}#/hangman`);
  await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 40_000 });
  await store(first, stored);
  await first.close();
  const page = await openTab(profile);
  await page.goto(`${url}#/settings`);
  await page.waitForSelector(byId("erase"));
  await goTo(page, "");
  return page;
}

/**
 * Runs in the page. It acts as a frame begins, so the wait for the screen's next refresh, which
 * no app can shorten, is left out. A message posted then arrives once that frame is painted.
 * @param {Move | { route: string }} action
 * @returns {Promise<Timing>}
 */
async function timeInPage(action) {
  const QUIET_FRAMES = 6;
  const PATIENCE_MS = 10_000;
  /** @type {(work?: () => void) => Promise<number>} */
  const frame = (work) =>
    new Promise((painted) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => painted(performance.now());
        channel.port2.postMessage(null);
        work?.();
      }),
    );

  const field = document.querySelector("#guess");
  if ("press" in action && action.type && field instanceof HTMLInputElement) {
    field.value = action.type;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await frame();
  }

  let [start, changed] = [0, false];
  const observer = new MutationObserver(() => (changed = !document.querySelector("[data-over]:not(:has(.ending))")));
  const act = () => {
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    start = performance.now();
    if ("route" in action) location.hash = `#/${action.route}`;
    else /** @type {HTMLElement | null} */ (document.querySelector(action.press))?.click();
  };
  const { setTimeout } = window;
  /** @type {(work: () => void, delay?: number) => number} */
  const timed = (work, delay) => setTimeout(() => (delay && (start = performance.now()), work()), delay);
  Object.assign(window, { setTimeout: timed });
  const paints = [];
  let end = await frame(act);
  for (let quiet = 0; quiet < QUIET_FRAMES; end = await frame()) {
    if (changed) paints.push(end - start);
    quiet = changed || paints.length === 0 ? 0 : quiet + 1;
    changed = false;
    if (end - start > PATIENCE_MS) throw new Error(`No answer to ${JSON.stringify(action)}`);
  }
  observer.disconnect();
  Object.assign(window, { setTimeout });
  return { paint: paints[0], done: Math.max(...paints) };
}

/** @type {(page: Page, route: string) => Promise<Timing>} */
export const goTo = (page, route) => page.evaluate(timeInPage, { route });

/** @type {(page: Page, move: Move) => Promise<Timing>} */
export const make = (page, move) => page.evaluate(timeInPage, move);

/**
 * Plays one round on the game's page to its end, then asks for another.
 * @param {Page} page
 * @param {Game} game
 * @returns {Promise<Played[]>}
 */
export async function playRound(page, { name, opponent, moves }) {
  /** @type {Played[]} */
  const played = [];
  /** @type {(move: Move) => Promise<Timing & { press: string }>} */
  const play = async (move) => ({ ...(await make(page, move)), press: move.press });
  /** @type {(selector: string) => Promise<boolean>} */
  const shows = (selector) => page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);

  if (opponent) played.push({ ...(await play({ press: opponent })), kind: "deal" });
  for (let turn = 0; played.at(-1)?.kind !== "ending"; turn++) {
    if (turn === MOST_MOVES) throw new Error(`A round of ${name} never ended.`);
    const timing = await play(moves[turn % moves.length]);
    played.push({ ...timing, kind: (await shows(byId("outcome"))) ? "ending" : "move" });
  }
  while (!(await shows(`${byId("again")}:not([aria-disabled="true"])`))) await page.waitForTimeout(200);
  played.push({ ...(await play({ press: byId("again") })), kind: "deal" });
  return played;
}

/**
 * Goes from the menu to a game, plays RUNS rounds, and goes back.
 * @param {Page} page
 * @param {Game} game
 * @returns {Promise<Played[]>}
 */
export async function playRounds(page, game) {
  const played = [];
  await goTo(page, game.route);
  for (let run = 0; run < RUNS; run++) played.push(...(await playRound(page, game)));
  await goTo(page, "");
  return played;
}
