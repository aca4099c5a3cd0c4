// From a click to the next paint, on a slowed processor, against a bare page that only redraws hexagons.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openBoard, partsOf, SETTLE_MILLIS } from "./app.js";
import { inChromium, openBlank } from "./browser.js";
import { median, millis, takingTurns } from "./table.js";
import { influenceBoard, influenceFiles, kilaniBoard } from "./workloads.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */

const ROUNDS = 3;
const CLICKS = 12;
const SPOTS = 18;
const SLOWDOWN = 4;
/** Event Timing reports nothing shorter, so a click that it leaves out counts as this. */
const SHORTEST_MILLIS = 16;

/**
 * Makes a canvas of this size that fills 26×26 hexagons anew at each click.
 * @param {{ width: number, height: number }} size
 */
function drawHexagonsOnClick({ width, height }) {
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height }));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pitch = Math.min(width / 39, height / 23);
  let clicks = 0;
  canvas.addEventListener("click", () => {
    clicks++;
    context.clearRect(0, 0, width, height);
    for (let cell = 0; cell < 26 * 26; cell++) {
      const row = Math.floor(cell / 26);
      const x = ((cell % 26) + row / 2 + 0.5) * pitch;
      const y = (row * 0.866 + 0.6) * pitch;
      context.fillStyle = `hsl(${((row + clicks) % 4) * 90} 70% 80%)`;
      context.beginPath();
      for (let corner = 0; corner < 6; corner++) {
        const angle = (corner * Math.PI) / 3;
        context.lineTo(x + Math.sin(angle) * pitch * 0.56, y + Math.cos(angle) * pitch * 0.56);
      }
      context.fill();
    }
  });
}

/**
 * The median time of clicks along the middle of `target`. One that leaves the canvas as it was met a piece, and is
 * not counted.
 * @param {Locator} target
 */
async function clickMillis(target) {
  const page = target.page();
  const box = await target.boundingBox();
  assert(box, "the click's target is hidden");
  const picture = () => page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());
  const durations = await page.evaluateHandle((durationThreshold) => {
    const durations = /** @type {number[]} */ ([]);
    new PerformanceObserver((list) => {
      const ofClicks = list.getEntries().filter(({ name }) => ["pointerdown", "pointerup", "click"].includes(name));
      durations.push(...ofClicks.map(({ duration }) => duration));
    }).observe(/** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold }));
    return durations;
  }, SHORTEST_MILLIS);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const samples = [];
  for (let spot = 0; samples.length < CLICKS; spot++) {
    assert(spot < SPOTS, "too few clicks changed the picture");
    await page.mouse.move(box.x + box.width * (0.25 + (0.5 * spot) / SPOTS), box.y + box.height * 0.52);
    await sleep(SETTLE_MILLIS);
    const before = await picture();
    await sleep(SETTLE_MILLIS);
    await page.mouse.down();
    await page.mouse.up();
    await sleep(3 * SETTLE_MILLIS);
    const taken = Math.max(SHORTEST_MILLIS, ...(await durations.evaluate((all) => all.splice(0))));
    if ((await picture()) !== before) samples.push(taken);
  }
  return median(samples);
}

/** @returns {Promise<Row[]>} */
export function clicks() {
  const board = (/** @type {Page} */ page) => partsOf(page).board;
  const next = (/** @type {Page} */ page) => page.getByRole("button", { name: "Next", exact: true });
  const trials = [
    { name: "placing a piece on 26×26", workload: influenceBoard(26, 8), target: board, atMost: 1.5 },
    { name: "the same in a file of 100 boards", workload: influenceFiles()[0], target: board, atMost: 2 },
    { name: "Next on Kilani 1000×1000", workload: kilaniBoard("walls"), target: next, atMost: 1.5 },
  ];
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const { name, workload, target, atMost } of trials) {
      assert(workload);
      let size = { width: 0, height: 0 };
      const [ours, bare] = await takingTurns(
        ROUNDS,
        () =>
          visit(async (page) => {
            await openBoard(page, workload);
            size = (await board(page).boundingBox()) ?? size;
            return clickMillis(target(page));
          }),
        () =>
          visit(async (page) => {
            await openBlank(page, "<body>");
            await page.evaluate(drawHexagonsOnClick, size);
            return clickMillis(page.locator("canvas"));
          }),
      );
      const measure = `Click to next paint, ${name}`;
      rows.push({
        measure,
        ours: millis(ours),
        other: `bare page ${millis(bare)}`,
        figure: ours / bare,
        target: { atMost },
      });
    }
    return rows;
  });
}
