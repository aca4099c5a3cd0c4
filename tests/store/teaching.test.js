// The Search view's place, an example's note, and the animations, which only the picture knows of.

import assert from "node:assert/strict";
import test from "node:test";
import { animationOf, progressOf } from "../../www/board/animation.ts";
import { placePiece } from "../../www/board/pointing.ts";
import { chooseView } from "../../www/board/stages.ts";
import { edit } from "../../www/document/editing.ts";
import { EXAMPLES } from "../../www/document/examples.ts";
import { undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { openExample } from "../../www/document/new-boards.ts";
import { lessonOnShow } from "../../www/document/selectors.ts";
import { switchGame, viewOf } from "../../www/document/view.ts";
import { togglePlayback } from "../../www/features/kilani/playback.ts";
import { goToEnd, isByCell, momentOf, playbackOf, setStride, step } from "../../www/features/kilani/time.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { INFLUENCE, KILANI } from "./boards.js";
import { World } from "./world.js";

const QUEUES = EXAMPLES.kilani.find(({ view }) => view?.isByCell);
const visitsOf = (tab) => viewOf(tab.state).kilani.visits;

async function showingQueues() {
  const tab = await World.opened();
  await tab.do(openExample, "kilani", QUEUES);
  return tab;
}

test("cells and steps keep each other's place", async () => {
  const tab = await showingQueues();
  tab.send(step, 4);
  assert.deepEqual([visitsOf(tab), momentOf(tab.state)], [4, 1]);
  tab.send(chooseView, "territory");
  tab.send(step, 1);
  tab.send(chooseView, "search");
  assert.deepEqual([isByCell(tab.state), visitsOf(tab), momentOf(tab.state)], [true, 5, 2]);
  tab.send(setStride, "round");
  tab.send(step, 1);
  tab.send(setStride, "cell");
  assert.equal(visitsOf(tab), 6);
});

test("a search that an edit has shortened is stepped back from its new end", async () => {
  const tab = await showingQueues();
  tab.send(goToEnd);
  assert.equal(visitsOf(tab), 51);
  await tab.do(edit, { resize: { rows: 3, columns: 3 } });
  tab.send(step, -1);
  assert.equal(visitsOf(tab), 8);
});

test("Play by cell stops when every queue is empty", async () => {
  const tab = await showingQueues();
  await tab.do(togglePlayback);
  assert.deepEqual([visitsOf(tab), playbackOf(tab.state).isRunning], [51, false]);
});

test("a note and a cell's place outlast an edit, a reload and a link, and leave with their board", async () => {
  const tab = await showingQueues();
  const place = (tab) => [lessonOnShow(tab.state), isByCell(tab.state), visitsOf(tab)];
  tab.send(step, 4);
  await tab.do(edit, { speed: { player: 2, speed: 3 } });
  const other = await World.opened();
  await other.follow(linkOf(tab.state));
  await tab.reload();
  await tab.world.rest();
  for (const each of [tab, other]) assert.deepEqual(place(each), [QUEUES.view.lesson, true, 4]);
  await tab.do(paste, KILANI);
  assert.deepEqual(place(tab), [null, true, 0]);
  await tab.do(undo);
  assert.deepEqual(place(tab), [QUEUES.view.lesson, true, 4]);
});

test("a piece spreads after its numbers are in, for a quarter of a second or until Undo", async () => {
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  const cell = { row: 1, column: 1 };
  tab.send(placePiece, cell, 1);
  assert.notEqual(tab.text, INFLUENCE);
  assert.deepEqual([animationOf(tab.state).placed, progressOf(tab.state)], [cell, 0]);
  await tab.world.pass(130);
  assert.equal(progressOf(tab.state).toFixed(1), "0.5");
  tab.send(undo);
  assert.equal(progressOf(tab.state), undefined);
  tab.send(placePiece, cell, 1);
  await tab.world.pass(260);
  assert.equal(progressOf(tab.state), undefined);
});

test("only a stride forwards is revealed, and any other picture ends that", async () => {
  const tab = await World.opened();
  await tab.do(switchGame, "kilani");
  for (const interrupt of [(state) => step(state, -1), (state) => setStride(state, "turn")]) {
    tab.send(step, 1);
    assert.equal(progressOf(tab.state), 0);
    tab.send(interrupt);
    assert.equal(progressOf(tab.state), undefined);
  }
});
