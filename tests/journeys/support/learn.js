// The moves of somebody with the atlas or a lesson before them.
import { readFileSync } from "node:fs";
import { COUNTRIES, expect, pressByKeys, settle, visit } from "./play.js";
import { forgetLessons, lessonAnswers, store } from "./storage.js";

export const question = (page) => page.getByTestId("question");
export const marking = (page) => page.getByTestId("marking");
export const summary = (page) => page.getByTestId("session-summary");
export const chart = (page) => page.getByTestId("chart");

const MAP = readFileSync(new URL("../../../assets/map.txt", import.meta.url), "utf8");

/** A point well inside a country, in the chart's units. */
function spotOf(code) {
  const middle = MAP.match(new RegExp(`^country ${code} .* (\\S+) (\\S+)$`, "m")).slice(1).map((number) => number / 40);
  // The middle of Russia lies outside the view of Europe.
  return projected(code === "RU" ? [38, 56] : middle);
}

/** A longitude and latitude in the chart's units, by the Equal Earth formula. */
function projected([x, y]) {
  const [east, north] = [((x - 11 + 540) % 360) - 180, y].map((degrees) => (degrees * Math.PI) / 180);
  const [m, a] = [Math.sqrt(3) / 2, [1.340264, -0.081106, 0.000893, 0.003796]];
  const t = Math.asin(m * Math.sin(north));
  const across = (east * Math.cos(t)) / (m * (a[0] + 3 * a[1] * t ** 2 + 7 * a[2] * t ** 6 + 9 * a[3] * t ** 8));
  return { x: 8000 + 2936 * across, y: 3896 - 2936 * (a[0] * t + a[1] * t ** 3 + a[2] * t ** 7 + a[3] * t ** 9) };
}

const stillness = (page) => page.locator(".chart:not([data-moving]) .sea").waitFor({ state: "attached" });

/** Where a longitude and latitude are in the window, once the chart is still. */
export async function placeAt(page, place) {
  await stillness(page);
  return chart(page).evaluate((chart, { x, y }) => new DOMPoint(x, y).matrixTransform(chart.getScreenCTM()).toJSON(), projected(place));
}

/** The same for a point well inside a country, and whether the country is drawn there. */
export async function placeOf(page, code) {
  await stillness(page);
  return chart(page).evaluate(
    (chart, [code, spot]) => {
      const { x, y } = new DOMPoint(spot.x, spot.y).matrixTransform(chart.getScreenCTM());
      const shapes = [...chart.querySelectorAll(`:is(path, circle)[data-country=${code}]`)];
      return { x, y, isDrawn: shapes.some((shape) => shape.isPointInFill(new DOMPoint(spot.x, spot.y))) };
    },
    [code, spotOf(code)],
  );
}

/** Taps a country until that does more than zoom, and returns how many taps it took. The page's clock must be installed. */
export async function tapCountry(page, code, result, [across, down] = [0, 0]) {
  for (let taps = 1; taps <= 4; taps++) {
    await page.clock.runFor(700);
    const { x, y } = await placeOf(page, code);
    const isFar = await chart(page).evaluate((chart) => chart.matches(".whole"));
    await page.touchscreen.tap(isFar ? x : x + across, isFar ? y : y + down);
    await settle(page);
    if (await result.isVisible()) return taps;
  }
  throw new Error(`No tap reached ${code}.`);
}

/** The open question's kind and country, and whether it wants a tap. */
export async function asked(page) {
  const [kind, prompt] = [await question(page).getAttribute("data-kind"), await page.locator(".prompt").textContent()];
  const named = COUNTRIES.find(({ name }) => prompt.match(/^(?:Where is|What is the capital of) (?:the )?(.*)\?$/)?.[1] === name);
  const shown = () => page.locator(".exhibit :is(.flag, path.subject)").evaluate((part) => part.dataset.country ?? part.src.slice(-6, -4).toUpperCase());
  const code = named?.code ?? (await shown());
  return { kind, isTap: kind === "place" && Boolean(named), ...COUNTRIES.find((each) => each.code === code) };
}

export async function say(page, text) {
  await page.getByTestId("typed").fill(text);
  await page.keyboard.press("Enter");
}

export async function answerRightly(page) {
  const { kind, isTap, code, name, capital } = await asked(page);
  if (isTap) await tapCountry(page, code, page.getByTestId("next"));
  else await say(page, kind === "capital" ? capital : name);
}

/** Waits for the lesson's next screen, whose part may be on its way, and says whether that is the summary. */
export async function isLessonOver(page) {
  await settle(page);
  await page.getByTestId(/^(meeting|question|session-summary)$/).waitFor();
  return page.getByTestId("session-summary").isVisible();
}

/** Plays to the summary, and returns how many cards and questions there were. */
export async function playLesson(page, answer = answerRightly) {
  const counts = { cards: 0, questions: 0 };
  while (!(await isLessonOver(page))) {
    if (await question(page).isVisible()) await answer(page, counts.questions++);
    else counts.cards++;
    await pressByKeys(page.getByTestId("next"));
  }
  return counts;
}

/** Opens a lesson whose first question is on a fact such as "IDf", which was answered on so many days before. */
export async function ask(page, fact, days = 0) {
  await visit(page);
  const recalls = ["new", ...Array(days).fill("missed")];
  await forgetLessons(page);
  await store(page, lessonAnswers(...recalls.map((recall, day) => ({ day: day - 9, fact, recall }))));
  await visit(page, "learn");
  await expect(question(page)).toBeVisible();
}
