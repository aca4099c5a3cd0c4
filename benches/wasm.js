// The npm package's `solve` in Chromium, against the same Rust code compiled natively.

import { stop } from "../scripts/lib/shell.js";
import { inChromium, openBlank } from "./browser.js";
import { measure } from "./native.js";
import { median, millis, takingTurns } from "./table.js";
import { influenceBoard, influenceFiles, KILANI_KINDS, kilaniBoard } from "./workloads.js";

/** @import { Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const TURNS = 9;
const RUNS_A_TURN = 9;

/**
 * @param {Page} page
 * @param {string} game
 * @param {Workload} workload
 * @returns {Promise<Row>}
 */
async function compare(page, game, { name, file, text, answer }) {
  const stopwatch = await page.evaluateHandle(
    async ({ entry, text }) => {
      /** @type {typeof import("../js/landgrab.js")} */
      const { default: init, solve } = await import(entry);
      await init();
      /** @param {() => void} job */
      const timer = (job) => () => {
        const start = performance.now();
        job();
        return performance.now() - start;
      };
      // The native side starts from the file's bytes too.
      const bytes = new TextEncoder().encode(text);
      return { answer: solve(bytes), bytes: timer(() => solve(bytes)), string: timer(() => solve(text)) };
    },
    { entry: "/js/landgrab.js", text },
  );
  if ((await stopwatch.evaluate(({ answer }) => answer)) !== answer) stop(`The wasm answer differs for ${file}.`);
  /** @param {"bytes" | "string"} job */
  const time = async (job) =>
    median(
      await stopwatch.evaluate((jobs, { job, length }) => Array.from({ length }, jobs[job]), {
        job,
        length: RUNS_A_TURN,
      }),
    );
  const [wasm, native] = await takingTurns(
    TURNS,
    () => time("bytes"),
    () => measure("whole", RUNS_A_TURN, file),
  );
  const ours = `${millis(wasm)} (string ${millis(await time("string"))})`;
  const other = `native ${millis(native)}`;
  return { measure: `Time in wasm, ${game} ${name}`, ours, other, figure: wasm / native };
}

export function wasm() {
  const games = {
    Influence: [...influenceFiles(), influenceBoard(1000, 8)],
    Kilani: KILANI_KINDS.map((kind) => kilaniBoard(kind)),
  };
  return inChromium(".", (visit) =>
    visit(async (page) => {
      await openBlank(page, "");
      const rows = [];
      for (const [game, workloads] of Object.entries(games)) {
        for (const workload of workloads) rows.push(await compare(page, game, workload));
      }
      return rows;
    }),
  );
}
