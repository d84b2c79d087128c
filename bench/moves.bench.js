// How soon each game answers a move, for a new player.
import { GAMES, SETTING, openApp, playRounds, slowest } from "./support/play.js";
import { report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

const host = await hostParlour();
const rows = await withNewProfile(async (profile) => {
  const page = await openApp(profile, host.url);
  const rows = [];
  for (const game of Object.values(GAMES)) {
    const moves = (await playRounds(page, game)).filter(({ kind }) => kind !== "deal");
    rows.push({ name: game.name, ...slowest(moves.map(({ paint }) => paint)), must: 50, goal: 16 });
  }
  return rows;
});
host.stop();

console.log(`The slowest move until its feedback is painted. ${SETTING}\n`);
report(rows);
