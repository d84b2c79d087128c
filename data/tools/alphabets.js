// Prints data/alphabets.tsv from CLDR's exemplar characters. These come in groups such as "aá",
// whose first letter gets a key that reveals them all.

import { stdout } from "node:process";
import { charactersOf } from "./sources.js";

/** Where words fit several, the first is guessed. So the most taught come first. */
const LANGUAGES = "en de fr es it pt nl pl tr sv da no fi ro cs sk hu hr sl is lt lv et ca sq mt ga cy ru uk el bg sr mk be";

/** Their word games give every letter a key, though their dictionaries file some together. */
const KEEP_APART = ["de", "hu", "lt"];

/** @type {Record<string, string>} Keys that come after Z. */
const LAST = { de: "äöüß" };

/** @type {Record<string, string[]>} Old or rare forms that CLDR leaves out, each before its key. */
const ALSO = { ro: ["şș", "ţț"], tr: ["âa", "îi", "ûu"], bg: ["ѝи"], mk: ["ѐе", "ѝи"] };

/** @type {Record<string, string[]>} Each is played as two letters, unless it has a key. */
const LIGATURES = { fr: ["æ", "œ"] };

/** Leaves out digraphs, which are played a letter at a time, and punctuation.
 * @type {(set: string) => string[][]} */
const groupsIn = (set) =>
  set
    .replace(/\{.*?\}/g, "")
    .split(" ")
    .map((group) => [...(group.match(/[\p{Ll}\p{Lu}]/gu) ?? [])])
    .filter((group) => group.length > 0);

/** After the letter before it in A to Z, and after any forms of that one.
 * @type {(letter: string, keys: string[]) => number} */
function placeOf(letter, keys) {
  const before = String.fromCharCode(letter.charCodeAt(0) - 1);
  return keys.findLastIndex((key) => key.normalize("NFD").startsWith(before)) + 1;
}

/** @type {(tag: string) => string[]} */
function rowOf(tag) {
  const ligatures = LIGATURES[tag] ?? [];
  const groups = groupsIn(charactersOf(tag).exemplarCharacters)
    .map((group) => [...new Set(group.map((letter) => letter.toLocaleLowerCase(tag)))])
    .flatMap((group) => (KEEP_APART.includes(tag) ? group.map((letter) => [letter]) : [group]))
    .filter(([letter]) => !ligatures.includes(letter));
  const own = groups.map(([key]) => key);

  // Every Latin alphabet has A to Z, for names and borrowed words.
  const borrowed = own.includes("a") ? [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !own.includes(letter)) : [];
  const keys = [...own];
  for (const letter of borrowed) {
    keys.splice(placeOf(letter, keys), 0, letter);
  }
  const last = [...(LAST[tag] ?? "")];
  const folds = [...groups.flatMap(([key, ...forms]) => forms.map((form) => form + key)), ...(ALSO[tag] ?? [])];
  return [tag, [...keys.filter((key) => !last.includes(key)), ...last].join(""), [...folds, ...ligatures].join(" ")];
}

const lines = [["language", "keys", "other letters"], ...LANGUAGES.split(" ").map(rowOf)];
stdout.write(lines.map((cells) => `${cells.join("\t").trimEnd()}\n`).join(""));
