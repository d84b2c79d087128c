// How fast the Mind Reader is in the browser. `scripts/bench-mind-reader` measures its strength.
import { rememberedTies, savedTies, store } from "../tests/journeys/support/storage.js";
import { GAMES, RUNS, SETTING, byId, goTo, make, milliseconds, openApp, playRounds, timeRow } from "./support/play.js";
import { median, report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

const FULL_MEMORY = 60;
const LONG_MATCH = 1000;

/**
 * The page can't time the agent alone. But the first throw of a resumed match has it think
 * through every earlier one again, and against Random the same throw is only saved and drawn.
 * @param {import("./support/rig.js").Page} page
 * @param {string} opponent
 * @returns {Promise<number>}
 */
async function resumeLongMatch(page, opponent) {
  await store(page, savedTies(opponent, LONG_MATCH));
  await goTo(page, "rps");
  await page.waitForSelector(byId("tally"));
  const { paint } = await make(page, { press: byId("throw-rock") });
  await goTo(page, "");
  return paint;
}

const host = await hostParlour();
const { played, perThrow } = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url, rememberedTies(FULL_MEMORY));
  const played = await playRounds(page, GAMES.mindReader);
  const perThrow = [];
  for (let run = 0; run < RUNS; run++) {
    perThrow.push(((await resumeLongMatch(page, "mind-reader")) - (await resumeLongMatch(page, "random"))) / LONG_MATCH);
  }
  return { played, perThrow };
});
host.stop();

const starts = played.filter(({ press }) => press === GAMES.mindReader.opponent).map(({ done }) => done);
const throws = played.filter(({ kind }) => kind !== "deal").map(({ done }) => done);

console.log(`${SETTING}\n`);
report([
  { name: "The agent's share of a throw", value: median(perThrow), detail: `mean over ${LONG_MATCH} throws`, format: milliseconds, must: 2, goal: 2 },
  timeRow("A whole throw against the Mind Reader, saved and drawn", throws, 16),
  timeRow(`The start of a match, remembering ${FULL_MEMORY} throws`, starts),
]);
