// What one language calls each country, from the sources and that language's corrections.

import { codes, columnOf, containment, correctionsOf, countriesList, territoryNamesIn } from "./sources.js";

/**
 * @typedef {object} Wording
 * @property {string} name
 * @property {string[]} shown Its other names, for the card.
 * @property {string[]} accepted Right as answers, but not shown.
 * @property {string[]} titles
 * @property {string} shared A name that another country has too.
 * @property {string} region
 * @property {string} capital
 * @property {string} capitalNote
 * @property {string} wikipedia
 * @property {string[]} outerBorders
 * @property {string} article What goes before the name in a sentence, without the space between them.
 */

/** The UN's M49 regions that make up each continent. */
const CONTINENTS = {
  Africa: containment["002"]._contains,
  Asia: containment["142"]._contains,
  Europe: containment["150"]._contains,
  "North America": containment["003"]._contains,
  "South America": ["005"],
  Oceania: containment["009"]._contains,
};

/** @type {(code: string) => { region: string, continent: string }} The region is M49's number. */
export function placeOf(code) {
  for (const [continent, regions] of Object.entries(CONTINENTS)) {
    const region = regions.find((region) => containment[region]._contains.includes(code));
    if (region) return { region, continent };
  }
  throw new Error(`${code} is in no region`);
}

/** @type {(text: string) => string} Without case, accents or anything between them. */
export const letters = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{Ll}]/gu, "");

/** @type {(text: string, changes?: Record<string, string>) => string} */
const changed = (text, changes = {}) => Object.entries(changes).reduce((text, [from, to]) => text.replaceAll(from, to), text);

/** @type {(code: string, holders?: Record<string, string>) => string[]} The keys that list this code. */
const heldBy = (code, holders = {}) => Object.keys(holders).filter((key) => holders[key].split(" ").includes(code));

/** @type {(tag: string) => Record<string, Wording>} By code. */
export function wordingIn(tag) {
  const [fixes, cldr] = [correctionsOf(tag), territoryNamesIn(tag)];
  const [capitals, everyday] = [columnOf("capitals", tag), columnOf("names", tag)];
  checkCodes(tag);
  /** @type {(name: string) => string} As a player would spell it. */
  const plain = (name) => changed(name, { ...fixes.spelledOut, "’": "'", ʼ: "'", "\u00a0": " " });

  /** @type {(code: string) => Wording} */
  const wordingOf = (code) => {
    const name = plain(fixes.names?.[code] ?? cldr[code]);
    const variants = [`${code}-alt-variant`, `${code}-alt-short`].flatMap((key) => cldr[key] ?? []).map(plain);
    const shown = fixes.otherNames?.[code] ?? variants.filter((variant) => letters(variant) !== letters(name));
    const [shared = ""] = heldBy(code, fixes.sharedNames);
    const [article = ""] = heldBy(code, fixes.withArticle);
    const listed = [...(fixes.alsoAccepted?.[code] ?? []), ...variants, ...everyday[code].map(plain)];
    const retyped = [name, ...shown, ...listed].map((each) => changed(each, fixes.alsoTyped));
    const taken = new Set([name, ...shown, shared].map(letters));
    const isNew = (/** @type {string} */ each) => !taken.has(letters(each)) && taken.add(letters(each));
    const region = cldr[placeOf(code).region];
    const capital = fixes.capitals?.[code] ?? (tag === "en" ? countriesList[code].capital : capitals[code][0]);
    if (!capital) throw new Error(`locales/${tag}/corrections.json needs the capital of ${code} in "capitals"`);
    return {
      name,
      shown,
      accepted: [...listed, ...retyped].filter(isNew),
      titles: [...heldBy(code, fixes.titles), ...(fixes.articles ?? [])],
      shared,
      region: fixes.regions?.[region] ?? region,
      capital: plain(capital),
      capitalNote: fixes.capitalNotes?.[code] ?? "",
      wikipedia: fixes.wikipediaTitles?.[code] ?? "",
      outerBorders: fixes.outerBorders?.[code] ?? [],
      article,
    };
  };
  return Object.fromEntries(codes.map((code) => [code, wordingOf(code)]));
}

/** @type {(tag: string) => void} Every language tells the facts that English does, and of our countries alone. */
function checkCodes(tag) {
  const [fixes, english] = [correctionsOf(tag), correctionsOf("en")];
  const fault = (/** @type {string} */ text) => new Error(`locales/${tag}/corrections.json ${text}`);
  for (const field of /** @type {const} */ (["capitalNotes", "outerBorders"])) {
    const missing = Object.keys(english[field] ?? {}).filter((code) => !fixes[field]?.[code]);
    if (missing.length > 0) throw fault(`lacks ${missing.join(", ")} in "${field}"`);
  }
  const byCode = [fixes.names, fixes.otherNames, fixes.alsoAccepted, fixes.capitals, fixes.wikipediaTitles];
  const lists = [fixes.sharedNames, fixes.titles, fixes.withArticle].flatMap((holders) => Object.values(holders ?? {}));
  const named = [...byCode.flatMap((table) => Object.keys(table ?? {})), ...lists.flatMap((list) => list.split(" "))];
  const unknown = named.find((code) => !codes.includes(code));
  if (unknown !== undefined) throw fault(`names "${unknown}", which is no country's code`);
}
