// A first lesson, with every question answered rightly.
import assert from "node:assert/strict";
import { COUNTRIES } from "../journeys/support/play.js";
import { id } from "./player.js";

/** @typedef {import("./player.js").Player} Player */

/** Runs in the page: the point of a country's shape that is nearest to its middle, in the window. */
function pointIn(code) {
  const shape = document.querySelector(`[data-testid=chart] path[data-country=${code}]`);
  const { x, y, width, height } = shape.getBBox();
  const steps = Array.from({ length: 20 }, (_, step) => step / 20);
  const grid = steps.flatMap((across) => steps.map((down) => new DOMPoint(x + across * width, y + down * height)));
  const inside = grid.filter((point) => shape.isPointInFill(point));
  const spread = (from) => inside.reduce((sum, to) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0);
  const [middle] = inside.sort((one, other) => spread(one) - spread(other));
  const { a, d, e, f } = shape.getScreenCTM();
  return { x: a * middle.x + e, y: d * middle.y + f };
}

/** Runs in the page: the code of the country whose flag or shape is the question. */
function exhibited() {
  const part = document.querySelector(".exhibit :is(.flag, path.subject)");
  return part.dataset.country ?? part.src.slice(-6, -4).toUpperCase();
}

/** Answers the open question, and says how.
 * @type {(player: Player) => Promise<"map" | "typed">} */
async function answer(player) {
  const prompt = await player.text(".prompt");
  const named = COUNTRIES.find(({ name }) => name === prompt.match(/^(?:Where is|What is the capital of) (?:the )?(.*)\?$/)?.[1]);
  if (await player.has(".finding")) {
    await player.waitFor(`${id("chart")} path[data-country=${named.code}]`);
    await player.still();
    await player.browser.clickAt(await player.browser.run(pointIn, named.code));
    return "map";
  }
  if (!named) await player.waitFor(".exhibit :is(.flag, path.subject)");
  const code = named?.code ?? (await player.browser.run(exhibited));
  const { name, capital } = COUNTRIES.find((each) => each.code === code);
  await player.enter("typed", (await player.attribute(id("question"), "data-kind")) === "capital" ? capital : name);
  return "typed";
}

/** @type {(player: Player) => Promise<void>} */
export async function lesson(player) {
  await player.open("");
  await player.press("menu-learn");
  await player.sees(id("country-card"), /India.*New Delhi/);
  await player.seesImage(`${id("country-card")} img`);

  const seen = new Set();
  for (let screens = 0; !(await player.has(id("session-summary"))); screens++) {
    assert(screens < 20, "The lesson never ended");
    const kind = (await player.has(id("meeting"))) ? "card" : await answer(player);
    await player.seesAllOf(id("next"));
    if (!seen.has(kind)) await player.keepPicture(`lesson-${kind}`);
    seen.add(kind);
    await player.press("next");
    await player.awake();
    await player.waitFor(["meeting", "question", "session-summary"].map(id).join());
  }
  assert.deepEqual([...seen].sort(), ["card", "map", "typed"]);
  await player.sees(id("session-summary"), /Questions9.*Right first time9.*New countries3/);
  await player.keepPicture("lesson-summary");

  await player.click(".bar > a");
  await player.waitFor(`${id("menu-learn")}[data-due="0"]`);
}
