// Learn: where the learner is, what an answer does, and what is saved.

import assert from "node:assert/strict";
import test from "node:test";
import { renderOptionsOf } from "../../www/board/options.ts";
import { stageSpecOf, switchMode } from "../../www/board/stages.ts";
import { goToPlace, playbackOf, togglePlayback, trackOf } from "../../www/board/time.ts";
import { docOf } from "../../www/document/doc.ts";
import { toggleAnswer } from "../../www/document/embedding.ts";
import { historyOf } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { modeOnShow, switchGame, viewOf } from "../../www/document/view.ts";
import { exerciseOf, fragmentOf, nextExercise } from "../../www/features/learn/exercise.ts";
import { openLesson, openPuzzle, passLesson, progressOf } from "../../www/features/learn/progress.ts";
import { answerOf, captionOf, pick, posedOf, showMe } from "../../www/features/learn/question.ts";
import { followLink } from "../../www/features/sharing/follow-link.ts";
import { INFLUENCE, KILANI } from "./boards.js";
import { linkTo, World } from "./world.js";

const turnPage = (state, by) => stageSpecOf(state).turnPage(state, by);
const verdictIn = (tab) => answerOf(tab.state).feedback?.verdict;

async function at(fragment, opening) {
  const tab = await World.opened(opening);
  await tab.do(followLink, fragment);
  return tab;
}

/** Answers the Kilani puzzle on show, having looked the answer up in another browser. */
async function answerPuzzle(tab, isRight) {
  const other = await at(fragmentOf(tab.state));
  await other.do(showMe);
  const right = JSON.stringify(answerOf(other.state).feedback.cell);
  const { cell } = posedOf(tab.state).choices.find(({ cell }) => (JSON.stringify(cell) === right) === isRight);
  await tab.do(pick, cell);
}

test("a course leaves the user's board, view and Undo as they were", async () => {
  const tab = await World.opened();
  await tab.do(paste, KILANI);
  const before = tab.state;
  await tab.do(switchMode, "learn");
  for (let turns = 0; exerciseOf(tab.state).place.kind === "lesson"; turns++) {
    assert.ok(turns < 300);
    await tab.do(turnPage, 1);
  }
  await tab.do(switchMode, "analyse");
  assert.equal(docOf(tab.state), docOf(before));
  assert.equal(historyOf(tab.state).past, historyOf(before).past);
  assert.deepEqual([viewOf(tab.state), tab.text], [viewOf(before), KILANI]);
});

test("Page Down goes through the frames, shows the answer and goes on, and Page Up goes back", async () => {
  const tab = await at("learn=influence/4");
  const visited = [];
  for (const by of [1, 1, 1, -1]) {
    await tab.do(turnPage, by);
    visited.push([fragmentOf(tab.state).at(-1), trackOf(tab.state).place, verdictIn(tab)].join(" "));
  }
  assert.deepEqual(visited, ["4 1 ", "4 1 right", "5 0 ", "4 0 "]);
});

test("only the learner's own right answer passes a lesson, and it lasts through a reload and into a new tab", async () => {
  const tab = await at("learn=kilani/1");
  await tab.do(showMe);
  await tab.do(pick, { row: 0, column: 0 });
  assert.deepEqual([verdictIn(tab), progressOf(tab.state).passed], ["wrong", []]);
  const other = await tab.world.visit();
  await tab.do(pick, { row: 3, column: 7 });
  await tab.do(nextExercise);
  assert.equal(verdictIn(tab), undefined);
  await other.do(paste, INFLUENCE);
  await tab.reload();
  await tab.world.rest();
  assert.deepEqual([fragmentOf(tab.state), progressOf(tab.state).passed], ["learn=kilani/2", [1]]);
  const third = await tab.world.visit();
  assert.equal(third.text, INFLUENCE);
  await third.do(switchGame, "kilani");
  assert.deepEqual(progressOf(third.state).passed, [1]);
});

test("puzzles grow harder with a run, easier after a miss, and count only their first answer", async () => {
  const tab = await at("puzzle=kilani/0");
  const seen = [];
  for (const isRight of [true, true, true, true, false, true]) {
    assert.equal(trackOf(tab.state), undefined);
    await answerPuzzle(tab, isRight);
    assert.ok(trackOf(tab.state).isAtEnd);
    await tab.reload();
    await tab.world.rest();
    await answerPuzzle(tab, true);
    await tab.do(nextExercise);
    seen.push(`${progressOf(tab.state).run} at ${exerciseOf(tab.state).place.level}`);
  }
  assert.deepEqual(seen, ["1 at 1", "2 at 2", "3 at 2", "4 at 3", "0 at 2", "1 at 2"]);
});

test("a cell that can be no answer costs nothing, and Show me ends a run", async () => {
  const tab = await at("puzzle=kilani/5");
  await answerPuzzle(tab, true);
  await tab.do(nextExercise);
  await tab.do(pick, posedOf(tab.state).asked);
  assert.deepEqual([verdictIn(tab), progressOf(tab.state).run], ["void", 1]);
  await tab.do(showMe);
  assert.equal(progressOf(tab.state).run, 0);
});

test("lessons that were passed in two tabs all count in the next", async () => {
  const first = await at("learn=kilani/1");
  const second = await first.world.visit();
  await first.do(passLesson, 1);
  await second.do(openLesson, 3, "kilani");
  await second.do(passLesson, 3);
  await first.do(passLesson, 2);
  await first.world.rest();
  assert.deepEqual(progressOf((await first.world.visit()).state).passed.sort(), [1, 2, 3]);
});

test("a link past the course opens its last lesson, and a damaged one says so until a sound one comes", async () => {
  const past = await at("learn=influence/99");
  assert.deepEqual([progressOf(past.state).lesson, past.notice], [7, "There is no lesson 99, so this is lesson 7."]);
  await past.do(followLink, "learn=influence/zz");
  await past.do(followLink, "learn=influence/2");
  assert.equal(past.notice, "");
  for (const fragment of ["learn=chess/1", "learn=kilani", "puzzle=kilani/-1", "puzzle=kilani/4294967296"]) {
    const tab = await at(fragment);
    assert.match(tab.notice, /^That link cannot be opened: it names no (lesson|puzzle)/);
    assert.equal(modeOnShow(tab.state), "analyse");
  }
});

test("a pasted link opens its puzzle, and a pasted board goes to Analyse", async () => {
  const tab = await World.opened();
  await tab.do(paste, "https://example.org/#puzzle=kilani/4294967295");
  assert.equal(fragmentOf(tab.state), "puzzle=kilani/4294967295");
  await tab.do(paste, KILANI);
  assert.deepEqual([modeOnShow(tab.state), tab.text], ["analyse", KILANI]);
});

test("an answer belongs to its exercise alone", async () => {
  const tab = await at("learn=influence/5");
  await tab.do(pick, { row: 4, column: 4 });
  assert.deepEqual(renderOptionsOf(tab.state, "light").wrong, { row: 4, column: 4 });
  await tab.do(openPuzzle, 3);
  await tab.do(openLesson, 5);
  assert.equal(renderOptionsOf(tab.state, "light").wrong, undefined);
});

test("an embedded board asks its question only while its answer is hidden, and if it has one", async () => {
  const opening = { embedding: { isAnswerHidden: true } };
  const tab = await at(linkTo("1\n2\n3\n!..\n...\n..@\n"), opening);
  await tab.do(stageSpecOf(tab.state).pick, { row: 0, column: 1 });
  assert.equal(verdictIn(tab), "wrong");
  await tab.do(toggleAnswer);
  assert.deepEqual([stageSpecOf(tab.state).pick, verdictIn(tab)], [undefined, undefined]);
  const full = await at(linkTo("1\n2\n1\n!\n"), opening);
  assert.deepEqual([stageSpecOf(full.state).pick, full.failures], [undefined, []]);
});

test("a question about a cell that is already taken comes with the flood at its start", async () => {
  const tab = await at(linkTo("1 9 2\n1 1\n1.......2\n"), { embedding: { isAnswerHidden: true } });
  const places = [];
  for (const place of [1, trackOf(tab.state).length]) {
    await tab.do(toggleAnswer);
    await tab.do(goToPlace, place);
    await tab.do(toggleAnswer);
    places.push(trackOf(tab.state).place);
  }
  assert.deepEqual(places, [1, 0]);
});

test("the caption tells of a move while it is on the board", async () => {
  const tab = await at("learn=influence/5");
  await tab.do(pick, { row: 4, column: 4 });
  assert.equal(captionOf(tab.state)[0], "After a move on E5.");
  await tab.do(goToPlace, 1);
  assert.equal(captionOf(tab.state)[0], "Move 1 of 23.");
});

test("a lesson that is playing does not set the next one playing", async () => {
  const tab = await at("learn=kilani/1");
  tab.send(togglePlayback);
  await tab.do(nextExercise);
  assert.deepEqual([playbackOf(tab.state).isRunning, trackOf(tab.state).place], [false, exerciseOf(tab.state).start]);
});

test("an answer to a puzzle that stays on show, as the next did not load, is not scored for the next", async () => {
  const tab = await at("puzzle=kilani/0");
  await answerPuzzle(tab, true);
  const { engine } = tab.services;
  const { run } = engine;
  engine.run = (name, ...rest) => (name === "puzzle" ? Promise.reject(new Error("offline")) : run(name, ...rest));
  await tab.do(nextExercise);
  assert.equal(tab.failures.length, 1);
  await answerPuzzle(tab, true);
  assert.deepEqual([progressOf(tab.state).run, progressOf(tab.state).outcome], [1, null]);
});
