// Nothing on show is stale, and Undo takes back content alone.

import assert from "node:assert/strict";
import test from "node:test";
import { cellAt, goToCell, zoomBy } from "../../www/board/camera.ts";
import { cursorOf } from "../../www/board/cursor.ts";
import { actAtCursor, dragFrom, eraseAtCursor, hover, showCursor, startDrag, tap } from "../../www/board/pointing.ts";
import { chooseGame, chooseView, switchMode } from "../../www/board/stages.ts";
import { travel } from "../../www/board/time.ts";
import { dragAlong, edit, finishDrag } from "../../www/document/editing.ts";
import { historyOf, redo, undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { showDataSet } from "../../www/document/navigation.ts";
import { generateAlike } from "../../www/document/new-boards.ts";
import { isDrawing } from "../../www/document/pending-edits.ts";
import { solvedBoardsOf } from "../../www/document/selectors.ts";
import { type } from "../../www/document/typing.ts";
import { modeOnShow, switchGame, viewOf } from "../../www/document/view.ts";
import { goToRound } from "../../www/features/kilani/time.ts";
import { listStartsJob } from "../../www/features/play/new-match.ts";
import { setPlay } from "../../www/features/play/state.ts";
import { caveatOf } from "../../www/features/sharing/exporting.ts";
import { outputOf, setOutput } from "../../www/features/testing/checking.ts";
import { runOf } from "../../www/store/jobs.ts";
import { INFLUENCE, KILANI, kilaniRow, TWO_SETS, wallAt } from "./boards.js";
import { large, World } from "./world.js";

const A1 = { row: 0, column: 0 };

async function showing(text) {
  const tab = await World.opened();
  await tab.do(paste, text);
  return tab;
}

function spotOf(tab, { row, column }) {
  const spots = Array.from({ length: 40 * 30 }, (_, index) => ({
    x: 20 * (index % 40),
    y: 20 * Math.floor(index / 40),
  }));
  return spots.find((spot) => cellAt(tab.state, spot)?.row === row && cellAt(tab.state, spot).column === column);
}

test("a selected piece that is dragged away or undone leaves no selection", async () => {
  const tab = await showing(INFLUENCE);
  tab.send(tap, spotOf(tab, A1), false);
  assert.deepEqual(cursorOf(tab.state).selected, A1);
  tab.send(startDrag, dragFrom(tab.state, spotOf(tab, A1), true));
  tab.send(dragAlong, A1, { row: 1, column: 1 });
  tab.send(finishDrag);
  assert.equal(cursorOf(tab.state).selected, undefined);
  tab.send(tap, spotOf(tab, { row: 1, column: 1 }), false);
  tab.send(undo);
  assert.deepEqual([tab.text, cursorOf(tab.state).selected], [INFLUENCE, undefined]);
});

test("a swipe carries only a piece that was tapped first", async () => {
  const tab = await showing(INFLUENCE);
  tab.send(startDrag, dragFrom(tab.state, spotOf(tab, A1), false));
  assert.ok(!isDrawing(tab.state));
  tab.send(tap, spotOf(tab, A1), true);
  tab.send(startDrag, dragFrom(tab.state, spotOf(tab, A1), false));
  assert.ok(isDrawing(tab.state));
});

test("going to a cell ends the hover, and Inspect erases nothing", async () => {
  const tab = await showing(KILANI);
  tab.send(hover, spotOf(tab, { row: 1, column: 1 }));
  tab.send(goToCell, A1);
  assert.deepEqual([cursorOf(tab.state).hovered, cursorOf(tab.state).selected], [undefined, A1]);
  await tab.do(eraseAtCursor);
  assert.equal(tab.text, KILANI);
});

test("a new game starts from the board that is in Analyse now, after a reload too", async () => {
  const tab = await showing(INFLUENCE);
  await tab.do(switchMode, "play");
  await tab.do(paste, TWO_SETS);
  await tab.do(showDataSet, 1);
  await tab.do(switchMode, "play");
  await tab.reload();
  await tab.world.rest();
  await tab.do(setPlay, { isListingStarts: true });
  assert.equal(runOf(tab.state, listStartsJob).result.analysed.text, "1\n2\n2\n@ .\n . .\n");
});

test("a lifted piece stays in its data set", async () => {
  const tab = await showing(TWO_SETS);
  tab.send(showCursor, A1);
  tab.send(actAtCursor);
  assert.deepEqual(cursorOf(tab.state).lifted, A1);
  tab.send(showDataSet, 1);
  assert.equal(cursorOf(tab.state).lifted, undefined);
});

test("Undo and Redo go to the data set that they change, and leave the others' spelling", async () => {
  const tab = await showing(TWO_SETS);
  tab.send(showDataSet, 1);
  await tab.do(edit, wallAt(1, 1));
  assert.equal(tab.text, "2\n2\n2\n!.\n..\n2\n2\n@ .\n . X\n");
  for (const event of [undo, redo]) {
    tab.send(showDataSet, 0);
    tab.send(event);
    assert.equal(viewOf(tab.state).influence.dataSet, 1);
  }
});

test("Undo leaves the other game's view, and Play leaves Analyse's", async () => {
  const tab = await showing(large(INFLUENCE));
  await tab.do(chooseView, "values");
  await tab.do(edit, { resize: { rows: 12, columns: 12 } });
  await tab.do(zoomBy, 2, false);
  const influence = viewOf(tab.state).influence;
  assert.ok(influence.camera);
  await tab.do(switchMode, "play");
  await tab.do(switchMode, "analyse");
  assert.deepEqual(viewOf(tab.state).influence, influence);

  await tab.do(switchGame, "kilani");
  await tab.do(goToRound, 3);
  await tab.do(undo);
  assert.deepEqual([viewOf(tab.state).game, viewOf(tab.state).kilani.time.round], ["influence", 3]);
});

test("a speed typed in the box keeps the round, as one typed in the table does", async () => {
  const tab = await showing(kilaniRow(20));
  tab.send(goToRound, 3);
  await tab.do(type, kilaniRow(20, 4), 0);
  assert.equal(solvedBoardsOf(tab.state).kilani.scene.momentAt(viewOf(tab.state).kilani.time), 12);
});

test("while the box holds refused text, links and exports say that they are of the earlier board", async () => {
  const tab = await showing(KILANI);
  assert.equal(caveatOf(tab.state, "text"), undefined);
  await tab.do(type, KILANI.replace("...", ".?."), 0);
  for (const form of ["text", "picture"]) assert.match(caveatOf(tab.state, form), /earlier board/);
});

test("lines that a phone's keyboard inserts one by one are one step", async () => {
  const tab = await showing(INFLUENCE);
  let text = "";
  for (const [at, part] of KILANI.split(/(\n)/).entries()) {
    text += part;
    tab.send(type, text, at);
  }
  assert.equal(tab.answer, "6 3\n");
  tab.send(undo);
  assert.deepEqual([tab.text, historyOf(tab.state).past.length], [INFLUENCE, 1]);
});

test("clicks on a slow board are all made, each as a step of its own", async () => {
  const tab = await showing(large(INFLUENCE));
  tab.send(edit, wallAt(0, 1));
  await tab.do(edit, wallAt(0, 2));
  assert.match(tab.text, /! X X/);
  await tab.do(undo);
  assert.match(tab.text, /! X \./);
});

test("New keeps square cells, and fewer players says what went with them", async () => {
  const tab = await showing("1\n3\n2 square\n# #\n. !\n");
  await tab.do(edit, { players: 2 });
  assert.match(tab.notice, /removed 2 pieces/);
  await tab.do(generateAlike, "empty", 1);
  assert.equal(tab.text, "1\n2\n2 square\n. .\n. .\n");
});

test("an edit says so when a sample's output goes, and Earlier work keeps the whole text", async () => {
  const sample = `Input\n${KILANI}Output\n6 3\n`;
  const tab = await showing(sample);
  await tab.do(edit, wallAt(1, 1));
  assert.match(tab.notice, /replaced the whole text/);
  assert.deepEqual(
    (await tab.earlierWork()).map(({ text }) => text),
    [sample],
  );
});

test("the keys go on from an input's last data set to the next input", async () => {
  const tab = await showing(`Input\n${TWO_SETS}\nInput\n${INFLUENCE}`);
  for (const expected of [
    [0, 1],
    [1, 0],
  ]) {
    await tab.do(travel, 1);
    assert.deepEqual([viewOf(tab.state).influence.input, viewOf(tab.state).influence.dataSet], expected);
  }
});

test("a verdict page's output belongs to its input, and leaves what the user typed alone", async () => {
  const page = (board, output) => `Input\n${board}Output\n${output}\nAnswer\n${output}\n`;
  const tab = await showing(KILANI);
  const output = () => outputOf(tab.state).trim();
  tab.send(setOutput, "mine");
  tab.send(paste, page(KILANI, "6 3"));
  tab.send(paste, page(kilaniRow(2), "2"));
  assert.equal(output(), "2");
  tab.send(undo);
  assert.equal(output(), "6 3");
  tab.send(undo);
  assert.equal(output(), "mine");
  tab.send(redo);
  tab.send(setOutput, "5 4");
  assert.equal(output(), "5 4");
  tab.send(paste, page(kilaniRow(2), "2"));
  tab.send(undo);
  assert.equal(output(), "5 4");
  await tab.world.rest();
  await tab.reload();
  await tab.world.rest();
  assert.equal(output(), "5 4");
});

test("choosing the other game keeps the mode, but comes back to a match", async () => {
  const tab = await showing(KILANI);
  for (const mode of ["learn", "test", "analyse"]) {
    for (const game of ["influence", "kilani"]) {
      await tab.do(switchMode, mode);
      await tab.do(chooseGame, game);
      assert.equal(modeOnShow(tab.state), mode);
    }
  }
  await tab.do(chooseGame, "influence");
  await tab.do(switchMode, "play");
  await tab.do(chooseGame, "kilani");
  assert.equal(modeOnShow(tab.state), "analyse");
  await tab.do(chooseGame, "influence");
  assert.equal(modeOnShow(tab.state), "play");
});
