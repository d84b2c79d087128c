// The islands that the atlas lacks, or draws too small to see. The map shows each as a speck.

import { fineOutlinesOf } from "./coasts.js";
import { TINY, land } from "./land.js";
import { landNeighbours } from "./neighbours.js";
import { corrections } from "./sources.js";
import { encloses, gap, vector, wrapped } from "./sphere.js";
import { townsOf } from "./towns.js";

/** @typedef {import("./sphere.js").Point} Point */

/** In degrees: the least distance from a speck to the next, and from a town's to land that shows. */
const APART = 0.2;

/** An island with no town must lie further out, or every fjord would be lined with specks. */
const FAR_OUT = 0.4;

/** In degrees: how far a disputed group spreads from the place in our corrections. */
const DISPUTED_WITHIN = 1;

const disputed = Object.values(corrections.disputedPlaces).map(vector);
const visibleLand = Object.values(land).flat().filter((ring) => ring.area >= TINY);

/** @type {(line: Point[]) => Point[]} With more points, so that a straight coast has some along it. */
const filledIn = (line) =>
  line.slice(1).flatMap(([east, north], i) => {
    const [across, up] = [wrapped(line[i][0] - east), line[i][1] - north];
    const count = Math.ceil((2 * Math.hypot(across, up)) / APART);
    return Array.from({ length: count }, (_, step) => [east + (across * step) / count, north + (up * step) / count]);
  });

/** @type {(code: string) => Point[]} */
export function specksOf(code) {
  const towns = townsOf(code);
  const specks = towns.filter(({ name }) => corrections.exclaves[code]?.includes(name)).map(({ point }) => point);
  // Monaco is tiny, but no island.
  const hasMainland = landNeighbours(code).length > 0;
  const shown = land[code].filter((ring, rank) => ring.area >= TINY || (rank === 0 && hasMainland));
  const coast = shown.flatMap((ring) => filledIn(ring.points)).map(vector);

  /** @type {(point: Point, fromCoast: number) => void} */
  function add(point, fromCoast) {
    const place = [vector(point)];
    if (shown.some((ring) => encloses(ring.points, point)) || gap(place, coast) < fromCoast) return;
    if (gap(place, specks.map(vector)) < APART || gap(place, disputed) < DISPUTED_WITHIN) return;
    // Where the sources disagree about a border, the atlas decides.
    if (!visibleLand.some((ring) => encloses(ring.points, point))) specks.push(point);
  }
  for (const { point } of towns) add(point, APART);
  for (const ring of land[code].filter(({ area }) => area < TINY)) add(ring.points[0], APART);
  for (const [point] of fineOutlinesOf(code)) add(point, FAR_OUT);
  return specks;
}
