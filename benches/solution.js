// A second Test of a wrong program in the page, against `stress` on the same source. Both include compiling.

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
 * The code is unchanged, so it is compiled again and tested from the first rule on, as `stress` does.
 * @param {Page} page
 */
function timeTest(page) {
  return page.getByRole("button", { name: "Test", exact: true }).evaluate(async (/** @type {HTMLElement} */ button) => {
    const begun = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (button.textContent !== "Test");
    if (!document.querySelector(".verdict")?.textContent?.startsWith("Wrong answer")) throw new Error("not caught");
    return performance.now() - begun;
  });
}

/** @returns {Promise<Row[]>} */
export function secondTest() {
  addToolchains("dist");
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const { language, game, name } of WRONG_PROGRAMS) {
      const file = path.join(root, "tests/judge/programs/sources", name);
      const [ours, other] = await visit(async (page) => {
        await page.goto("./");
        for (const name of [game, "Test my solution", language]) {
          await page.getByRole("radio", { name, exact: true }).click();
        }
        await page.getByRole("textbox", { name: "My solution" }).fill(readFileSync(file, "utf8"));
        await timeTest(page);
        return takingTurns(
          RUNS,
          () => timeTest(page),
          () => timeStress(game, file),
        );
      });
      const measure = `Second Test of a wrong program, ${language}`;
      rows.push({
        measure,
        ours: millis(ours),
        other: `stress ${millis(other)}`,
        figure: ours / other,
        target: { atMost: 2 },
      });
    }
    return rows;
  });
}
