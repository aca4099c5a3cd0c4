// The library inside one native process: how its cost grows, and how well it searches.

import { measure, output } from "./native.js";
import { megabytes, millis } from "./table.js";
import { influenceBoard, KILANI_KINDS, kilaniBoard } from "./workloads.js";

/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const RUNS = 41;
/** Fewer, as plain alpha-beta takes over a second. */
const SEARCHES = 7;
const SMALL_SIDE = 316;
/** A board of this side has ten times the cells. */
const LARGE_SIDE = 1000;

/** @returns {Row[]} */
export function growth() {
  /** @type {Record<string, (side: number) => Workload>} */
  const families = {
    "Influence 8 pieces": (side) => influenceBoard(side, 8),
    "Influence 1% pieces": (side) => influenceBoard(side, Math.round(side ** 2 / 100)),
  };
  for (const kind of KILANI_KINDS) families[`Kilani ${kind.replace("-", " ")}`] = (side) => kilaniBoard(kind, side);

  const pairs = Object.entries(families).map(([name, make]) => ({
    name,
    files: [make(SMALL_SIDE).file, make(LARGE_SIDE).file],
  }));
  /**
   * @param {string} cost
   * @param {(files: string[]) => number[]} costsOf
   * @param {(cost: number) => string} show
   * @param {import("./table.js").Target} [target]
   */
  const rows = (cost, costsOf, show, target) =>
    pairs.map(({ name, files }) => {
      const [small = Number.NaN, large = Number.NaN] = costsOf(files);
      const other = `${SMALL_SIDE}×${SMALL_SIDE} ${show(small)}`;
      return { measure: `${cost} for 10× the cells, ${name}`, ours: show(large), other, figure: large / small, target };
    });
  return [
    ...rows("Time", (files) => measure("streamed", RUNS, ...files), millis),
    ...rows("Heap", (files) => files.map((file) => Number(output("peak-heap", file))), megabytes, { atMost: 11 }),
  ];
}

/** @returns {Row[]} */
export function search() {
  const [ours, plain] = measure("search", SEARCHES);
  const { won, drawn, lost, share } = measure("match");
  return [
    {
      measure: "Speed-up, search of two pieces each on 9×9",
      ours: millis(ours),
      other: `plain alpha-beta ${millis(plain)}`,
      figure: plain / ours,
      target: { atLeast: 20 },
    },
    {
      measure: `Points of the level Strong in ${won + drawn + lost} games`,
      ours: `won ${won}, drew ${drawn}, lost ${lost}`,
      other: "greedy player",
      figure: 100 * share,
      unit: "%",
      target: { atLeast: 85 },
    },
  ];
}
