// A board that a mode shows in place of the user's own.

import assert from "node:assert/strict";
import test from "node:test";
import { placePiece } from "../../www/board/pointing.ts";
import { switchMode } from "../../www/board/stages.ts";
import { trackOf, travel } from "../../www/board/time.ts";
import { docOf } from "../../www/document/doc.ts";
import { SAMPLES } from "../../www/document/examples.ts";
import { undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { solvedOnShow } from "../../www/document/selectors.ts";
import { type } from "../../www/document/typing.ts";
import { exhibitOf, switchGame, viewOf } from "../../www/document/view.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { chooseInput } from "../../www/features/testing/inputs.ts";
import { crashed, solverOf } from "../../www/store/solver.ts";
import { kilaniRow } from "./boards.js";
import { solve, World } from "./world.js";

const MINE = kilaniRow(4);

async function exhibiting() {
  const tab = await World.opened();
  await tab.do(paste, MINE);
  const { scene } = solvedOnShow(tab.state);
  await tab.do(switchMode, "test");
  await tab.do(chooseInput, "sample");
  return { tab, scene };
}

test("an exhibit is solved, stepped and linked, and leaves the user's board, view and picture alone", async () => {
  const { tab, scene } = await exhibiting();
  const before = tab.state;
  assert.deepEqual([tab.answer, trackOf(tab.state).place], [solve(SAMPLES.kilani), 2]);
  await tab.do(travel, -1);
  const { text, time } = linkOf(tab.state).sheet;
  assert.deepEqual([text, time.round], [SAMPLES.kilani, 1]);
  assert.equal(docOf(tab.state), docOf(before));
  assert.equal(viewOf(tab.state), viewOf(before));
  await tab.do(switchGame, "influence");
  await tab.do(switchGame, "kilani");
  assert.equal(trackOf(tab.state).place, 1);
  await tab.do(switchMode, "analyse");
  assert.equal(solvedOnShow(tab.state).scene, scene);
});

test("an exhibit is solved again after a crash", async () => {
  const { tab } = await exhibiting();
  const { scene } = solvedOnShow(tab.state);
  await tab.do(crashed, solverOf(tab.state).generation, 0);
  assert.notEqual(solvedOnShow(tab.state).scene, scene);
  assert.equal(tab.answer, solve(SAMPLES.kilani));
});

test("changed on the board or as text, an exhibit becomes the user's board in one step, which says so", async () => {
  const changed = "3 3 2\n1 1\n1.1\n...\n..2\n";
  for (const change of [(state) => placePiece(state, { row: 0, column: 2 }, 1), (state) => type(state, changed, 0)]) {
    const { tab } = await exhibiting();
    await tab.do(change);
    assert.deepEqual([tab.text, exhibitOf(tab.state)], [changed, undefined]);
    assert.match(tab.notice, /replaced your board/);
    await tab.do(undo);
    assert.equal(tab.text, MINE);
  }
});
