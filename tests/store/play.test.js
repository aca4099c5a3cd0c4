import assert from "node:assert/strict";
import test from "node:test";
import { switchMode } from "../../www/board/stages.ts";
import { docOf } from "../../www/document/doc.ts";
import { redo, undo } from "../../www/document/history.ts";
import { influenceSummary, movesOnShow } from "../../www/document/selectors.ts";
import { viewOf } from "../../www/document/view.ts";
import { analysePosition, backToOriginal, playMove, showPly, tryAgainFromHere } from "../../www/features/play/match.ts";
import { listStartsJob, QUICK_SETUP, rematch, startMatch, tallyOf } from "../../www/features/play/new-match.ts";
import { playBestLine, reviewEstimatesAgain, reviewedCount, setReviewing } from "../../www/features/play/review.ts";
import { playerToMove, reportOf, setMatchView, setPlay } from "../../www/features/play/state.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { runOf } from "../../www/store/jobs.ts";
import { World } from "./world.js";

const plan = (piecesEach, more) => ({
  setup: { ...QUICK_SETUP, side: 3, piecesEach },
  seats: ["person", "person"],
  seed: 0,
  ...more,
});
const movesIn = (tab) => influenceSummary(tab.state).played.moves.map(({ player, name }) => `${player} ${name}`);

async function click(tab, ...cells) {
  for (const [row, column] of cells) await tab.do(playMove, { row, column });
}

async function playing(piecesEach, ...cells) {
  const tab = await World.opened();
  await tab.do(startMatch, plan(piecesEach));
  await click(tab, ...cells);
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

test("a win stays with its player through rematches, and a second try does not change it", async () => {
  const tab = await playing(1, [0, 0], [1, 1]);
  await tab.do(showPly, 1);
  await tab.do(tryAgainFromHere);
  for (const row of [1, 0]) await tab.do(playMove, { row, column: 1 });
  assert.deepEqual(tallyOf(tab.state), { wins: [0, 1], draws: 0 });
  await tab.do(rematch, 1);
  assert.deepEqual([tallyOf(tab.state), playerToMove(tab.state)], [{ wins: [0, 1], draws: 0 }, 2]);
  await tab.do(undo);
  assert.equal(reviewedCount(tab.state), 2);
  await tab.do(redo);
  await click(tab, [1, 1], [0, 0]);
  await tab.reload();
  await tab.world.rest();
  await tab.do(rematch, 2);
  assert.deepEqual([tallyOf(tab.state), playerToMove(tab.state)], [{ wins: [0, 2], draws: 0 }, 1]);
});

test("a rematch hands on the pieces that the game began with", async () => {
  const tab = await World.opened();
  await tab.do(startMatch, plan(1, { board: "1\n2\n1 5\n! ! . . @\n" }));
  await click(tab, [0, 2], [0, 3]);
  await tab.do(rematch, 1);
  assert.match(docOf(tab.state).match.start, /@ @ \. \. !/);
});

test("a game from the position on show keeps the turn, also in a link and in Earlier work", async () => {
  const tab = await playing(2, [0, 0]);
  await tab.do(setPlay, { isListingStarts: true });
  const { text, toMove } = runOf(tab.state, listStartsJob).result.played;
  await tab.do(startMatch, plan(1, { board: text, first: toMove, seats: ["person", "perfect"] }));
  assert.deepEqual([movesIn(tab), playerToMove(tab.state)], [["2 B2"], 1]);
  const other = await World.opened();
  await other.follow(linkOf(tab.state));
  assert.deepEqual(movesIn(other), ["2 B2"]);
  await click(tab, [2, 2]);
  const [mine, theirs] = influenceSummary(tab.state).standings.map(({ score }) => score);
  const result = `${Math.max(mine, theirs)} to ${Math.min(mine, theirs)}`;
  await tab.do(startMatch, plan(1));
  assert.ok((await tab.earlierWork()).some(({ title }) => title.endsWith(result)));
});

test("the original is the game before any second try, and the first finished try counts", async () => {
  const tab = await playing(1, [0, 1]);
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    await tab.do(showPly, 0);
    await click(tab, ...order.map((at) => [at, at]));
  }
  await tab.reload();
  await tab.world.rest();
  assert.deepEqual(tallyOf(tab.state), { wins: [0, 1], draws: 0 });
  await tab.do(backToOriginal);
  assert.deepEqual(movesIn(tab), ["1 A2"]);
  await tab.do(undo);
  assert.deepEqual(movesIn(tab), ["1 B2", "2 A1"]);
});

test("a game that is returned to is listed once", async () => {
  const tab = await playing(1, [1, 1], [0, 0]);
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

test("a click on the better move plays it in place of the move on show, and says so", async () => {
  const tab = await playing(1, [0, 0], [2, 2]);
  await tab.do(showPly, 1);
  await click(tab, [1, 1]);
  assert.deepEqual([movesIn(tab), tab.notice], [["1 B2"], "Trying again from move 1."]);
  await tab.do(undo);
  assert.deepEqual([movesIn(tab), tab.notice], [["1 A1", "2 C3"], ""]);
  await tab.do(showPly, 2);
  await click(tab, [1, 1]);
  assert.deepEqual(movesIn(tab), ["1 A1", "2 B2"]);
});

test("any other click on an earlier position is answered in words", async () => {
  const tab = await playing(2, [0, 0], [2, 2]);
  await tab.do(showPly, 1);
  await click(tab, [0, 1]);
  assert.deepEqual([movesIn(tab), tab.notice], [["1 A1", "2 A2"], "Trying again from move 2."]);
  await tab.do(startMatch, plan(1, { seats: ["perfect", "person"] }));
  await tab.do(showPly, 0);
  await click(tab, [0, 0]);
  assert.deepEqual(movesIn(tab), ["1 B2"]);
  assert.match(tab.notice, /earlier position/);
  await tab.do(showPly, 1);
  assert.equal(tab.notice, "");
});

test("in a running game, a click is the next move whatever the review prefers", async () => {
  const tab = await playing(1, [0, 0]);
  await tab.do(setReviewing, true);
  await click(tab, [1, 1]);
  assert.deepEqual([movesIn(tab), tab.notice], [["1 A1", "2 B2"], ""]);
});

test("without a review, a second try goes on from the position on show", async () => {
  const tab = await playing(2, [0, 0], [2, 2], [1, 1]);
  await tab.do(showPly, 1);
  await tab.do(tryAgainFromHere);
  assert.deepEqual(movesIn(tab), ["1 A1"]);
});

test("the review calls the players by their names", async () => {
  const tab = await World.opened();
  await tab.do(startMatch, plan(1, { seats: ["person", "perfect"] }));
  await click(tab, [1, 1]);
  assert.match(reportOf(tab.state).review.summary, /^You had a win/);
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

test("a position is analysed for the player whose turn it is", async () => {
  const tab = await playing(2, [0, 0]);
  await tab.do(analysePosition);
  assert.equal(viewOf(tab.state).influence.player, 2);
});
