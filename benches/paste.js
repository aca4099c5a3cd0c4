// Pasting into the page from the real clipboard.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openApp, partsOf, SETTLE_MILLIS } from "./app.js";
import { inChromium, openBlank } from "./browser.js";
import { millis, takingTurns } from "./table.js";
import { kilaniBoard } from "./workloads.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const PASTES = 5;

/**
 * Milliseconds from the key press until the frame in which `display` shows `expected` has been drawn.
 * @param {Locator} field
 * @param {string} text
 * @param {Locator} display
 * @param {string} expected
 */
async function timePaste(field, text, display, expected) {
  await field.selectText();
  await field.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await sleep(SETTLE_MILLIS);
  const watch = await display.evaluateHandle((/** @type {HTMLOutputElement} */ display, expected) => {
    const canvas = document.querySelector("canvas");
    const before = canvas?.toDataURL();
    let pressed = 0;
    addEventListener(
      "keydown",
      (event) => {
        pressed = event.timeStamp;
      },
      true,
    );
    const watch = async () => {
      do await new Promise(requestAnimationFrame);
      while (display.value !== expected);
      await new Promise(requestAnimationFrame);
      const elapsed = performance.now() - pressed;
      if (canvas && canvas.toDataURL() === before) throw new Error("the answer was shown without its picture");
      return elapsed;
    };
    return { elapsed: watch() };
  }, expected);
  await field.page().keyboard.press("ControlOrMeta+V");
  const tooLate = sleep(60_000, undefined, { ref: false }).then(() => assert.fail("the expected text never showed"));
  return Promise.race([watch.evaluate(({ elapsed }) => elapsed), tooLate]);
}

/**
 * @param {Page} page
 * @param {Workload} workload
 */
async function pasteIntoApp(page, { text, answer }) {
  await openApp(page);
  return timePaste(partsOf(page).input, text, partsOf(page).answer, answer);
}

/**
 * @param {Page} page
 * @param {Workload} workload
 */
async function pasteIntoTextarea(page, { text }) {
  await openBlank(page, "<textarea></textarea>");
  return timePaste(page.locator("textarea"), text, page.locator("textarea"), text);
}

/** @returns {Promise<Row[]>} */
export function paste() {
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const workload of [kilaniBoard("open"), kilaniBoard("walls")]) {
      const [ours, bare] = await takingTurns(
        PASTES,
        () => visit((page) => pasteIntoApp(page, workload)),
        () => visit((page) => pasteIntoTextarea(page, workload)),
      );
      const measure = `Paste to answer and picture, Kilani ${workload.name}`;
      const other = `bare textarea ${millis(bare)}`;
      rows.push({ measure, ours: millis(ours), other, figure: ours / bare, target: { atMost: 0.5 } });
    }
    return rows;
  });
}
