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
 */

/** The owner of land that is none of the game's countries. */
const NO_COUNTRY = "--";

const ANTARCTICA = "ATA";

/** In square degrees: a smaller island can't be seen. */
export const TINY = 0.015;

/** In degrees from the mainland. */
export const OVERSEAS = 15;

/** @type {(topology: import("./sources.js").Topology) => Point[][]} */
export const arcsOf = ({ arcs, transform: { scale, translate } }) =>
  arcs.map((steps) => {
    let [x, y] = [0, 0];
    return steps.map(([dx, dy]) => {
      [x, y] = [x + dx, y + dy];
      return [x * scale[0] + translate[0], y * scale[1] + translate[1]];
    });
  });

export const arcs = arcsOf(atlas);

/** @type {(arc: number) => number} */
export const forwards = (arc) => (arc < 0 ? ~arc : arc);

/** @type {(arc: number) => Point[]} */
const pointsOf = (arc) => (arc < 0 ? [...arcs[~arc]].reverse() : arcs[arc]);

/** @type {(ring: number[]) => Ring} */
function ringOf(ring) {
  const points = ring.flatMap(pointsOf);
  return { arcs: ring, points, vectors: points.map(vector), area: area(points) };
}

/** @type {(alpha3: string) => string} */
const ownerOf = (alpha3) =>
  corrections.shapeOwners[alpha3] ??
  codes.find((code) => codeMappings[code]._alpha3 === alpha3) ??
  NO_COUNTRY;

/** @type {(ring: number[], arc: number) => number[]} The rest of the way round from an arc. */
const beyond = (ring, arc) => [
  ...ring.slice(ring.indexOf(arc) + 1),
  ...ring.slice(0, ring.indexOf(arc)),
];

/** @type {(rings: number[][]) => number[][]} Rubs out the borders within one owner's land. */
function dissolved(rings) {
  const all = new Set(rings.flat());
  const border = [...all].find((arc) => all.has(~arc));
  if (border === undefined) return rings;
  const [one, other] = [border, ~border].map((arc) => rings.find((r) => r.includes(arc)) ?? []);
  const rest = beyond(one, border);
  const joined =
    one === other
      ? [rest.slice(0, rest.indexOf(~border)), rest.slice(rest.indexOf(~border) + 1)]
      : [[...rest, ...beyond(other, ~border)]];
  const untouched = rings.filter((ring) => ring !== one && ring !== other);
  return dissolved([...untouched, ...joined.filter((ring) => ring.length > 0)]);
}

/** @type {(owner: string) => Ring[]} */
const ringsOf = (owner) =>
  dissolved(
    atlas.objects.countries.geometries
      .filter(({ properties }) => properties.a3 !== ANTARCTICA && ownerOf(properties.a3) === owner)
      .flatMap((shape) => (shape.type === "Polygon" ? shape.arcs : shape.arcs.flat())),
  )
    .map(ringOf)
    .sort((a, b) => b.area - a.area);

/** Each owner's rings, largest first. Holes are among them, and run the other way round. */
export const land = Object.fromEntries(
  [NO_COUNTRY, ...codes].map((owner) => [owner, ringsOf(owner)]),
);

/** @type {(code: string) => Ring[]} A country without the likes of French Guiana and Tokelau. */
export function homeland(code) {
  const rings = land[code];
  if (!corrections.withOverseasParts.includes(code)) return rings;
  return rings.filter((ring) => gap(ring.vectors, rings[0].vectors) < OVERSEAS);
}
