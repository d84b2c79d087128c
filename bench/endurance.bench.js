// Whether memory stays flat through a long sitting, and whether an idle game rests.
import { GAMES, byId, goTo, milliseconds, openApp } from "./support/play.js";
import { report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

/** @typedef {import("@playwright/test").CDPSession} Session */

const [MOVES, PAGE_CHANGES] = [5000, 500];
/** Played first and not counted, while code is compiled and caches fill. */
const WARM_UP = 0.2;
const PAGES = ["", "stats", "atlas", "learn", "daily", "settings", "sets", "create"];
/** Long enough for every animation to end. */
const SETTLE_MS = 3000;
const IDLE_MS = 5000;
/** @type {import("./support/play.js").Game[]} */
const IDLE_GAMES = [GAMES.hangman, GAMES.highLow, GAMES.mindReader];

/**
 * Runs in the page: plays the games in turn, with a visit to another page between rounds.
 * @param {{ games: import("./support/play.js").Game[], pages: string[], moves: number, pageChanges: number }} plan
 */
async function sit({ games, pages, moves, pageChanges }) {
  const pause = () => new Promise((resume) => setTimeout(resume));
  /** @type {(selector: string) => HTMLElement | null} */
  const find = (selector) => document.querySelector(selector);
  /** @type {(selector: string) => Promise<HTMLElement>} */
  const appears = async (selector) => {
    for (let tries = 0; tries < 1000; tries++, await pause()) {
      const found = find(selector);
      if (found) return found;
    }
    throw new Error(`${selector} never appeared at ${location.hash}`);
  };
  /** @type {(route: string) => Promise<void>} */
  const visit = async (route) => {
    await new Promise((changed) => {
      addEventListener("hashchange", changed, { once: true });
      location.hash = `#/${route}`;
    });
    await new Promise(requestAnimationFrame);
    pageChanges--;
  };

  for (let round = 0; moves > 0 || pageChanges > 0; round++) {
    const game = games[round % games.length];
    await visit(game.route);
    if (game.opponent) (await appears(game.opponent)).click();
    await appears(game.moves[0].press);
    for (let turn = 0; !find("[data-testid=outcome]"); turn++) {
      if (turn === 1000) throw new Error(`A round of ${game.name} never ended.`);
      const button = find(game.moves[turn % game.moves.length].press);
      button?.click();
      if (button) moves--;
      await pause();
    }
    await visit(pages[round % pages.length]);
    await appears("body:not(:has(.board))");
  }
}

/** @type {(session: Session) => Promise<Record<string, number>>} */
async function metrics(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/**
 * Runs in the page. Once the app has started, wasm-bindgen's `init` only returns its exports.
 * @returns {Promise<number>}
 */
async function wasmBytes() {
  const glue = await import(/** @type {HTMLLinkElement} */ (document.querySelector("[rel=modulepreload]")).href);
  return (await glue.default()).memory.buffer.byteLength;
}

const host = await hostParlour();
const { before, after, idle } = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url, {}, (fresh) => fresh.newPage());
  const session = await profile.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  /** @type {(share: number) => Promise<Record<string, number>>} */
  const memoryAfter = async (share) => {
    await page.evaluate(sit, { games: Object.values(GAMES), pages: PAGES, moves: MOVES * share, pageChanges: PAGE_CHANGES * share });
    await goTo(page, "high-low");
    await goTo(page, "");
    await page.waitForTimeout(SETTLE_MS);
    await session.send("HeapProfiler.collectGarbage");
    return { wasm: await page.evaluate(wasmBytes), ...(await metrics(session)) };
  };
  const [before, after] = [await memoryAfter(WARM_UP), await memoryAfter(1)];

  const idle = [];
  for (const { route, opponent } of IDLE_GAMES) {
    await goTo(page, route);
    if (opponent) await page.click(opponent);
    await page.waitForSelector(byId("chances"));
    await page.waitForTimeout(SETTLE_MS);
    const { TaskDuration } = await metrics(session);
    await page.waitForTimeout(IDLE_MS);
    idle.push(((await metrics(session)).TaskDuration - TaskDuration) * 1e6 / IDLE_MS);
  }
  return { before, after, idle };
});
host.stop();

/** @type {(bytes: number) => string} */
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

/** @type {(figure: string, format: (value: number) => string) => { value: number, detail: string, format: typeof format }} */
const growth = (figure, format) => ({ value: after[figure] - before[figure], detail: `from ${format(before[figure])}`, format });

console.log(`Growth over at least ${MOVES} moves and ${PAGE_CHANGES} page changes, at full speed\n`);
// "Flat" allows for the history of the rounds played, and is less than 100 bytes a move.
report([
  { name: "WebAssembly memory", ...growth("wasm", kilobytes), must: 500_000, goal: 150_000 },
  { name: "JavaScript heap", ...growth("JSHeapUsedSize", kilobytes), must: 500_000, goal: 150_000 },
  { name: "DOM nodes", ...growth("Nodes", String), must: 100, goal: 0 },
  { name: "Event listeners", ...growth("JSEventListeners", String), must: 10, goal: 0 },
  { name: "Work in each second of the busiest idle game", value: Math.max(...idle), format: milliseconds, must: 10, goal: 1 },
]);
