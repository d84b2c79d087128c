// Who lies next to whom, by the atlas's borders.

import { distance } from "./coasts.js";
import { arcs, forwards, homeland } from "./land.js";
import { codes, corrections } from "./sources.js";
import { length } from "./sphere.js";

const NEAREST = 3;

const outlines = Object.fromEntries(
  codes.map((code) => [code, new Set(homeland(code).flatMap((ring) => ring.arcs.map(forwards)))]),
);

/** @type {(code: string, other: string) => number} */
const borderLength = (code, other) =>
  [...outlines[code]]
    .filter((arc) => outlines[other].has(arc))
    .reduce((sum, arc) => sum + length(arcs[arc]), 0);

/** @type {(code: string) => string[]} Longest border first. */
export function landNeighbours(code) {
  const drawn = codes
    .filter((other) => other !== code && borderLength(code, other) > 0)
    .sort((a, b) => borderLength(code, b) - borderLength(code, a));
  const undrawn = corrections.bordersTooShortForTheMap.filter((pair) => pair.includes(code));
  return [...drawn, ...undrawn.flat().filter((other) => other !== code)];
}

/** @type {Record<string, string[]>} */
const measured = {};

/** @type {(code: string) => string[]} Nearest first, from coast to coast. */
export const nearestCountries = (code) =>
  (measured[code] ??= codes
    .filter((other) => other !== code)
    .map((other) => ({ other, distance: distance(code, other) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, NEAREST)
    .map(({ other }) => other));
