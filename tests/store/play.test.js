import assert from "node:assert/strict";
import test from "node:test";
import { switchMode } from "../../www/board/stages.ts";
import { docOf } from "../../www/document/doc.ts";
import { undo } from "../../www/document/history.ts";
import { movesOnShow } from "../../www/document/selectors.ts";
import { viewOf } from "../../www/document/view.ts";
import { backToOriginal, playMove, showPly, tryAgainFromHere } from "../../www/features/play/match.ts";
import { QUICK_SETUP, rematch, startMatch, tallyOf } from "../../www/features/play/new-match.ts";
import { playBestLine, reviewEstimatesAgain, reviewedCount, setReviewing } from "../../www/features/play/review.ts";
import { setMatchView } from "../../www/features/play/state.ts";
import { World } from "./world.js";

async function playing(piecesEach, ...cells) {
  const tab = await World.opened();
  await tab.do(startMatch, { setup: { ...QUICK_SETUP, side: 3, piecesEach }, seats: ["person", "person"], seed: 0 });
  for (const [row, column] of cells) await tab.do(playMove, { row, column });
  return tab;
}

test("verdicts stay when a move is added or undone, and across a reload", async () => {
  const tab = await playing(2, [0, 0], [1, 1]);
  assert.equal(reviewedCount(tab.state), 0);
  await tab.do(setReviewing, true);
  tab.world.broken.add("review");
  await tab.do(playMove, { row: 2, column: 2 });
  assert.equal(reviewedCount(tab.state), 2);
  await tab.reload();
  await tab.world.rest();
  assert.equal(reviewedCount(tab.state), 2);
  await tab.do(showPly, 1);
  await tab.do(playMove, { row: 0, column: 1 });
  assert.equal(reviewedCount(tab.state), 1);
  await tab.do(undo);
  assert.deepEqual([reviewedCount(tab.state), tab.failures], [2, []]);
});

test("the best line changes nothing in the game, and ends on leaving Play", async () => {
  const tab = await playing(1, [0, 0], [1, 1]);
  const { match } = docOf(tab.state);
  await tab.do(showPly, 1);
  await tab.do(playBestLine);
  assert.deepEqual([movesOnShow(tab.state).cells[0], movesOnShow(tab.state).ply], [{ row: 1, column: 1 }, 2]);
  await tab.do(playMove, { row: 2, column: 2 });
  for (const mode of ["analyse", "play"]) await tab.do(switchMode, mode);
  assert.deepEqual([docOf(tab.state).match, movesOnShow(tab.state).cells], [match, match.cells]);
});

test("the tally follows each player to their new seat, and a second try does not change it", async () => {
  const tab = await playing(1, [0, 0], [1, 1]);
  await tab.do(showPly, 1);
  await tab.do(tryAgainFromHere);
  for (const row of [1, 0]) await tab.do(playMove, { row, column: 1 });
  assert.deepEqual(tallyOf(tab.state), { wins: [0, 1], draws: 0 });
  await tab.do(rematch, 1);
  assert.deepEqual(tallyOf(tab.state), { wins: [1, 0], draws: 0 });
  await tab.do(undo);
  assert.equal(reviewedCount(tab.state), 2);
});

test("the original of a second try is the first game that was finished, and is listed once", async () => {
  const tab = await playing(1, [0, 0]);
  await tab.do(showPly, 0);
  for (const at of [1, 0]) await tab.do(playMove, { row: at, column: at });
  const { cells } = docOf(tab.state).match;
  for (let tries = 0; tries < 3; tries++) {
    await tab.do(showPly, 1);
    await tab.do(tryAgainFromHere);
    await tab.do(backToOriginal);
  }
  assert.deepEqual(docOf(tab.state).match.cells, cells);
  await tab.do(rematch, 1);
  assert.equal((await tab.earlierWork()).filter(({ title }) => title.includes("wins")).length, 1);
});

test("an estimate can be searched again", async () => {
  const tab = await playing(1, [0, 0], [1, 1]);
  const { verdicts } = viewOf(tab.state).match;
  await tab.do(setMatchView, {
    verdicts: verdicts.map((each) => ({ ...each, review: { ...each.review, exact: false } })),
  });
  await tab.do(reviewEstimatesAgain);
  assert.deepEqual(
    viewOf(tab.state).match.verdicts.map(({ review }) => review.exact),
    [true, true],
  );
});
