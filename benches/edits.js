// What follows a click on the board: how soon each part of the page shows it, and the memory that it leaves in use.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "../scripts/lib/shell.js";
import { openBoard, partsOf, SETTLE_MILLIS, takeTool } from "./app.js";
import { inChromium } from "./browser.js";
import { RELEASED, releasedSite } from "./released.js";
import { median, megabytes, millis, takingTurns } from "./table.js";
import { influenceBoard, influenceFiles, kilaniBoard, lonePieceBoard, solved } from "./workloads.js";

/** @import { Page } from "@playwright/test" */
/** @import { Row } from "./table.js" */
/** @import { Workload } from "./workloads.js" */

const VISITS = 3;
const CLICKS = 12;
/** Longer than the pause that makes two clicks a double click. */
const PAUSE_MILLIS = 600;

/**
 * Milliseconds from a click until the frame has been drawn in which the table, the answer or the picture differs. Also
 * the frames that were begun in that time.
 * @param {Page} page
 * @param {{ x: number, y: number }} spot
 * @param {("table" | "answer" | "board")[]} names
 */
async function timeClick(page, spot, names) {
  await page.mouse.move(spot.x, spot.y);
  await sleep(PAUSE_MILLIS);
  const watches = names.map((name) =>
    partsOf(page)[name].evaluateHandle((/** @type {HTMLElement} */ part, spot) => {
      const { left, top } = part.getBoundingClientRect();
      const look = () =>
        part instanceof HTMLCanvasElement
          ? `${part.getContext("2d")?.getImageData(spot.x - left - 4, spot.y - top - 4, 8, 8).data}`
          : part.textContent;
      const before = look();
      const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const watch = async () => {
        /** @type {Event} */
        const click = await new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
        for (let frames = 1; performance.now() - click.timeStamp < 60_000; frames++) {
          await afterFrame();
          if (look() !== before) return { millis: performance.now() - click.timeStamp, frames };
        }
        throw new Error("the click changed nothing");
      };
      return { seen: watch() };
    }, spot),
  );
  const handles = await Promise.all(watches);
  await page.mouse.down();
  await page.mouse.up();
  return Promise.all(handles.map((handle) => handle.evaluate(({ seen }) => seen)));
}

/**
 * Spots spread round the middle of the board, on cells whose caption fits `wanted`.
 * @param {Page} page
 * @param {RegExp} wanted
 */
async function spotsOn(page, wanted, count = CLICKS) {
  const box = await partsOf(page).board.boundingBox();
  assert(box, "the board is hidden");
  const spots = [];
  for (let turn = 1; spots.length < count; turn++) {
    assert(turn < 10 * count, `too few cells fit ${wanted}`);
    const [radius, angle] = [box.height * 0.05 * Math.sqrt(turn), turn * 2.4];
    const spot = {
      x: box.x + box.width / 2 + radius * Math.cos(angle),
      y: box.y + box.height / 2 + radius * Math.sin(angle),
    };
    await page.mouse.move(spot.x, spot.y);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (wanted.test(await page.locator("#caption").innerText())) spots.push(spot);
  }
  return spots;
}

/**
 * The median time until the table shows a placed piece. Each is taken back, so that every click is on the same board.
 * @param {Workload} workload
 */
const placing = (workload) => async (/** @type {Page} */ page) => {
  await openBoard(page, workload);
  const times = [];
  for (const spot of await spotsOn(page, /Playing here/, 5)) {
    const [table] = await timeClick(page, spot, ["table"]);
    times.push(table?.millis ?? Number.NaN);
    await page.getByRole("button", { name: "Undo" }).click();
  }
  return median(times);
};

/** @returns {Promise<Row[]>} */
export function clicks() {
  const [one, hundred] = [influenceBoard(26, 8), influenceFiles()[0]];
  assert(hundred);
  const walls = solved("walls", lonePieceBoard(0.1, ""));
  const trials = /** @type {const} */ ([
    ["Click to scores, 100 boards of 26×26", hundred, 1.5],
    ["Click to regions and scores, 128×128 with walls", walls, 2],
  ]);
  return inChromium("dist", async (visit) => {
    const rows = [];
    for (const [measure, workload, atMost] of trials) {
      const [ours, least] = await takingTurns(
        VISITS,
        () => visit(placing(workload)),
        () => visit(placing(one)),
      );
      const other = `one board of 26×26 ${millis(least)}`;
      rows.push({ measure, ours: millis(ours), other, figure: ours / least, target: { atMost } });
    }
    return rows;
  });
}

/**
 * The resident size of the largest renderer, which is the page's with its workers.
 * @param {Page} page
 */
async function residentBytes(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return 1024 * Math.max(...renderers.map(({ id }) => Number(ask("ps", ["-o", "rss=", "-p", `${id}`]))));
}

/**
 * @param {Page} page
 * @param {"Wall" | "Castle"} tool
 * @param {("answer" | "board")[]} watched
 */
async function draw(page, tool, watched) {
  await openBoard(page, kilaniBoard("walls", 4096));
  const spots = await spotsOn(page, /round/);
  await takeTool(page, tool);
  // The second player is shut in, so each new castle changes the answer.
  if (tool === "Castle") await page.getByLabel("Whose castle").selectOption({ index: 1 });
  const [frames, strokes, results] = /** @type {[number[], number[], number[]]} */ ([[], [], []]);
  for (const spot of spots) {
    const [result, stroke] = await timeClick(page, spot, watched);
    frames.push(stroke?.frames ?? Number.NaN);
    strokes.push(stroke?.millis ?? Number.NaN);
    results.push(result?.millis ?? Number.NaN);
  }
  await sleep(SETTLE_MILLIS);
  return { frames: median(frames), stroke: median(strokes), result: median(results), bytes: await residentBytes(page) };
}

/**
 * @param {"Wall" | "Castle"} tool
 * @returns {Promise<Row[]>}
 */
async function drawingRows(tool) {
  const released = await inChromium(releasedSite(), (visit) => visit((page) => draw(page, tool, ["answer"])));
  const ours = await inChromium("dist", (visit) => visit((page) => draw(page, tool, ["answer", "board"])));
  const thing = tool.toLowerCase();
  return [
    {
      measure: `Frames until a ${thing} shows, Kilani 4096×4096`,
      ours: millis(ours.stroke),
      figure: ours.frames,
      unit: "",
      target: { atMost: 1 },
    },
    {
      measure: `Speed-up, the result of a ${thing}, Kilani 4096×4096`,
      ours: millis(ours.result),
      other: `${RELEASED} ${millis(released.result)}`,
      figure: released.result / ours.result,
      target: { atLeast: 3 },
    },
    {
      measure: `Memory after ${CLICKS} ${thing}s, Kilani 4096×4096`,
      ours: megabytes(ours.bytes),
      other: `${RELEASED} ${megabytes(released.bytes)}`,
      figure: ours.bytes / released.bytes,
      target: { atMost: 0.5 },
    },
  ];
}

/** A wall changes few cells' fate, and a castle that of a million, so the page takes a different way with each. */
export async function largestBoard() {
  return [...(await drawingRows("Wall")), ...(await drawingRows("Castle"))];
}
