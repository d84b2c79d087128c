// Chooses what each country's card map shows. Lengths are in degrees.

import { TINY, arcs, forwards, homeland, land } from "./land.js";
import { landNeighbours, nearestCountries } from "./neighbours.js";
import { corrections, polylabel } from "./sources.js";
import { RADIANS, gap, seenFrom, vector, wrapped } from "./sphere.js";
import { capitalOf } from "./towns.js";

/** @typedef {import("./land.js").Ring} Ring */
/** @typedef {import("./sphere.js").Point} Point */
/** @typedef {import("./sphere.js").Vector} Vector */

/**
 * @typedef {object} Frame
 * @property {Point} centre
 * @property {number} reach From the centre to the top edge. The sides are twice as far.
 */

/** Islands this close to the main territory are part of it, as are those of this share of it. */
const STRAIT = 3;
const LARGE_SHARE = 0.25;

/** The room round a country: a little more than it needs, and a fixed border of neighbours. */
const ROOM = 1.1;
const SURROUNDINGS = 4;

/** An island's map widens to show a coast of land this large, in square degrees (Cuba is 9). */
const LANDMARK = 8;

/** How many times further than something's edge the map reaches, to show enough of it. */
const PAST_LANDMARK = 1.65;
const PAST_NEIGHBOUR = 1.2;
const PAST_SHORE = 1.4;

const walked = new Set(Object.values(land).flatMap((rings) => rings.flatMap((ring) => ring.arcs)));

/** A border is walked once each way, and a shore only once. */
const shores = [...walked]
  .filter((arc) => !walked.has(~arc))
  .flatMap((arc) => arcs[forwards(arc)].map(vector));

/** @type {(rings: Ring[]) => Vector[]} */
const outline = (rings) => rings.flatMap((ring) => ring.vectors);

/** @type {(code: string) => Ring[]} */
function mainTerritory(code) {
  const rings = homeland(code);
  const chosen = corrections.mainIslands[code];
  const main = new Set(
    rings.filter((ring) =>
      chosen
        ? gap(ring.vectors, [vector(chosen)]) < STRAIT
        : ring.area >= rings[0].area * LARGE_SHARE,
    ),
  );
  // A set's loop takes in what is added on the way, so this hops from island to island.
  for (const ring of main) {
    for (const other of rings) {
      if (!main.has(other) && gap(ring.vectors, other.vectors) < STRAIT) main.add(other);
    }
  }
  return [...main];
}

/** @type {(values: number[]) => number} */
const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;

/** @type {(rings: Ring[]) => Point} */
function centreOf(rings) {
  const points = rings.flatMap((ring) => ring.points);
  const [start] = points[0];
  const longitude = wrapped(start + middle(points.map(([east]) => wrapped(east - start))));
  const latitude = middle(points.map(([, north]) => north));
  // Parallels curve on the card, so the middle of a wide country lies nearer the pole.
  const seen = outline(rings).map(seenFrom([longitude, latitude]));
  return [longitude, latitude + middle(seen.map(([, north]) => north))];
}

/** @type {(code: string) => Point} Well inside its main piece of land: where it is marked and named. */
export function spotOf(code) {
  const [{ points, area }] = mainTerritory(code).sort((a, b) => b.area - a.area);
  // Among specks, the one with the capital matters most.
  if (area < TINY && landNeighbours(code).length === 0) return capitalOf(code);
  const [start] = points[0];
  const narrowing = Math.cos(middle(points.map(([, north]) => north)) * RADIANS);
  const flat = points.map(([east, north]) => [wrapped(east - start) * narrowing, north]);
  const [east, north] = polylabel([flat], 0.005);
  return [wrapped(start + east / narrowing), north];
}

/** @type {(centre: Point) => (place: Vector) => number} The least reach that shows a place. */
export function reachFrom(centre) {
  const project = seenFrom(centre);
  return (place) => {
    const [east, north] = project(place);
    return Math.max(Math.abs(east) / 2, Math.abs(north));
  };
}

/** @type {(code: string) => Frame} */
export function frameOf(code) {
  const territory = mainTerritory(code);
  const centre = centreOf(territory);
  const reachTo = reachFrom(centre);
  const toNearest = (/** @type {Vector[]} */ places) =>
    places.map(reachTo).reduce((a, b) => Math.min(a, b));

  const needs = [
    Math.max(...[...outline(territory), vector(capitalOf(code))].map(reachTo)) * ROOM + SURROUNDINGS,
    // Borders alone are hard to place, so even Rwanda's map shows the sea.
    toNearest(shores) * PAST_SHORE,
  ];
  if (landNeighbours(code).length === 0) {
    const landmarks = Object.entries(land)
      .flatMap(([owner, rings]) => (owner === code ? [] : rings))
      .filter((ring) => ring.area > LANDMARK);
    needs.push(toNearest(outline(landmarks)) * PAST_LANDMARK);
    for (const other of nearestCountries(code)) {
      needs.push(toNearest(outline(homeland(other))) * PAST_NEIGHBOUR);
    }
  }
  return { centre, reach: Math.max(...needs) };
}
