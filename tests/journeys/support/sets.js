// What the journeys through sets of words share.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { playAgain, sayName, settle, visit } from "./play.js";

export const box = (page) => page.getByTestId("words");
export const link = (page) => page.getByTestId("link");

/** Writes a new set, and returns its address. */
export async function makeSet(page, list, title = "Week 3") {
  await visit(page, "create/new");
  await box(page).fill(list);
  await page.getByTestId("title").fill(title);
  await settle(page);
  return link(page).inputValue();
}

/** The table under the box, as "word{clue}" for each row. */
export async function rows(page) {
  const [words, clues] = await Promise.all(["word", "clue"].map((part) => page.getByTestId(`preview-${part}`).allTextContents()));
  return words.map((word, place) => (clues[place] ? `${word}{${clues[place]}}` : word));
}

/** Shows the page's QR code, and reads it off a screenshot with a reader that is none of ours. */
export async function scan(page) {
  await page.getByTestId("show-qr").click();
  await page.getByTestId("qr").waitFor();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  await page.keyboard.press("Escape");
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Says each word, or for `null` misses once and gives up. It goes on after each. */
export async function answer(page, ...words) {
  for (const word of words) {
    if (word) await sayName(page, word);
    else for (const id of ["key-q", "give-up", "give-up"]) await page.getByTestId(id).press("Enter");
    await playAgain(page);
  }
}

/** So many different words. */
export const manyWords = (count) =>
  Array.from({ length: count }, (_, place) => `word${"abcdefghij"[place % 10]}${"klmnopqrstu"[Math.floor(place / 10)]}`);

/** Text that compression can't shorten much. */
export function noise(length, seed) {
  const letter = () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26));
  return Array.from({ length }, letter).join("");
}
