// Every game, played to its end.
import assert from "node:assert/strict";
import { DIALOG, id } from "./player.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {(player: Player, turn: number) => Promise<void>} Move */

const inTurn = (...names) => (player, turn) => player.press(names[turn % names.length]);

/** @type {Move} */
export const letters = inTurn(...[..."aeinorstlubdgmchkpvyzfjqwx"].map((letter) => `key-${letter}`));

/** @type {Move} */
export const throws = inTurn("throw-rock", "throw-paper");

/** @type {Move} */
export async function coached(player) {
  await player.press("suggest");
  await player.enter("guess");
}

/** Each game's route, its move, and the button that starts it. */
const GAMES = {
  hangman: ["hangman", letters],
  "high-low": ["high-low", coached],
  liar: ["high-low/liar", coached],
  reverse: ["high-low/reverse", inTurn("say-higher", "say-lower", "say-correct")],
  random: ["rps", throws, "opponent-random"],
  cheater: ["rps", throws, "opponent-cheater"],
  "mind-reader": ["rps", throws, "opponent-mind-reader"],
};

/** Moves until the round ends, and waits for its ending to wake.
 * @type {(player: Player, move: Move) => Promise<void>} */
export async function finish(player, move) {
  await player.waitFor(".controls");
  for (let turn = 0; !(await player.has("[data-over]")); turn++) {
    assert(turn < 40, "The round never ended");
    await move(player, turn);
    await player.awake();
  }
  await player.waitFor(`${id("again")}:not([aria-disabled])`);
  for (const part of ["outcome", "again"]) await player.seesAllOf(id(part));
}

/** Looks at the open game's options and board, and plays it to its end, with a picture of each.
 * @type {(player: Player, name: string, move: Move) => Promise<void>} */
export async function play(player, name, move) {
  await player.seesAllOf(".controls");
  assert(!(await player.has(".options-panel")), `${name}: the options lie open`);
  await player.press("options");
  await player.waitFor(DIALOG);
  await player.keepPicture(`${name}-options`);
  await player.press("options-done");
  await player.waitForNo(DIALOG);
  await player.keepPicture(`${name}-board`);
  await finish(player, move);
  await player.keepPicture(`${name}-ending`);
}

/** @type {(player: Player) => Promise<void>} */
export async function games(player) {
  for (const [name, [route, move, start]] of Object.entries(GAMES)) {
    await player.open(route);
    if (start) await player.press(start);
    await play(player, name, move);
  }
  await player.open("stats");
  await player.sees("[data-testid^=played-]", "1 | 3 | 3");
}
