// Prints data/countries.tsv, or with --names, locales/en/countries.tsv.
// src/rules/countries/table.rs lists the same columns.

import { argv, stdout } from "node:process";
import { landNeighbours, nearestCountries } from "./neighbours.js";
import {
  codes,
  containment,
  corrections,
  countriesList,
  populations,
  territoryInfo,
  territoryNames,
} from "./sources.js";

/** The columns that are the same in every language. */
const FACTS = ["continent", "population", "top 50", "borders", "nearest"];

const POPULOUS = 50;

/** A clue gives a name away when they have this many letters in a row in common. */
const TELLING_RUN = 5;

/** The UN's M49 regions that make up each continent. */
const CONTINENTS = {
  Africa: containment["002"]._contains,
  Asia: containment["142"]._contains,
  Europe: containment["150"]._contains,
  "North America": containment["003"]._contains,
  "South America": ["005"],
  Oceania: containment["009"]._contains,
};

/** @type {(name: string) => string} As a player would spell it. */
const plain = (name) => name.replaceAll("&", "and").replace("St. ", "Saint ").replaceAll("’", "'");

/** @type {(text: string) => string} */
const letters = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

/** @type {(code: string) => string} */
const nameOf = (code) => corrections.names[code] ?? plain(territoryNames[code]);

/** @type {(code: string) => number} */
const populationOf = (code) => Number(populations[code] ?? territoryInfo[code]._population);

const populous = [...codes].sort((a, b) => populationOf(b) - populationOf(a)).slice(0, POPULOUS);

/** @type {(code: string) => { shown: string[], accepted: string[] }} */
function otherNamesOf(code) {
  const fromCldr = [`${code}-alt-variant`, `${code}-alt-short`]
    .flatMap((key) => territoryNames[key] ?? [])
    .map(plain);
  const shown = corrections.otherNames[code] ?? fromCldr;
  const taken = [nameOf(code), ...shown].map(letters);
  const accepted = [...(corrections.alsoAccepted[code] ?? []), ...fromCldr].filter((name) => {
    const isNew = !taken.includes(letters(name));
    taken.push(letters(name));
    return isNew;
  });
  return { shown, accepted };
}

/** @type {(code: string) => { region: string, continent: string }} */
function placeOf(code) {
  for (const [continent, regions] of Object.entries(CONTINENTS)) {
    const id = regions.find((region) => containment[region]._contains.includes(code));
    const region = id && territoryNames[id];
    if (region) return { region: corrections.regions[region] ?? region, continent };
  }
  throw new Error(`${code} is in no region`);
}

/** @type {(clue: string, name: string) => boolean} */
function givesAway(clue, name) {
  const answer = letters(name);
  const run = Math.min(TELLING_RUN, answer.length);
  return [...answer.slice(run - 1)].some((_, i) =>
    letters(clue).includes(answer.slice(i, i + run)),
  );
}

/** @type {(code: string, neighbours: string[]) => string} */
function standInFor(code, neighbours) {
  const name = nameOf(code);
  // The same opening is a giveaway between two countries: Iraq for Iran, Slovenia for Slovakia.
  const isSafe = (/** @type {string} */ other) =>
    !givesAway(nameOf(other), name) && !nameOf(other).startsWith(name.slice(0, 3));
  const standIn = neighbours.find(isSafe) ?? nearestCountries(code).find(isSafe);
  if (!standIn) throw new Error(`Every neighbour of ${name} gives its name away`);
  return standIn;
}

/** @type {(code: string) => Record<string, string>} */
function rowOf(code) {
  const name = nameOf(code);
  const { shown, accepted } = otherNamesOf(code);
  const { region, continent } = placeOf(code);
  const capital = corrections.capitals[code] ?? countriesList[code].capital;
  const borders = landNeighbours(code);
  const nearest = borders.length > 0 ? [] : nearestCountries(code);
  const neighbours = [...borders, ...nearest];
  const standIn = standInFor(code, neighbours);
  const title = Object.entries(corrections.titles).find(([, held]) => held.includes(code));
  const skipsRegion = [name, ...shown].some((answer) => givesAway(region, answer));
  const skipsCapital =
    givesAway(capital, name) || corrections.capitalsThatNearlySpellTheName.includes(code);
  return {
    code,
    name,
    "other names": shown.join(";"),
    "also accepted": accepted.join(";"),
    title: title?.[0] ?? "",
    continent,
    region,
    capital,
    "capital note": corrections.capitalNotes[code] ?? "",
    population: String(Number(populationOf(code).toPrecision(2))),
    "top 50": populous.includes(code) ? "yes" : "",
    borders: borders.join(";"),
    nearest: nearest.join(";"),
    "skipped hints": [skipsRegion && "region", skipsCapital && "capital"].filter(Boolean).join(";"),
    "stand-in": standIn === neighbours[0] ? "" : standIn,
    wikipedia: corrections.wikipediaTitles[code] ?? "",
    "outer borders": corrections.outerBorders[code]?.join(";") ?? "",
  };
}

const rows = codes.map(rowOf).sort((a, b) => a.name.localeCompare(b.name, "en"));
const columns = argv.includes("--names")
  ? Object.keys(rows[0]).filter((column) => !FACTS.includes(column))
  : ["code", ...FACTS];
const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
stdout.write(lines.map((cells) => `${cells.join("\t").trimEnd()}\n`).join(""));
