// How soon Hangman opens, cold and on a return visit, against an empty Yew app loaded in turn.
// The build counts the bytes.
import { cpus } from "node:os";
import { RUNS } from "./support/play.js";
import { median, report } from "./support/report.js";
import { CONDITIONS, hostBaseline, hostParlour, openSlowTab, withNewProfile } from "./support/rig.js";

/** @typedef {{ playable: number, paint: number, shift: number }} Load */

/** Layout shifts count for this long after the game is playable. */
const SETTLE_MS = 500;

/** Runs in the page before its own code does. The baseline has a key of that name too. */
function markWhenPlayable() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-testid=key-a]")) return;
    performance.mark("playable");
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page once it has settled. */
function readTimings() {
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({ type: "layout-shift", buffered: true });
  return {
    playable: performance.getEntriesByName("playable")[0].startTime,
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    shift: shifts.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0),
  };
}

/**
 * @param {import("./support/rig.js").Page} page
 * @param {import("../tests/journeys/support/server.js").Host} host
 * @returns {Promise<Load>}
 */
async function load(page, host) {
  await page.addInitScript(markWhenPlayable);
  await page.goto(`${host.url}#/hangman`, { waitUntil: "commit" });
  // Polled slowly, so that watching costs the slowed CPU little. The page keeps its own time.
  const isUp = () => ["playable", "first-contentful-paint"].every((name) => performance.getEntriesByName(name).length);
  await page.waitForFunction(isUp, null, { polling: 500 });
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate(readTimings);
}

const [parlourHost, baselineHost] = [await hostParlour(), await hostBaseline()];
/** @type {Record<"baseline" | "cold" | "again", Load[]>} */
const loads = { baseline: [], cold: [], again: [] };

for (let run = 0; run < RUNS; run++) {
  await withNewProfile(async (profile) => loads.baseline.push(await load(await openSlowTab(profile), baselineHost)));
  await withNewProfile(async (profile) => {
    const page = await openSlowTab(profile);
    loads.cold.push(await load(page, parlourHost));
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await page.close();
    loads.again.push(await load(await openSlowTab(profile), parlourHost));
  });
}
parlourHost.stop();
baselineHost.stop();

/** @type {(kind: keyof typeof loads, figure: keyof Load) => number} */
const typical = (kind, figure) => median(loads[kind].map((load) => load[figure]));

/** @type {(kind: keyof typeof loads, figure: keyof Load) => { value: number, detail: string, format: (ratio: number) => string }} */
const againstBaseline = (kind, figure) => ({
  value: typical(kind, figure) / typical("baseline", figure),
  detail: `${Math.round(typical(kind, figure))} ms against ${Math.round(typical("baseline", figure))} ms`,
  format: (ratio) => `${ratio.toFixed(2)} ×`,
});

console.log(`Median of ${RUNS} at ${CONDITIONS}, on ${cpus().length} × ${cpus()[0]?.model}\n`);
report([
  { name: "Time until Hangman takes a move", ...againstBaseline("cold", "playable"), must: 2.66, goal: 1.5 },
  { name: "First paint", ...againstBaseline("cold", "paint"), must: 0.75, goal: 0.55 },
  { name: "A return visit until playable", ...againstBaseline("again", "playable"), must: 1, goal: 0.6 },
  { name: "Layout shift while loading", value: typical("cold", "shift"), format: (shift) => shift.toFixed(3), must: 0.02, goal: 0 },
]);
