// What a teacher's year costs: five classes of 30 who hand in 40 tests of 20 words.
import { newSet, result } from "../tests/journeys/support/codes.js";
import { stored } from "../tests/journeys/support/storage.js";
import { byId, milliseconds } from "./support/play.js";
import { report } from "./support/report.js";
import { hostParlour, withNewProfile } from "./support/rig.js";

/** In characters: a third of what Chromium lets a site store. */
const ROOM = Math.floor((5 * 2 ** 20) / 3);

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];
/** @type {(number: number) => string} */
const letters = (number) => number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

/** @type {(room: number, pupil: number) => string} */
const nameOf = (room, pupil) => `Pupil ${room}${pupil} ${letters(9_999 * (pupil + 7))}`;

/** The text of a class's links. Each pupil misses four words.
 * @type {(room: number) => string} */
function linksOf(room) {
  const links = upTo(40).flatMap((week) => {
    const set = newSet(upTo(20).map((word) => letters(1e9 + 999 * (20 * week + word))), { title: `Class ${room}, week ${week}` });
    return upTo(30).map((pupil) => {
      const grades = upTo(20).map((word) => ((word + pupil) % 5 ? "0" : "x")).join("");
      return result(set, nameOf(room, pupil), grades, { typed: upTo(4).map((miss) => letters(1e9 + miss * pupil)) });
    });
  });
  return links.map((link) => `https://example.org/#/${link}`).join("\n");
}

/** Runs in the page. It times from putting the text in the box to the frame after the count.
 * @param {[string, string]} what */
async function paste([box, text]) {
  const [field, start] = [/** @type {HTMLTextAreaElement} */ (document.querySelector(box)), performance.now()];
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Runs in the page. It times opening the markbook. */
async function reopen() {
  const start = performance.now();
  location.hash = "#/classes";
  while (!document.querySelector("[data-testid=markbook]")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

const host = await hostParlour();
const { pastes, opening, characters } = await withNewProfile(async (profile) => {
  const [page, pastes] = [await profile.newPage(), /** @type {number[]} */ ([])];
  await page.goto(`${host.url}#/classes`);
  for (const room of upTo(5)) {
    await page.click(byId("add-class"));
    await page.fill(byId("class-name"), `Class ${room}`);
    await page.fill(byId("roster"), upTo(30).map((pupil) => nameOf(room, pupil)).join("\n"));
    await page.press(byId("save-class"), "Enter");
    pastes.push(await page.evaluate(paste, /** @type {[string, string]} */ ([byId("paste-results"), linksOf(room)])));
    await page.locator(byId("pasted"), { hasText: "New: 1,200" }).waitFor();
  }
  await page.goto(`${host.url}#/`);
  await page.waitForTimeout(1000);
  const opening = await page.evaluate(reopen);
  return { pastes, opening, characters: Object.entries(await stored(page)).flat().join("").length };
});
host.stop();

console.log("With 6,000 results, and the CPU not slowed.\n");
report([
  { name: "Pasting 1,200 links, the slowest of five", value: Math.max(...pastes), detail: pastes.map(milliseconds).join(", "), format: milliseconds, must: 1_000, goal: 1_000 },
  { name: "Opening the markbook", value: opening, format: milliseconds, must: 500, goal: 200 },
  { name: "Characters in storage", value: characters, format: (count) => count.toLocaleString("en"), must: ROOM, goal: ROOM },
]);
