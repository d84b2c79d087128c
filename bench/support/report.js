// Prints a benchmark's figures against their targets.
import { appendFileSync } from "node:fs";

/**
 * One figure, of which less is better.
 * @typedef {object} Row
 * @property {string} name
 * @property {number} value
 * @property {number} must The most it may be.
 * @property {number} goal
 * @property {(value: number) => string} format
 * @property {string} [detail]
 */

/** @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @type {(percent: number, values: number[]) => number} The least value that so many don't exceed. */
export const percentile = (percent, values) => values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1];

/**
 * Prints a Markdown table, and has the process fail if any figure is over what it must be. Those
 * are also noted in the file that scripts/bench names, which lists them at the end.
 * @param {Row[]} rows
 */
export function report(rows) {
  console.log("| | Measured | Must | Goal | Verdict |\n| --- | --- | --- | --- | --- |");
  for (const { name, value, must, goal, format, detail } of rows) {
    const passes = value <= must;
    const verdict = value <= goal ? "meets the goal" : passes ? "passes" : "FAILS";
    const measured = detail ? `${format(value)} (${detail})` : format(value);
    console.log(`| ${name} | ${measured} | ${format(must)} | ${format(goal)} | ${verdict} |`);
    if (passes) continue;
    process.exitCode = 1;
    if (process.env.PARLOUR_MISSED) appendFileSync(process.env.PARLOUR_MISSED, `${name}: ${format(value)}, limit ${format(must)}\n`);
  }
}
