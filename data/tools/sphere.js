// Measuring on a globe. Lengths are in degrees of a great circle, about 111 km each.

/** @typedef {number[]} Point Longitude and latitude, in degrees. */
/** @typedef {number[]} Vector From the globe's centre to a point on it. */

export const RADIANS = Math.PI / 180;

/** @type {(point: Point) => Vector} */
export const vector = ([longitude, latitude]) => [
  Math.cos(latitude * RADIANS) * Math.cos(longitude * RADIANS),
  Math.cos(latitude * RADIANS) * Math.sin(longitude * RADIANS),
  Math.sin(latitude * RADIANS),
];

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(some: Vector[], others: Vector[]) => number} The least distance between them. */
export function gap(some, others) {
  let closest = -1;
  for (const a of some) {
    for (const b of others) {
      closest = Math.max(closest, dot(a, b));
    }
  }
  return Math.acos(Math.min(closest, 1)) / RADIANS;
}

/** @type {(line: Point[]) => number} */
export const length = (line) =>
  line.slice(1).reduce((sum, point, i) => sum + gap([vector(line[i])], [vector(point)]), 0);

/** @type {(degrees: number) => number} The same turn, from -180 to 180. */
export const wrapped = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** @type {(ring: Point[]) => number} In square degrees at the equator. */
export function area(ring) {
  const strips = ring.slice(1).map(([longitude, latitude], i) => {
    const height = (Math.sin(latitude * RADIANS) + Math.sin(ring[i][1] * RADIANS)) / 2;
    return (wrapped(longitude - ring[i][0]) * height) / RADIANS;
  });
  return Math.abs(strips.reduce((sum, strip) => sum + strip, 0));
}

/**
 * Lambert's azimuthal equal-area projection, as the card maps use: degrees east and north of the
 * centre.
 * @type {(centre: Point) => (place: Vector) => number[]}
 */
export function seenFrom([longitude, latitude]) {
  const east = vector([longitude + 90, 0]);
  const north = vector([longitude, latitude + 90]);
  const up = vector([longitude, latitude]);
  return (place) => {
    const stretch = Math.sqrt(2 / (1 + dot(place, up))) / RADIANS;
    return [dot(place, east) * stretch, dot(place, north) * stretch];
  };
}

/** @type {(ring: Point[], point: Point) => boolean} The ring must not go round a pole. */
export function encloses(ring, [longitude, latitude]) {
  // The point is inside if the way due north from it crosses the ring an odd number of times.
  const crossings = ring.slice(1).filter(([east, north], i) => {
    const [from, to] = [wrapped(ring[i][0] - longitude), wrapped(east - longitude)];
    if (from > 0 === to > 0 || Math.abs(to - from) > 180) return false;
    return ring[i][1] + ((north - ring[i][1]) * from) / (from - to) > latitude;
  });
  return crossings.length % 2 === 1;
}
