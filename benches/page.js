// The page in Chromium, driven by the real clipboard, keyboard and mouse.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { inChromium, openBlank } from "./browser.js";
import { median, millis, percentile, takingTurns } from "./table.js";
import { influenceBoard, kilaniBoard } from "./workloads.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const PASTES = 5;
const GESTURES = 3;
const GESTURE_MILLIS = 1500;
/** A common mouse reports 125 times a second, so every frame has something new to show. */
const REPORT_MILLIS = 8;
/** Time for whatever the last action began, such as saving, to end. */
const SETTLE_MILLIS = 400;

/** @param {Page} page */
const partsOf = (page) => ({
  input: page.getByRole("textbox", { name: "Board input" }),
  answer: page.getByRole("status", { name: "Answer" }),
  board: page.getByLabel("Board", { exact: true }),
  slider: page.getByRole("slider", { name: "Timeline" }),
});

/** @param {Page} page */
async function openApp(page) {
  await page.goto("./");
  await partsOf(page).answer.filter({ hasText: /\d/ }).waitFor();
}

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

/**
 * The intervals between frames while `act` runs.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function frameIntervals(page, act) {
  await sleep(SETTLE_MILLIS);
  const log = await page.evaluateHandle(async () => {
    const log = { intervals: /** @type {number[]} */ ([]), latest: await new Promise(requestAnimationFrame), frame: 0 };
    const tick = (/** @type {number} */ time) => {
      log.intervals.push(time - log.latest);
      Object.assign(log, { latest: time, frame: requestAnimationFrame(tick) });
    };
    log.frame = requestAnimationFrame(tick);
    return log;
  });
  await act();
  return log.evaluate(({ intervals, frame }) => {
    cancelAnimationFrame(frame);
    return intervals;
  });
}

/**
 * What the mouse reports at a fraction of the way through a gesture, at fractions of its target's width and height.
 * @typedef {{ type: "mouseMoved" | "mousePressed" | "mouseReleased" | "mouseWheel", across: number, down: number,
 *   button?: "left", deltaX?: number, deltaY?: number }} Report
 * @typedef {(done: number, count: number) => Report} Gesture
 */

/** @type {Gesture} There and back, with the button down. */
function scrub(done, count) {
  const type = count === 0 ? "mousePressed" : done === 1 ? "mouseReleased" : "mouseMoved";
  return { type, button: "left", across: 0.02 + 0.96 * Math.sin(done * 0.8 * Math.PI), down: 0.5 };
}

/** @type {Gesture} In from the whole board to single cells, and most of the way out. */
function zoom(done) {
  return { type: "mouseWheel", across: 0.45, down: 0.55, deltaX: 0, deltaY: done < 0.55 ? -20 : 20 };
}

/** @type {Gesture} Round a loop, with a click five times a second. */
function pointAndClick(done, count) {
  const type = /** @type {const} */ (["mousePressed", "mouseReleased"])[(count + 12) % 25] ?? "mouseMoved";
  // The mouse holds still during a click.
  const angle = 2 * Math.PI * (type === "mouseReleased" ? done - done / count : done);
  const spot = { across: 0.5 + 0.15 * Math.cos(angle), down: 0.5 + 0.2 * Math.sin(angle) };
  return type === "mouseMoved" ? { type, ...spot } : { type, button: "left", ...spot };
}

/**
 * Like a real mouse, and unlike Playwright's, this does not wait for the page between reports.
 * @param {Locator} target
 * @param {Gesture} gesture
 */
async function intervalsDuring(target, gesture) {
  const page = target.page();
  const picture = () => partsOf(page).board.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  const [before, box, session] = await Promise.all([
    picture(),
    target.boundingBox(),
    page.context().newCDPSession(page),
  ]);
  assert(box, "the gesture's target is hidden");
  const last = Math.floor(GESTURE_MILLIS / REPORT_MILLIS);
  const intervals = await frameIntervals(page, () => {
    const reports = Array.from({ length: last + 1 }, async (_, count) => {
      await sleep(count * REPORT_MILLIS);
      const { across, down, ...report } = gesture(count / last, count);
      const spot = { x: box.x + across * box.width, y: box.y + down * box.height };
      await session.send("Input.dispatchMouseEvent", { ...report, ...spot, clickCount: 1 });
    });
    return Promise.all(reports);
  });
  assert((await picture()) !== before, "the gesture did not change the picture");
  return intervals;
}

/** @returns {Promise<Row[]>} */
export function frames() {
  const walls = kilaniBoard("walls");
  const trials = /** @type {const} */ ([
    ["scrubbing Kilani 1000×1000", walls, "slider", scrub],
    ["zooming Kilani 1000×1000", walls, "board", zoom],
    ["zooming Influence 1000×1000", influenceBoard(1000, 8), "board", zoom],
    ["pointing and clicking on 26×26", influenceBoard(26, 8), "board", pointAndClick],
  ]);
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const [name, workload, part, gesture] of trials) {
      /** @param {Page} page */
      const slowFrame = async (page) => {
        await pasteIntoApp(page, workload);
        // Halfway through, there is both taken and empty ground to draw.
        if (await partsOf(page).slider.isVisible()) await partsOf(page).slider.click();
        return percentile(await intervalsDuring(partsOf(page)[part], gesture), 0.95);
      };
      const [ours, idle] = await takingTurns(
        GESTURES,
        () => visit(slowFrame),
        () => visit(async (page) => median(await frameIntervals(page, () => sleep(SETTLE_MILLIS)))),
      );
      const measure = `95th percentile frame, ${name}`;
      const other = `idle page ${millis(idle)}`;
      rows.push({ measure, ours: millis(ours), other, figure: ours / idle, target: { atMost: 1.2 } });
    }
    return rows;
  });
}

/** @returns {Promise<Row[]>} */
export function firstLoad() {
  return inChromium("dist", (visit) =>
    visit(async (page) => {
      const bodies = /** @type {Promise<Buffer>[]} */ ([]);
      page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
      await openApp(page);
      await page.waitForLoadState("networkidle");
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      const [measure, ours] = ["First load, gzipped", `${bytes.toLocaleString("en")} bytes in ${bodies.length} files`];
      return [{ measure, ours, figure: bytes / 1000, unit: " KB", target: { atMost: 250 } }];
    }),
  );
}
