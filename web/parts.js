// The parts of the download: each is some wasm, some style sheets, and its words. The page lists
// them, from src/app/parts.json.
import { fetchInBackground, fetchNow, fetchOurs, isHere, untilLineIsFree } from "./downloads.js";
import { missingWords } from "./words.js";

/** @typedef {import("./downloads.js").Wanted} Wanted */

/** @type {{ name: string, files: string[], addresses?: string[], then?: string[], rare?: boolean }[]} */
const PARTS = JSON.parse(document.documentElement.dataset.parts ?? "[]");

/** @type {(name: string) => (typeof PARTS)[number] | undefined} */
const partCalled = (name) => PARTS.find((part) => part.name === name);

/** @type {(exports: WebAssembly.Exports) => void} Hands over the main module, once it runs. */
export let linkMain;
/** @type {Promise<WebAssembly.Exports>} */
const mainModule = new Promise((resolve) => (linkMain = resolve));

const WHOLE_LANGUAGE = "the language";

const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** The parts that the page on the screen will want next. */
let followers = /** @type {string[]} */ ([]);

/**
 * The part that holds the address's page. The longest start that is listed decides, and `*` stands
 * for a number or a code. `undefined` where the app is not cut into parts.
 * @returns {string | undefined}
 */
export function partOfAddress() {
  const pieces = (location.hash.match(/[\w-]+/g) ?? []).map((piece) => piece.replace(/^\d.*/, "*"));
  for (let length = pieces.length; length >= 0; length--) {
    const part = PARTS.find(({ addresses }) => addresses?.includes(pieces.slice(0, length).join("/")));
    if (part) return part.name;
  }
  return undefined;
}

/** @type {(part: string) => Wanted[]} Its wasm and its style sheets. */
export const filesOfPart = (part) =>
  (partCalled(part)?.files ?? []).map((file) => ({
    address: document.documentElement.dataset.app + file,
    get: file.endsWith(".css") ? addStyles : addCode,
  }));

/** @type {Wanted["get"]} It isn't streamed, which would fail on a host that doesn't know wasm's media type. */
async function addCode(address, signal) {
  const module = await WebAssembly.compile(await (await fetchOurs(address, signal)).arrayBuffer());
  const main = await mainModule;
  // Running it twice would reset its statics.
  signal.throwIfAborted();
  return WebAssembly.instantiate(module, { main });
}

/** @type {Wanted["get"]} The sheets' names sort in the order of styles/main.css. */
async function addStyles(address, signal) {
  await pageIsRead;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address });
  const sheets = [...document.querySelectorAll("link[rel=stylesheet], #last-styles")];
  sheets.find((sheet) => !(sheet instanceof HTMLLinkElement) || sheet.href > link.href)?.before(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = signal.onabort = () => {
      link.remove();
      reject(new Error(`${address} is missing`));
    };
  });
}

/**
 * What the app calls on its first use of each `part!` function. It answers at once if all is here.
 * @param {string} part
 * @param {(isHere: boolean) => void} answer
 */
export function loadPart(part, answer) {
  const files = filesOf(part);
  followers = partCalled(part)?.then ?? followers;
  if (files.every(isHere)) return answer(true);
  const fail = (/** @type {unknown} */ error) => {
    console.warn(error);
    answer(false);
  };
  fetchNow(files).then(() => answer(true), fail);
}

/** @type {(name: string) => Wanted[]} All that a part needs, or the rest of the language. */
const filesOf = (name) => (name === WHOLE_LANGUAGE ? missingWords() : [...filesOfPart(name), ...missingWords(name)]);

/** Fetches one thing after another: first what the page will want next, and then all the rest but the rare. */
export async function fetchTheRest() {
  const left = new Set([WHOLE_LANGUAGE, ...PARTS.filter(({ rare }) => !rare).map(({ name }) => name)]);
  while (left.size > 0) {
    await untilLineIsFree();
    const [next] = [...followers, ...left].filter((name) => left.has(name));
    if (await fetchInBackground(filesOf(next))) left.delete(next);
  }
}
