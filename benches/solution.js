// A second Test of a wrong program in the page, against `stress` on the same source. Both include compiling.
// And the replay that follows a verdict, against compiling and running the program once more.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { root } from "../scripts/lib/shell.js";
import { addToolchains } from "../scripts/lib/toolchains.js";
import { inChromium } from "./browser.js";
import { program } from "./native.js";
import { millis, takingTurns } from "./table.js";

/** @import { Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */

const RUNS = 5;
const WRONG_PROGRAMS = [
  { language: "Python", game: "Kilani", name: "kilani.all-at-once.py" },
  { language: "C++", game: "Influence", name: "influence.six-neighbours.cpp" },
];

/**
 * @param {string} game
 * @param {string} file
 */
function timeStress(game, file) {
  const cwd = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
  const begun = performance.now();
  const { status } = spawnSync(program("landgrab"), ["stress", game.toLowerCase(), "--", file], { cwd });
  const taken = performance.now() - begun;
  rmSync(cwd, { recursive: true });
  assert.equal(status, 1, `stress found no failure in ${file}. Are python3 and g++ installed?`);
  return taken;
}

/**
 * Presses a button, and gives the times at which its status and then the replay's finding appear.
 * The code is unchanged, so Test compiles it again and starts from the first rule, as `stress` does.
 * @param {Page} page
 * @param {"Test" | "Run"} name
 */
function timePress(page, name) {
  const status = name === "Test" ? "Verdict" : "Result of the run";
  return page.getByRole("button", { name, exact: true }).evaluate(async (/** @type {HTMLElement} */ button, status) => {
    const textOf = (/** @type {string} */ label) => document.querySelector(`[aria-label="${label}"]`)?.textContent;
    const begun = performance.now();
    const appearance = async (/** @type {string} */ label) => {
      do await new Promise(requestAnimationFrame);
      while (!textOf(label));
      return performance.now() - begun;
    };
    button.click();
    const ended = await appearance(status);
    if (!textOf(status)?.startsWith("Wrong")) throw new Error("not caught");
    const replayed = await appearance("Finding");
    if (textOf("Finding")?.includes("cannot be replayed")) throw new Error("not replayed");
    return { ended, replay: replayed - ended };
  }, status);
}

/** @returns {Promise<Row[]>} */
export function secondTest() {
  addToolchains("dist");
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const { language, game, name } of WRONG_PROGRAMS) {
      const file = path.join(root, "tests/judge/programs/sources", name);
      const [ours, other, replay, again] = await visit(async (page) => {
        await page.goto("./");
        for (const name of [game, "Test my solution", language]) {
          await page.getByRole("radio", { name, exact: true }).click();
        }
        await page.getByRole("textbox", { name: "My solution" }).fill(readFileSync(file, "utf8"));
        await timePress(page, "Test");
        const test = () => timePress(page, "Test");
        const tests = await takingTurns(
          RUNS,
          async () => (await test()).ended,
          () => timeStress(game, file),
        );
        const replays = await takingTurns(
          RUNS,
          async () => (await test()).replay,
          async () => (await timePress(page, "Run")).ended,
        );
        return /** @type {const} */ ([...tests, ...replays]);
      });
      rows.push(
        {
          measure: `Second Test of a wrong program, ${language}`,
          ours: millis(ours),
          other: `stress ${millis(other)}`,
          figure: ours / other,
          target: { atMost: 2 },
        },
        {
          measure: `From the verdict to the replay, ${language}`,
          ours: millis(replay),
          other: `one more compile and run ${millis(again)}`,
          figure: replay / again,
          target: { atMost: 1 },
        },
      );
    }
    return rows;
  });
}
