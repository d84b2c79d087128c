// The languages, as a journey sees them: by their folders, and by the files of the built site.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, DIST } from "./server.js";

const APP = join(DIST, readdirSync(DIST).find((name) => name.startsWith("app-")));

export const TRANSLATED = readdirSync(APP).flatMap((file) => file.match(/.+(?=\.json$)/) ?? []);

/** What the app fetches for a language. */
export const wordsOf = (tag) => JSON.parse(readFileSync(join(APP, `${tag}.json`), "utf8"));

/** The text of a message that has one. */
export const said = (tag, id) => wordsOf(tag).messages[id].at(-1)[1];

const table = (tag, name) => readFileSync(join(CHECKOUT, "locales", tag, `${name}.tsv`), "utf8");

/** A country's name, capital and region in a language. */
export function countryIn(tag, code) {
  const cells = table(tag, "countries").match(new RegExp(`^${code}\\t.*`, "m"))[0].split("\t");
  return { name: cells[1], region: cells[5], capital: cells[6] };
}

const ACCENTED = [..."áḃçḋéḟğḣíĵķĺṁñóṗԛŕšţúṽŵẋýž"];

/** Every letter gets an accent, but those of an `{argument}`. The keys A to Z still reveal them. */
function accented(text) {
  const accent = (letter) => {
    const small = ACCENTED[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < "a" ? small.toUpperCase() : small;
  };
  return text.replace(/\{[^}]*\}|[a-z]/gi, (match) => (match.length > 1 ? match : accent(match)));
}

/**
 * A language with no plain Latin letter, whose every message is the longest that any language has
 * for it, and a little longer still. Its tag has `Intl` write in Cyrillic.
 */
export function pseudoLanguage() {
  const all = TRANSLATED.map(wordsOf);
  const length = (variants) => Math.max(...variants.map(([, text]) => text.length));
  const padded = (text) => (/\p{L}/u.test(text) ? `[${accented(text)}]` : text);
  const message = (id) => {
    if (/^(throw|reverse-reply|undo)-key$|^throws-keys$|address$/.test(id)) return all[0].messages[id];
    const [longest] = all.map(({ messages }) => messages[id]).sort((one, other) => length(other) - length(one));
    return longest.map(([condition, text]) => [condition, padded(text)]);
  };
  const cells = (name) => table("en", name).replace(/\t[^\n]*/g, (rest) => accented(rest).replace(/ԛ/gi, "ķ"));
  return {
    alphabet: "en",
    messages: Object.fromEntries(Object.keys(all[0].messages).map((id) => [id, message(id)])),
    tables: { "countries.tsv": cells("countries"), "learning.tsv": cells("learning"), "starters.tsv": accented(table("en", "starters")) },
  };
}
