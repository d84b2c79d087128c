// Where each country's towns are, and its capital, from GeoNames.

import { fineOutlinesOf } from "./coasts.js";
import { land } from "./land.js";
import { corrections, readGeoNames } from "./sources.js";
import { encloses, gap, vector } from "./sphere.js";
import { wordingIn } from "./wording.js";

/** @typedef {import("./sphere.js").Point} Point */

/** In degrees: how far outside its country's outlines a capital may lie. */
const OFFSHORE = 0.15;

/** In degrees: how close to the rough place in our corrections a capital must be. */
const ROUGHLY = 0.5;

const geoNames = readGeoNames();
const english = wordingIn("en");

/** @type {(code: string) => { name: string, point: Point }[]} */
export const townsOf = (code) =>
  geoNames
    .filter(({ country }) => country === code)
    .map(({ name, lng, lat }) => ({ name, point: [Number(lng), Number(lat)] }));

/** @type {(name: string) => string} */
const letters = (name) => name.normalize("NFD").toLowerCase().replace(/[^a-z]/g, "");

/** @type {(code: string) => Point} The town that our English table names. */
export function capitalOf(code) {
  const { capital } = english[code];
  const spelling = letters(corrections.capitalsInGeoNames[capital] ?? capital);
  const rough = corrections.capitalsWithNamesakes[code];
  const found = townsOf(code)
    .filter(({ name }) => letters(name) === spelling)
    .filter(({ point }) => !rough || gap([vector(point)], [vector(rough)]) < ROUGHLY);
  if (found.length !== 1) {
    throw new Error(`GeoNames has ${found.length} towns called ${capital} in ${code}: see data/corrections.json`);
  }
  const [{ point }] = found;
  const isInland = land[code].some((ring) => encloses(ring.points, point));
  if (!isInland && gap([vector(point)], fineOutlinesOf(code).flat().map(vector)) > OFFSHORE) {
    throw new Error(`GeoNames puts ${capital} outside ${code}`);
  }
  return point;
}
