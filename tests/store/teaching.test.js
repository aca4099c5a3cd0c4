// The Search view's place, and the animations, which only the picture knows of.

import assert from "node:assert/strict";
import test from "node:test";
import { animationOf, progressOf } from "../../www/board/animation.ts";
import { placePiece } from "../../www/board/pointing.ts";
import { chooseView } from "../../www/board/stages.ts";
import { playbackOf, storyOf, togglePlayback, trackOf, travel } from "../../www/board/time.ts";
import { edit } from "../../www/document/editing.ts";
import { EXAMPLES } from "../../www/document/examples.ts";
import { undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { openExample } from "../../www/document/new-boards.ts";
import { switchGame } from "../../www/document/view.ts";
import { goToEnd, isByCell, momentOf, searchAt, setStride, visitsOf } from "../../www/features/kilani/time.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { INFLUENCE, KILANI } from "./boards.js";
import { World } from "./world.js";

const QUEUES = {
  view: { name: "search", stride: "step", isByCell: true },
  text: "6 9 2\n2 1\n.....#...\n.....#...\n..1..#...\n.........\n.......2.\n.........\n",
};

async function showingQueues() {
  const tab = await World.opened();
  await tab.do(openExample, "kilani", QUEUES);
  return tab;
}

test("cells and steps keep each other's place", async () => {
  const tab = await showingQueues();
  tab.send(travel, 4);
  assert.deepEqual([visitsOf(tab.state), momentOf(tab.state)], [4, 1]);
  tab.send(chooseView, "territory");
  tab.send(travel, 1);
  tab.send(chooseView, "search");
  assert.deepEqual([isByCell(tab.state), visitsOf(tab.state), momentOf(tab.state)], [true, 5, 2]);
  tab.send(setStride, "round");
  tab.send(travel, 1);
  tab.send(setStride, "cell");
  assert.equal(visitsOf(tab.state), 6);
});

test("a search that an edit has shortened is stepped back from its new end", async () => {
  const tab = await showingQueues();
  tab.send(goToEnd);
  assert.equal(visitsOf(tab.state), 51);
  await tab.do(edit, { resize: { rows: 3, columns: 3 } });
  tab.send(travel, -1);
  assert.equal(visitsOf(tab.state), 8);
});

test("by cell, an edit stays in its round, and the other views show that round too", async () => {
  const tab = await showingQueues();
  tab.send(travel, 30);
  const [round] = storyOf(tab.state)[0].match(/^Round \d+/);
  await tab.do(edit, { draw: { from: { row: 0, column: 0 }, to: { row: 5, column: 0 }, content: "wall" } });
  await tab.do(edit, { draw: { from: { row: 0, column: 1 }, to: { row: 5, column: 1 }, content: "wall" } });
  assert.ok(storyOf(tab.state)[0].startsWith(round));
  assert.equal(searchAt(tab.state, visitsOf(tab.state)).moment, momentOf(tab.state));
});

test("Play by cell takes about twenty seconds on 100×100", async () => {
  const tab = await showingQueues();
  await tab.do(paste, `100 100 1\n1\n1${".".repeat(99)}\n${`${".".repeat(100)}\n`.repeat(99)}`);
  tab.send(togglePlayback);
  let tenths = 0;
  for (; playbackOf(tab.state).isRunning; tenths++) await tab.world.pass(100);
  assert.deepEqual([visitsOf(tab.state), Math.round(tenths / 10)], [10_000, 20]);
});

test("Influence's Distances opens at its end, and its step goes into links and through edits", async () => {
  const tab = await World.opened();
  assert.equal(trackOf(tab.state), undefined);
  tab.send(chooseView, "distances");
  assert.deepEqual(storyOf(tab.state), ["Step 3 of 3."]);
  await tab.do(edit, { resize: { rows: 12, columns: 12 } });
  assert.ok(trackOf(tab.state).isAtEnd && trackOf(tab.state).length > 3);
  tab.send(travel, Number.NEGATIVE_INFINITY);
  tab.send(travel, 2);
  await tab.do(placePiece, { row: 0, column: 0 }, 1);
  const other = await World.opened();
  await other.follow(linkOf(tab.state));
  assert.deepEqual([trackOf(tab.state).place, trackOf(other.state).place], [2, 2]);
  await tab.do(togglePlayback);
  assert.deepEqual([trackOf(tab.state).isAtEnd, playbackOf(tab.state).isRunning], [true, false]);
});

test("Kilani's own example opens in mid-flood, and any other board at its start", async () => {
  const tab = await World.opened();
  await tab.do(switchGame, "kilani");
  assert.deepEqual(storyOf(tab.state), ["Round 3 of 9."]);
  await tab.do(paste, KILANI);
  assert.equal(momentOf(tab.state), 0);
  await tab.do(openExample, "kilani", EXAMPLES.kilani[0]);
  assert.deepEqual(storyOf(tab.state), ["Round 3 of 9."]);
  await tab.do(openExample, "kilani", EXAMPLES.kilani[1]);
  assert.equal(momentOf(tab.state), 0);
});

test("a link that counts the search's visits from its start opens at that cell", async () => {
  const tab = await showingQueues();
  const { game, sheet } = linkOf(tab.state);
  await tab.follow({ game, sheet: { ...sheet, isByCell: undefined, time: { round: 1, steps: 1 }, visits: 4 } });
  assert.deepEqual([isByCell(tab.state), visitsOf(tab.state)], [true, 4]);
});

test("a link to an example that had a note opens on its board, view and place", async () => {
  const first = await showingQueues();
  first.send(travel, 1);
  const { game, sheet } = linkOf(first.state);
  const tab = await World.opened();
  await tab.follow({ game, sheet: { ...sheet, lesson: "Press Next." } });
  assert.deepEqual([tab.text, isByCell(tab.state), visitsOf(tab.state)], [QUEUES.text, true, 1]);
});

test("Play by cell stops when every queue is empty", async () => {
  const tab = await showingQueues();
  await tab.do(togglePlayback);
  assert.deepEqual([visitsOf(tab.state), playbackOf(tab.state).isRunning], [51, false]);
});

test("a cell's place outlasts an edit, a reload and a link, and leaves with its board", async () => {
  const tab = await showingQueues();
  const place = (tab) => [isByCell(tab.state), visitsOf(tab.state)];
  tab.send(travel, 4);
  await tab.do(edit, { speed: { player: 2, speed: 3 } });
  const other = await World.opened();
  await other.follow(linkOf(tab.state));
  await tab.reload();
  await tab.world.rest();
  for (const each of [tab, other]) assert.deepEqual(place(each), [true, 4]);
  await tab.do(paste, KILANI);
  assert.deepEqual(place(tab), [true, 0]);
  await tab.do(undo);
  assert.deepEqual(place(tab), [true, 4]);
});

test("a piece spreads after its numbers are in, for a quarter of a second or until Undo", async () => {
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  const cell = { row: 1, column: 1 };
  tab.send(placePiece, cell, 1);
  await tab.world.pass(20);
  assert.notEqual(tab.text, INFLUENCE);
  assert.deepEqual([animationOf(tab.state).placed, progressOf(tab.state)], [cell, 0]);
  await tab.world.pass(130);
  assert.equal(progressOf(tab.state).toFixed(1), "0.5");
  tab.send(undo);
  assert.equal(progressOf(tab.state), undefined);
  tab.send(placePiece, cell, 1);
  await tab.world.pass(20);
  await tab.world.pass(260);
  assert.equal(progressOf(tab.state), undefined);
});

test("only a stride forwards is revealed, and any other picture ends that", async () => {
  const tab = await World.opened();
  await tab.do(switchGame, "kilani");
  for (const interrupt of [(state) => travel(state, -1), (state) => setStride(state, "turn")]) {
    tab.send(travel, 1);
    assert.equal(progressOf(tab.state), 0);
    tab.send(interrupt);
    assert.equal(progressOf(tab.state), undefined);
  }
});
