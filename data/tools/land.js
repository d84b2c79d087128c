// The atlas as rings of land with owners. A ring is made of arcs, and a border is one arc that
// both sides share; `~n` is arc `n` walked backwards.

import { atlas, codeMappings, codes, corrections } from "./sources.js";
import { area, gap, vector } from "./sphere.js";

/** @typedef {import("./sphere.js").Point} Point */

/**
 * @typedef {object} Ring
 * @property {number[]} arcs
 * @property {Point[]} points
 * @property {import("./sphere.js").Vector[]} vectors
 * @property {number} area
 * @property {boolean} isHole
 */

/** The owner of land that is none of the game's countries. */
export const NO_COUNTRY = "--";

/** In degrees from the mainland. */
const OVERSEAS = 15;

/** @type {Point[][]} */
export const arcs = atlas.arcs.map((steps) => {
  const { scale, translate } = atlas.transform;
  let [x, y] = [0, 0];
  return steps.map(([dx, dy]) => {
    [x, y] = [x + dx, y + dy];
    return [x * scale[0] + translate[0], y * scale[1] + translate[1]];
  });
});

/** @type {(arc: number) => number} */
export const forwards = (arc) => (arc < 0 ? ~arc : arc);

/** @type {(arc: number) => Point[]} */
export const pointsOf = (arc) => (arc < 0 ? [...arcs[~arc]].reverse() : arcs[arc]);

/** @type {(ring: number[], isHole: boolean) => Ring} */
export function ringOf(ring, isHole) {
  const points = ring.flatMap(pointsOf);
  return { arcs: ring, points, vectors: points.map(vector), area: area(points), isHole };
}

/** @type {(alpha3: string) => string} */
const ownerOf = (alpha3) =>
  corrections.shapeOwners[alpha3] ??
  codes.find((code) => codeMappings[code]._alpha3 === alpha3) ??
  NO_COUNTRY;

/** @type {Record<string, Ring[]>} Each owner's rings, largest first. */
export const land = {};
for (const shape of atlas.objects.countries.geometries) {
  if (shape.properties.a3 === "ATA") continue;
  const polygons = shape.type === "Polygon" ? [shape.arcs] : shape.arcs;
  const rings = (land[ownerOf(shape.properties.a3)] ??= []);
  rings.push(...polygons.flatMap((polygon) => polygon.map((ring, i) => ringOf(ring, i > 0))));
  rings.sort((a, b) => b.area - a.area);
}

/** @type {(code: string) => Ring[]} A country without the likes of French Guiana and Tokelau. */
export function homeland(code) {
  const rings = land[code];
  if (!corrections.withOverseasParts.includes(code)) return rings;
  return rings.filter((ring) => gap(ring.vectors, rings[0].vectors) < OVERSEAS);
}
