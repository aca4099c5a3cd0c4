// Boards that take longer than a frame to solve: what is shown meanwhile, and what Undo keeps of them.

import assert from "node:assert/strict";
import test from "node:test";
import { placePiece } from "../../www/board/pointing.ts";
import { docOf } from "../../www/document/doc.ts";
import { beginDrag, dragAlong, edit, finishDrag, sketchedEdits } from "../../www/document/editing.ts";
import { historyOf, redo, undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { showInput } from "../../www/document/navigation.ts";
import { influenceSummary, pictureLacks } from "../../www/document/selectors.ts";
import { waitOf } from "../../www/document/study.ts";
import { type } from "../../www/document/typing.ts";
import { switchGame } from "../../www/document/view.ts";
import { playMove } from "../../www/features/play/match.ts";
import { QUICK_SETUP, startMatch } from "../../www/features/play/new-match.ts";
import { caveatOf } from "../../www/features/sharing/exporting.ts";
import { INFLUENCE, KILANI, wallAt } from "./boards.js";
import { large, solve, World } from "./world.js";

const rows = (side, first) => `${first}${`${".".repeat(side)}\n`.repeat(side).slice(1)}`;
const openKilani = (side) => `${side} ${side} 1\n1\n${rows(side, "1")}`;
const SQUARES = large(`1\n2\n60 square\n${rows(60, "!")}`);

async function showing(text) {
  const tab = await World.opened();
  await tab.do(paste, text);
  return tab;
}

test("a drag is solved as it goes on a small board, and once it ends on a large one", async () => {
  for (const [side, meanwhile] of [
    [30, 30 * 30 - 3],
    [500, 500 * 500],
  ]) {
    const tab = await showing(openKilani(side));
    tab.send(beginDrag, { draws: "wall" });
    await tab.do(dragAlong, { row: 5, column: 5 }, { row: 5, column: 7 });
    assert.deepEqual([tab.answer, sketchedEdits(tab.state).length], [`${meanwhile}\n`, 1]);
    await tab.do(finishDrag);
    assert.deepEqual([tab.answer, sketchedEdits(tab.state)], [`${side * side - 3}\n`, []]);
  }
});

test("an edit is sketched until the picture has it, unless it is undone or another board is on show", async () => {
  const tab = await showing(SQUARES.replace("60 square", "60").replace("!", "@"));
  const first = wallAt(1, 1);
  const second = wallAt(2, 2);
  tab.send(edit, first);
  assert.deepEqual(sketchedEdits(tab.state), [first]);
  await tab.world.pass(20);
  await tab.world.finish("edit");
  tab.send(edit, second);
  assert.deepEqual(sketchedEdits(tab.state), [first, second]);
  tab.send(switchGame, "kilani");
  assert.deepEqual(sketchedEdits(tab.state), []);
  tab.send(switchGame, "influence");
  tab.send(undo);
  assert.deepEqual(sketchedEdits(tab.state), [first]);
  tab.send(undo);
  assert.deepEqual(sketchedEdits(tab.state), []);
  await tab.do(redo);
  assert.deepEqual([sketchedEdits(tab.state), tab.answer], [[], solve(tab.text)]);
});

test("regions and scores come before the best moves, and all that lacks those says so", async () => {
  const tab = await showing(SQUARES);
  const before = tab.answer;
  const standings = () => influenceSummary(tab.state).standings;
  tab.send(placePiece, { row: 59, column: 59 }, 2);
  await tab.world.pass(20);
  await tab.world.finish("edit");
  await tab.world.finish("study");
  assert.deepEqual(
    standings().map(({ score, best }) => [score, best]),
    [1, 2].map(() => [(59 * 60) / 2, undefined]),
  );
  assert.deepEqual(
    [pictureLacks(tab.state).change, pictureLacks(tab.state).bestMoves, tab.answer],
    [false, true, before],
  );
  assert.match(caveatOf(tab.state, "picture"), /lacks the best moves/);

  await tab.world.end(
    tab.world.waits.findIndex(({ kind }) => kind === "study"),
    true,
  );
  await tab.do(tab.failures[0].retry);
  assert.deepEqual([pictureLacks(tab.state).bestMoves, tab.answer], [false, solve(tab.text)]);
  assert.equal(
    `DATA SET #1\n${standings()
      .map(({ best }) => `${best}\n`)
      .join("")}`,
    tab.answer,
  );
});

test("Undo and Redo give back every text of a long run of edits, and keep few of them whole", async () => {
  const tab = await showing(openKilani(40));
  const texts = [tab.text];
  for (let index = 1; index <= 60; index++) {
    if (index === 25) await tab.do(type, tab.text.replace("\n1\n", "\n2\n"), 0);
    else if (index === 40) await tab.do(type, `${tab.text}refused`, 1e6);
    else await tab.do(edit, wallAt(index % 40, 1 + (index % 37)));
    texts.push(tab.text);
  }
  const kept = historyOf(tab.state).past.flatMap(({ doc: { kilani } }) => kilani?.board ?? []);
  assert(new Set(kept.map(({ text, derivation }) => text || derivation.base)).size < 10);
  for (const [move, order] of [
    [undo, texts.toReversed()],
    [redo, texts],
  ]) {
    for (const text of order.slice(1)) {
      await tab.do(move);
      assert.equal(tab.text, text);
    }
  }
  await tab.do(paste, KILANI);
  await tab.do(undo);
  assert.deepEqual([tab.text, tab.answer], [texts.at(-1), solve(texts.at(-1))]);
});

test("Play shows no values of moves, so it never waits for them", async () => {
  const tab = await World.opened();
  tab.send(startMatch, { setup: QUICK_SETUP, seats: ["person", "person"], seed: 0, board: SQUARES });
  for (const place of [10, 20]) {
    await tab.world.finish("study");
    tab.send(playMove, { row: place, column: place });
  }
  await tab.world.finish("study");
  assert.deepEqual([docOf(tab.state).match.cells.length, waitOf(tab.state)], [2, undefined]);
  assert.equal(caveatOf(tab.state, "picture"), undefined);
});

test("a link or a picture says so while an edit is only sketched", async () => {
  const tab = await showing(large(INFLUENCE));
  const caveats = () => ["text", "picture"].map((form) => caveatOf(tab.state, form));
  const unsolved = "It was drawn before your last change was solved.";
  tab.world.broken.add("edit");
  await tab.do(edit, wallAt(1, 1));
  assert.deepEqual(caveats(), ["It lacks your last change to the board.", unsolved]);
  tab.world.broken.clear();
  tab.send(tab.failures[0].retry);
  await tab.world.pass(20);
  await tab.world.finish("edit");
  assert.deepEqual(caveats(), [undefined, unsolved]);
  await tab.world.rest();
  assert.deepEqual(caveats(), [undefined, undefined]);
});

test("an edit is sketched only over its own input of a text, and a drag behind it goes on", async () => {
  const tab = await showing(`${KILANI}\n${KILANI.replace("1 1", "2 1")}`);
  const { engine } = tab.services;
  const { run } = engine;
  engine.run = (name, ...rest) =>
    name === "edit" ? tab.world.slowly(tab.page, name, () => run(name, ...rest)) : run(name, ...rest);
  tab.send(showInput, 1);
  tab.send(edit, wallAt(1, 1));
  tab.send(showInput, 0);
  assert.deepEqual(sketchedEdits(tab.state), []);
  tab.send(showInput, 1);
  tab.send(beginDrag, { draws: "wall" });
  tab.send(dragAlong, { row: 0, column: 2 }, { row: 0, column: 2 });
  await tab.world.pass(20);
  await tab.world.finish("edit");
  assert.deepEqual(sketchedEdits(tab.state), [wallAt(0, 2)]);
  await tab.do(finishDrag);
  assert.equal(tab.text, "3 3 2\n2 1\n1.#\n.#.\n..2\n");
});

test("an edit that the solver refuses is not made, and says why", async () => {
  const tab = await showing(openKilani(400));
  const text = tab.text;
  await tab.do(placePiece, { row: 5, column: 5 }, 2);
  assert.match(tab.notice, /not made.*castle of player 2/);
  assert.deepEqual([tab.text, tab.failures], [text, []]);
});

test("an edit is sketched for a frame first, and a second waits its turn", async () => {
  const tab = await showing(openKilani(1100));
  const first = wallAt(5, 5);
  const second = wallAt(7, 7);
  tab.send(edit, first);
  assert.deepEqual([tab.answer, sketchedEdits(tab.state)], [`${1100 * 1100}\n`, [first]]);
  tab.send(edit, second);
  await tab.world.rest();
  assert.deepEqual([tab.answer, sketchedEdits(tab.state)], [`${1100 * 1100 - 2}\n`, []]);
  tab.send(edit, wallAt(9, 9));
  await tab.do(paste, KILANI);
  assert.deepEqual([tab.text, tab.answer, tab.failures], [KILANI, solve(KILANI), []]);
});
