// `landgrab solve` against other programs, as whole processes.

import path from "node:path";
import { stop } from "../scripts/lib/shell.js";
import { measure, program } from "./native.js";
import { megabytes, millis } from "./table.js";
import { influenceFiles, KILANI_KINDS, kilaniBoard } from "./workloads.js";

/** @import { Row, Target } from "./table.js" */
/** @import { Workload } from "./workloads.js" */
/** @typedef {{ name: string, millis: number, bytes: number, output: string }} Result */

const RUNS = 41;

/**
 * @param {Workload} workload
 * @param {string[][]} rivals Each is a program and its arguments.
 */
function race(workload, rivals) {
  const commands = [[program("read-only")], [program("landgrab"), "solve"], ...rivals];
  const nameOf = (/** @type {number} */ index) => commands[index]?.map((word) => path.parse(word).name).join(" ");
  /** @type {[Result, Result, ...Result[]]} */
  const [floor, ours, ...others] = measure("processes", RUNS, workload.file, JSON.stringify(commands)).map(
    (/** @type {Result} */ result, /** @type {number} */ index) => ({ ...result, name: nameOf(index) }),
  );
  const tokens = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  const wrong = others.find(({ output }) => tokens(output) !== tokens(ours.output));
  if (wrong) stop(`${wrong.name} and landgrab give different answers for ${workload.file}.`);
  /** @param {"millis" | "bytes"} cost */
  const best = (cost) => others.reduce((best, other) => (other[cost] < best[cost] ? other : best));
  return { name: workload.name, floor, ours, fastest: best("millis"), leanest: best("bytes") };
}

/**
 * @param {string} game
 * @param {ReturnType<typeof race>[]} races
 * @param {{ each?: Target, mean?: Target }} targets
 * @returns {Row[]}
 */
function speedRows(game, races, targets) {
  const rows = races.map(({ name, floor, ours, fastest }) => ({
    measure: `Speed-up, ${game} ${name}`,
    ours: `${millis(ours.millis)} (floor ${millis(floor.millis)})`,
    other: `${fastest.name} ${millis(fastest.millis)}`,
    figure: fastest.millis / ours.millis,
    target: targets.each,
  }));
  const mean = rows.reduce((product, { figure }) => product * figure, 1) ** (1 / rows.length);
  return [...rows, { measure: `Speed-up, ${game}, geometric mean`, figure: mean, target: targets.mean }];
}

export function influence() {
  const races = influenceFiles().map((workload) => race(workload, [[program("textbook-influence")]]));
  return speedRows("Influence", races, {});
}

/**
 * @param {string[]} peers Commands. They are run without a shell, whose start would count against them.
 * @returns {Row[]}
 */
export function kilani(peers) {
  // The plain queue is faster than the public solvers that these targets are set against.
  const targets = { each: { atLeast: 4 }, mean: { atLeast: 6 } };
  const plainRows = kilaniRows([[program("plain-queue")]], {});
  return peers.length > 0 ? [...plainRows, ...kilaniRows(peers.map(wordsOf), targets)] : plainRows;
}

/**
 * @param {string[][]} rivals
 * @param {{ each?: Target, mean?: Target }} targets
 * @returns {Row[]}
 */
function kilaniRows(rivals, targets) {
  const races = KILANI_KINDS.map((kind) => race(kilaniBoard(kind), rivals));
  const memoryRows = races.map(({ name, floor, ours, leanest }) => ({
    measure: `Peak memory, Kilani ${name}`,
    ours: `${megabytes(ours.bytes)} (floor ${megabytes(floor.bytes)})`,
    other: `${leanest.name} ${megabytes(leanest.bytes)}`,
    figure: ours.bytes / leanest.bytes,
    target: { atMost: 1 },
  }));
  return [...speedRows("Kilani", races, targets), ...memoryRows];
}

/**
 * Splits at spaces, except inside quotes.
 * @param {string} command
 */
function wordsOf(command) {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, double, single]) => double ?? single ?? word);
}
