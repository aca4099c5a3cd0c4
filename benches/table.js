// Takes medians of samples, and prints the table.

import os from "node:os";

/** @typedef {{ atLeast: number } | { atMost: number }} Target */
/** @typedef {{ measure: string, ours?: string, other?: string, figure: number, unit?: string, target?: Target }} Row */

/**
 * The value that this share of the samples does not exceed.
 * @param {number[]} samples
 * @param {number} share
 */
export function percentile(samples, share) {
  return samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

/** @param {number[]} samples */
export const median = (samples) => percentile(samples, 0.5);

/**
 * Each contender's median. They take turns, so that whatever disturbs the machine disturbs them all.
 * @param {number} runs
 * @param {() => Promise<number> | number} one
 * @param {() => Promise<number> | number} other
 * @returns {Promise<[number, number]>}
 */
export async function takingTurns(runs, one, other) {
  const ones = [];
  const others = [];
  for (let run = 0; run < runs; run++) {
    ones.push(await one());
    others.push(await other());
  }
  return [median(ones), median(others)];
}

/** @param {number} value */
const rounded = (value) => value.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
/** @param {number} value */
export const millis = (value) => `${rounded(value)} ms`;
/** @param {number} bytes */
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

/** @param {Row} row */
function cells({ measure, ours = "", other = "", figure, unit = "×", target }) {
  const start = [measure, ours, other, rounded(figure) + unit];
  if (!target) return [...start, "", ""];
  const bound = "atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`;
  const isMet = "atLeast" in target ? figure >= target.atLeast : figure <= target.atMost;
  return [...start, bound + unit, isMet ? "met" : "**missed**"];
}

/** @param {Row[]} rows */
export function printTable(rows) {
  const heading = ["Measure", "Landgrab", "Compared with", "Figure", "Target", "Result"];
  const body = rows.map(cells);
  const widths = heading.map((_, column) => Math.max(...[heading, ...body].map((line) => line[column]?.length ?? 0)));
  console.log();
  for (const line of [heading, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
  console.log(`\n${os.cpus()[0]?.model.trim()}, ${os.availableParallelism()} cores, ${os.type()} ${os.machine()}.`);
}
