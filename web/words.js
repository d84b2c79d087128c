// The words of the languages other than English. A first visit gets those of its language part by
// part, as `TAG/PART.json`, until the background has fetched them all, as `TAG.json`.
import { fetchNow, fetchOurs } from "./downloads.js";

/** @typedef {import("./downloads.js").Wanted} Wanted */
/** @typedef {{ alphabet?: string, messages: object, tables: object }} Words See src/widgets/words/translation.rs. */

/** @type {Record<string, Words>} By tag. The app holds each of these, so they grow in place. */
const wordsByTag = {};

/** @type {{ tag: string, file: Wanted } | undefined} The first page's words, until the app asks for them. */
let firstWords;

/** @type {string | undefined} The language that the app began in. */
let firstTag;

/** @type {Set<string>} The languages whose every word is here. */
const wholeTags = new Set();

/**
 * A language's file for one part, or else its whole file. The result is the language's words so
 * far, or `null` if only a waiting update has them.
 * @param {string} tag
 * @param {string} [part]
 * @returns {Wanted}
 */
function wordsFile(tag, part, query = "") {
  return {
    address: `${document.documentElement.dataset.app}${part ? `${tag}/${part}` : tag}.json${query}`,
    async get(address, signal) {
      const response = await fetchOurs(address, signal);
      // That is the service worker's answer: see worker/sw.js.
      if (response.status === 204 && !part) return null;
      const { alphabet, messages, tables } = await response.json();
      const words = (wordsByTag[tag] ??= { alphabet, messages: {}, tables: {} });
      Object.assign(words.messages, messages);
      Object.assign(words.tables, tables);
      // Where the offline copy has the language, that is its answer for any part.
      if (!part || response.url.endsWith(`/${tag}.json`)) wholeTags.add(tag);
      return words;
    },
  };
}

/**
 * Starts on the words that the first page needs, in the language that language.js has picked.
 * @param {string | undefined} part `undefined` where the app is not cut into parts.
 */
export function fetchFirstWords(part) {
  const tag = document.documentElement.lang;
  if (tag.startsWith("en")) return;
  firstWords = { tag, file: wordsFile(tag, part) };
  fetchNow([firstWords.file]).catch(() => {});
}

/**
 * A language, with at least the words of every part that is here.
 * @param {string} tag
 * @param {string} query Makes another try a request of its own.
 * @returns {Promise<unknown>}
 */
export async function fetchWords(tag, query) {
  const first = firstWords?.tag === tag ? firstWords : undefined;
  if (first) {
    const [words] = await fetchNow([first.file]);
    // If they came late, the app has begun in English, and has fetched parts without their words.
    if (firstWords === first) {
      [firstTag, firstWords] = [tag, undefined];
      return words;
    }
  }
  const [words] = await fetchNow([wordsFile(tag, undefined, query)]);
  return words;
}

/**
 * The words that a part still needs. Without a part, the rest of the language.
 * @param {string} [part]
 * @returns {Wanted[]}
 */
export function missingWords(part) {
  // Once the app has asked for a part, the first page's words are no longer enough.
  firstWords = undefined;
  return firstTag && !wholeTags.has(firstTag) ? [wordsFile(firstTag, part)] : [];
}
