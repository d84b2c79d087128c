// How soon each game answers a move, for a new player.
import { GAMES, RUNS, SETTING, goTo, milliseconds, openApp, playRound } from "./support/play.js";
import { median, percentile, report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

const FEWEST_MOVES = 100;

const host = await hostParlour();
const rows = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url);
  const rows = [];
  for (const game of Object.values(GAMES)) {
    /** @type {import("./support/play.js").Played[]} */
    const played = [];
    await goTo(page, game.route);
    for (let round = 0; round < RUNS || played.length < FEWEST_MOVES; round++) {
      played.push(...(await playRound(page, game)).filter(({ kind }) => kind !== "deal"));
    }
    await goTo(page, "");

    const moves = played.map(({ paint }) => paint);
    const endings = played.filter(({ kind }) => kind === "ending").map(({ paint }) => paint);
    const targets = { format: milliseconds, must: 50, goal: 16 };
    const detail = `median ${milliseconds(median(moves))}, of ${moves.length}`;
    rows.push(
      { name: `${game.name}: a move, 95th percentile`, value: percentile(95, moves), detail, ...targets },
      { name: `${game.name}: a move that ends a round, median`, value: median(endings), detail: `of ${endings.length}`, ...targets },
    );
  }
  return rows;
});
host.stop();

console.log(`From a move until its feedback, and any result, is painted. ${SETTING}\n`);
report(rows);
