// How far countries lie apart, on an atlas fine enough to have their outer islands.

import { OVERSEAS, arcsOf, forwards, land } from "./land.js";
import { codeMappings, codes, corrections, fineAtlas } from "./sources.js";
import { gap, vector } from "./sphere.js";

/** @typedef {import("./sphere.js").Point} Point */
/** @typedef {import("./sphere.js").Vector} Vector */

/** One point stands for all those in a square of a tenth of a degree. */
const SQUARES_PER_DEGREE = 10;

/** The atlas gives it Australia's number, though it is an outside territory with no people. */
const LEFT_OUT = "Ashmore and Cartier Is.";

const arcs = arcsOf(fineAtlas);

/** @type {(code: string) => Point[][]} Each outline's points, in no order. */
export function fineOutlinesOf(code) {
  const isOurs = (/** @type {import("./sources.js").Geometry} */ { id, properties }) =>
    code === "XK"
      ? properties.name === "Kosovo"
      : id === codeMappings[code]._numeric && properties.name !== LEFT_OUT;
  return fineAtlas.objects.countries.geometries
    .filter(isOurs)
    .flatMap((shape) => (shape.type === "Polygon" ? shape.arcs : shape.arcs.flat()))
    .map((ring) => ring.flatMap((arc) => arcs[forwards(arc)]));
}

/** @type {(code: string) => Vector[]} */
function coastOf(code) {
  const points = fineOutlinesOf(code).flat();
  const square = (/** @type {number[]} */ point) =>
    String(point.map((degrees) => Math.round(degrees * SQUARES_PER_DEGREE)));
  const coast = [...new Map(points.map((point) => [square(point), vector(point)])).values()];
  if (coast.length === 0) throw new Error(`The fine atlas has no ${code}`);
  return corrections.withOverseasParts.includes(code)
    ? coast.filter((place) => gap([place], land[code][0].vectors) < OVERSEAS)
    : coast;
}

const coasts = Object.fromEntries(codes.map((code) => [code, coastOf(code)]));

/** @type {(code: string, other: string) => number} From coast to coast. */
export const distance = (code, other) => gap(coasts[code], coasts[other]);
