// Frames while a mouse scrubs, zooms, points and draws.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openBoard, partsOf, SETTLE_MILLIS } from "./app.js";
import { inChromium } from "./browser.js";
import { median, millis, percentile, takingTurns } from "./table.js";
import { influenceBoard, kilaniBoard } from "./workloads.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const GESTURES = 3;
const GESTURE_MILLIS = 1500;
/** A common mouse reports 125 times a second, so every frame has something new to show. */
const REPORT_MILLIS = 8;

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

/** @type {Gesture} A wavy stroke across the board. */
function draw(done, count) {
  return { ...scrub(done, count), across: 0.25 + 0.5 * done, down: 0.5 + 0.3 * Math.sin(done * 3 * Math.PI) };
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
  const before = await picture();
  const box = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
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

/**
 * The 95th percentile of the intervals between frames.
 * @param {Page} page
 * @param {Workload} workload
 * @param {Gesture} gesture
 */
async function slowFrame(page, workload, gesture) {
  const { slider, board } = partsOf(page);
  await openBoard(page, workload);
  // Halfway through, there is both taken and empty ground to draw.
  if (await slider.isVisible()) await slider.click();
  if (gesture === draw) await page.locator("label", { hasText: /^Wall$/ }).click();
  return percentile(await intervalsDuring(gesture === scrub ? slider : board, gesture), 0.95);
}

/** @returns {Promise<Row[]>} */
export function frames() {
  const walls = kilaniBoard("walls");
  const trials = [
    { name: "scrubbing Kilani 1000×1000", workload: walls, gesture: scrub },
    { name: "zooming Kilani 1000×1000", workload: walls, gesture: zoom },
    { name: "drawing on Kilani 1000×1000", workload: walls, gesture: draw },
    { name: "zooming Influence 1000×1000", workload: influenceBoard(1000, 8), gesture: zoom },
    { name: "pointing and clicking on 26×26", workload: influenceBoard(26, 8), gesture: pointAndClick },
  ];
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const { name, workload, gesture } of trials) {
      const [ours, idle] = await takingTurns(
        GESTURES,
        () => visit((page) => slowFrame(page, workload, gesture)),
        () => visit(async (page) => median(await frameIntervals(page, () => sleep(SETTLE_MILLIS)))),
      );
      const measure = `95th percentile frame, ${name}`;
      const other = `idle page ${millis(idle)}`;
      rows.push({ measure, ours: millis(ours), other, figure: ours / idle, target: { atMost: 1.2 } });
    }
    return rows;
  });
}
