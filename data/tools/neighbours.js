// Who lies next to whom, by the atlas's borders.

import { arcs, forwards, homeland } from "./land.js";
import { codes, corrections } from "./sources.js";
import { gap, length } from "./sphere.js";

const NEAREST = 3;

const homes = Object.fromEntries(
  codes.map((code) => {
    const rings = homeland(code);
    const outline = new Set(rings.flatMap((ring) => ring.arcs.map(forwards)));
    return [code, { outline, vectors: rings.flatMap((ring) => ring.vectors) }];
  }),
);

/** @type {(code: string, other: string) => number} */
const borderLength = (code, other) =>
  [...homes[code].outline]
    .filter((arc) => homes[other].outline.has(arc))
    .reduce((sum, arc) => sum + length(arcs[arc]), 0);

/** @type {(code: string) => string[]} Longest border first. */
export function landNeighbours(code) {
  const drawn = codes
    .filter((other) => other !== code && borderLength(code, other) > 0)
    .sort((a, b) => borderLength(code, b) - borderLength(code, a));
  const undrawn = corrections.bordersTooShortForTheMap.filter((pair) => pair.includes(code));
  return [...drawn, ...undrawn.flat().filter((other) => other !== code)];
}

/** @type {(code: string) => string[]} Nearest first, from coast to coast. */
export const nearestCountries = (code) =>
  codes
    .filter((other) => other !== code)
    .map((other) => ({ other, distance: gap(homes[code].vectors, homes[other].vectors) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, NEAREST)
    .map(({ other }) => other);
