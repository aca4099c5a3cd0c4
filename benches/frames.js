// Frames while a mouse scrubs, zooms, points and draws.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openBoard, partsOf, SETTLE_MILLIS, takeTool } from "./app.js";
import { inChromium } from "./browser.js";
import { pasteIntoTextarea } from "./page.js";
import { median, millis, percentile, takingTurns } from "./table.js";
import { influenceBoard, kilaniBoard } from "./workloads.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Visit } from "./browser.js" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const GESTURES = 3;
const GESTURE_MILLIS = 1500;
/** A common mouse reports 125 times a second, so every frame has something new to show. */
const REPORT_MILLIS = 8;
/** How long a school laptop takes to paste a 1000×1000 board into a bare textarea. */
const SLOW_PASTE_MILLIS = 1500;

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

/** @typedef {[name: string, workload: Workload, gesture: Gesture]} Trial */

/** @returns {Trial[]} */
function contestTrials() {
  const walls = kilaniBoard("walls");
  return [
    ["scrubbing Kilani 1000×1000", walls, scrub],
    ["zooming Kilani 1000×1000", walls, zoom],
    ["zooming Influence 1000×1000", influenceBoard(1000, 8), zoom],
    ["pointing and clicking on 26×26", influenceBoard(26, 8), pointAndClick],
  ];
}

/**
 * @param {Page} page
 * @param {number} rate
 */
async function throttle(page, rate) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/**
 * @param {Visit} visit
 * @param {Trial[]} trials
 * @param {{ slowdown: number, atMost: number }} device
 * @returns {Promise<Row[]>}
 */
async function frameRows(visit, trials, { slowdown, atMost }) {
  const rows = [];
  for (const [name, workload, gesture] of trials) {
    /** @param {Page} page */
    const slowFrame = async (page) => {
      const { slider, board } = partsOf(page);
      await openBoard(page, workload);
      // Halfway through, there is both taken and empty ground to draw.
      if (await slider.isVisible()) await slider.click();
      if (gesture === draw) await takeTool(page, "Wall");
      await throttle(page, slowdown);
      return percentile(await intervalsDuring(gesture === scrub ? slider : board, gesture), 0.95);
    };
    const [ours, idle] = await takingTurns(
      GESTURES,
      () => visit(slowFrame),
      () => visit(async (page) => median(await frameIntervals(page, () => sleep(SETTLE_MILLIS)))),
    );
    const device = slowdown > 1 ? `, ${slowdown.toFixed(1)} times slower` : "";
    const [measure, other] = [`95th percentile frame, ${name}${device}`, `idle page ${millis(idle)}`];
    rows.push({ measure, ours: millis(ours), other, figure: ours / idle, target: { atMost } });
  }
  return rows;
}

export function frames() {
  const largest = kilaniBoard("walls", 4096);
  /** @type {Trial[]} */
  const trials = [
    ...contestTrials(),
    ["drawing on Kilani 1000×1000", kilaniBoard("walls"), draw],
    ["scrubbing Kilani 4096×4096", largest, scrub],
    ["zooming Kilani 4096×4096", largest, zoom],
  ];
  return inChromium("dist", (visit) => frameRows(visit, trials, { slowdown: 1, atMost: 1.2 }));
}

export function slowDevice() {
  const walls = kilaniBoard("walls");
  return inChromium("dist", async (visit) => {
    // Throttling does not slow everything alike, so the first guess is corrected by trying it.
    let slowdown = 1;
    for (let round = 0; round < 3; round++) {
      const taken = await visit((page) => pasteIntoTextarea(page, walls, () => throttle(page, slowdown)));
      slowdown = Math.max(1, (slowdown * SLOW_PASTE_MILLIS) / taken);
    }
    return frameRows(visit, contestTrials(), { slowdown, atMost: 2.2 });
  });
}
