// How soon each game answers a move, for a new player.
import { FEWEST_FOR_PERCENTILE, GAMES, RUNS, SETTING, goTo, openApp, playRound, timeRow } from "./support/play.js";
import { report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

const host = await hostParlour();
const rows = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url);
  const rows = [];
  for (const game of Object.values(GAMES)) {
    /** @type {import("./support/play.js").Played[]} */
    const played = [];
    await goTo(page, game.route);
    for (let round = 0; round < RUNS || played.length < FEWEST_FOR_PERCENTILE; round++) {
      played.push(...(await playRound(page, game)).filter(({ kind }) => kind !== "deal"));
    }
    await goTo(page, "");

    const moves = played.map(({ paint }) => paint);
    const endings = played.filter(({ kind }) => kind === "ending").map(({ paint }) => paint);
    rows.push(timeRow(`${game.name}: any move`, moves, 16), timeRow(`${game.name}: a move that ends a round`, endings));
  }
  return rows;
});
host.stop();

console.log(`From a move until its feedback, and any result, is painted. ${SETTING}\n`);
report(rows);
