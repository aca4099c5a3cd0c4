// Nothing that the user made is lost: by a newer input, a reload, another tab or a failure.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { switchMode } from "../../www/board/stages.ts";
import { cancelArrival } from "../../www/document/arrival.ts";
import { docOf } from "../../www/document/doc.ts";
import { edit } from "../../www/document/editing.ts";
import { embeddingOf } from "../../www/document/embedding.ts";
import { canUndo, redo, undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { generate } from "../../www/document/new-boards.ts";
import { type } from "../../www/document/typing.ts";
import { switchGame, viewOf } from "../../www/document/view.ts";
import { analysePosition, playMove, showPly } from "../../www/features/play/match.ts";
import { QUICK_SETUP, startMatch } from "../../www/features/play/new-match.ts";
import { openEarlier } from "../../www/features/saving/earlier-work.ts";
import { hasUnsavedWork } from "../../www/features/saving/saving.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { followLink } from "../../www/features/sharing/follow-link.ts";
import { closeDialog, dialogOf, openDialog } from "../../www/ui/open-dialog.ts";
import { INFLUENCE, KILANI, kilaniRow, TWO_SETS, wallAt } from "./boards.js";
import { large, linkTo, solve, World } from "./world.js";

const texts = async (tab) => (await tab.earlierWork()).map(({ text }) => text);

test("typing switches games only on a whole input with its header, and says so", async () => {
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  await tab.do(paste, KILANI);
  await tab.do(type, ".", 0);
  assert.deepEqual([viewOf(tab.state).game, docOf(tab.state).influence.board.text], ["kilani", INFLUENCE]);
  await tab.do(type, "1 2 1 .", 5000);
  assert.equal(viewOf(tab.state).game, "influence");
  assert.match(tab.notice, /went to Influence/);
  assert.deepEqual(await texts(tab), [INFLUENCE]);
});

for (const switches of [true, false]) {
  for (const progress of [["file"], ["file", "kindOf"], ["file", "kindOf", "validate"]]) {
    test(`a small file wins over a large one (after ${progress}, ${switches ? "with" : "without"} a switch)`, async () => {
      const tab = await World.opened();
      const first = docOf(tab.state).kilani.board.text;
      tab.drop(large(kilaniRow(5)));
      for (const kind of progress) await tab.world.finish(kind);
      if (switches) tab.send(switchGame, "kilani");
      tab.drop(KILANI);
      await tab.world.end(tab.world.waits.findIndex(({ kind }) => kind === "file"));
      await tab.world.rest();
      assert.deepEqual([tab.text, tab.answer], [KILANI, "6 3\n"]);
      await tab.do(undo);
      assert.deepEqual([docOf(tab.state).kilani.board.text, canUndo(tab.state)], [first, false]);
      await tab.do(redo);
      assert.equal(tab.text, KILANI);
    });
  }
}

test("Undo does not stop at a board that was left for the other game before it was drawn", async () => {
  const tab = await World.opened();
  const before = docOf(tab.state);
  tab.drop(large(KILANI));
  for (const kind of ["file", "kindOf", "validate"]) await tab.world.finish(kind);
  tab.send(paste, INFLUENCE);
  await tab.do(undo);
  assert.deepEqual([docOf(tab.state), viewOf(tab.state).game], [before, "influence"]);
});

test("analysing a position says what it replaces, which Earlier work has after a reload", async () => {
  const tab = await World.opened();
  await tab.do(paste, TWO_SETS);
  await tab.do(switchMode, "play");
  await tab.do(analysePosition);
  assert.match(tab.notice, /replaced your board in Influence/);
  await tab.reload();
  await tab.world.rest();
  const [entry] = await tab.earlierWork();
  assert.deepEqual([entry.title, entry.picture], ["Influence 2×2, 2 data sets", "data:picture"]);
  await tab.do(openEarlier, entry.id);
  assert.equal(tab.text, TWO_SETS);
});

test("links that were not edited push nothing out of Earlier work, in this tab or in new ones", async () => {
  const tab = await World.opened();
  await tab.do(paste, KILANI);
  for (let cells = 1; cells <= 45; cells++) {
    await tab.do(followLink, linkTo(kilaniRow(cells)));
    const other = await tab.world.open({ first: (state) => followLink(state, linkTo(kilaniRow(cells))) });
    await tab.world.rest();
    tab.world.forget(other.page);
  }
  await tab.do(edit, wallAt(0, 1));
  const edited = tab.text;
  await tab.do(followLink, linkTo(kilaniRow(1)));
  assert.deepEqual(await texts(tab), [edited, KILANI]);
  assert.ok(tab.world.tables.records.size < 25);
});

test("Earlier work keeps the latest boards, and not without end", async () => {
  const tab = await World.opened();
  for (let cells = 1; cells <= 60; cells++) await tab.do(paste, kilaniRow(cells));
  const kept = await texts(tab);
  assert.deepEqual(
    kept.slice(0, 20),
    Array.from({ length: 20 }, (_, index) => kilaniRow(59 - index)),
  );
  assert.ok(kept.length <= 40);
});

test("Earlier work lists a finished game, also one that was played on from an earlier move", async () => {
  const tab = await World.opened();
  await tab.do(startMatch, { setup: { ...QUICK_SETUP, side: 2, piecesEach: 1 }, seats: ["person", "person"], seed: 0 });
  for (const column of [0, 1]) await tab.do(playMove, { row: 0, column });
  await tab.do(showPly, 1);
  await tab.do(playMove, { row: 1, column: 1 });
  const [entry, ...others] = await tab.earlierWork();
  assert.deepEqual([entry.title, others], ["Game 2×2, Player 2 wins, 2 to 1", []]);
  await tab.do(openEarlier, entry.id);
  assert.deepEqual(docOf(tab.state).match.cells.at(-1), { row: 0, column: 1 });
});

test("a second tab that was not edited keeps its board through a reload", async () => {
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  const second = await tab.world.open();
  await tab.world.rest();
  await tab.do(edit, wallAt(0, 1));
  await second.restart();
  await tab.world.rest();
  assert.equal(second.text, INFLUENCE);
  await second.do(edit, wallAt(1, 0));
  assert.deepEqual(await texts(second), [tab.text]);
});

test("a change made just before a reload outlasts the next one too", async () => {
  const tab = await World.opened();
  tab.send(paste, KILANI);
  await tab.reload();
  await tab.world.rest();
  await tab.restart();
  await tab.world.rest();
  assert.equal(tab.text, KILANI);
});

test("a handover does not beat work done after a return from the back/forward cache", async () => {
  const tab = await World.opened();
  await tab.do(paste, KILANI);
  tab.hide();
  await tab.do(paste, kilaniRow(4));
  await tab.restart();
  await tab.world.rest();
  assert.equal(tab.text, kilaniRow(4));
});

test("a paste that is still being read outlasts a reload", async () => {
  const tab = await World.opened();
  tab.send(paste, large(KILANI));
  await tab.reload();
  await tab.world.rest();
  assert.equal(tab.answer, "6 3\n");
});

test("a paste that is undone while it is being saved does not come back after a reload", async () => {
  const tab = await World.opened();
  const before = tab.text;
  tab.send(paste, large(INFLUENCE));
  await tab.world.pass(60);
  await tab.do(undo);
  await tab.restart();
  await tab.world.rest();
  assert.equal(tab.text, before);
});

test("a save that failed does not count as stored", async () => {
  const tab = await World.opened();
  tab.world.broken.add("database");
  await tab.do(paste, KILANI);
  assert.match(tab.failures[0].text, /may not survive/);
  assert.ok(hasUnsavedWork(tab.state));
  tab.world.broken.clear();
  await tab.do(tab.failures[0].retry);
  assert.deepEqual([hasUnsavedWork(tab.state), tab.failures], [false, []]);
});

test("a database that never answers does not keep the page from opening", async () => {
  const tab = await new World().open();
  await tab.world.pass(10_000);
  assert.match(tab.failures[0].text, /may not survive/);
  assert.equal(tab.answer, solve(tab.text));
  await tab.do(paste, KILANI);
  assert.match(tab.notice, /could not be read/);
});

test("the first release's records open whole, and stay in Earlier work", async () => {
  const saved = JSON.parse(readFileSync(new URL("../browser/fixtures/saved-v1.json", import.meta.url), "utf8"));
  const world = new World();
  world.tables.records.set("1-2", saved);
  world.tables.labels.set("1-2", { savedAt: 5, title: "Influence 3×3" });
  const tab = await world.open(undefined, new Map([["landgrab:record", "1-2"]]));
  await world.rest();
  const expectWhole = () => {
    const document = docOf(tab.state);
    const view = viewOf(tab.state);
    assert.deepEqual(document.match.cells, saved.work.influence.match.cells);
    assert.deepEqual(
      [document.influence.board.text, document.kilani.draft.text],
      [saved.work.influence.text, "half a thought"],
    );
    assert.deepEqual(
      [view.influence.mode, view.match.camera, view.kilani.name],
      ["play", saved.work.influence.camera, "rounds"],
    );
  };
  expectWhole();
  for (const text of [TWO_SETS, kilaniRow(3)]) await tab.do(paste, text);
  assert.deepEqual(world.tables.records.get("1-2"), saved);
  await tab.do(openEarlier, (await tab.earlierWork()).at(-1).id);
  expectWhole();
});

test("a record of the first release without a game is listed too", async () => {
  const saved = JSON.parse(readFileSync(new URL("../browser/fixtures/saved-v1.json", import.meta.url), "utf8"));
  Object.assign(saved.work.influence, { match: null, isPlaying: false });
  const world = new World();
  world.tables.records.set("1-2", saved);
  world.tables.labels.set("1-2", { savedAt: 5, title: "Influence 5×5" });
  const tab = await world.open();
  await world.rest();
  assert.deepEqual(await texts(tab), [saved.work.influence.text]);
});

for (const [name, mend] of Object.entries({
  "a reload": (tab) => tab.reload(),
  "Try again": (tab) => tab.send(tab.failures[0].retry),
})) {
  test(`work that could not be read is not overwritten, and ${name} brings it back`, async () => {
    const tab = await World.opened();
    await tab.do(edit, wallAt(0, 0));
    const mine = tab.text;
    tab.world.broken.add("database");
    await tab.restart();
    await tab.world.rest();
    assert.notEqual(tab.text, mine);
    tab.world.broken.clear();
    await mend(tab);
    await tab.world.rest();
    assert.equal(tab.text, mine);
  });
}

test("edits under way in one game outlast a paste in the other, and a displaced paste is told of", async () => {
  const tab = await World.opened();
  await tab.do(paste, large(KILANI));
  tab.send(edit, wallAt(1, 1));
  tab.send(switchGame, "influence");
  await tab.do(paste, INFLUENCE);
  assert.match(docOf(tab.state).kilani.board.text, /\.#\./);
  tab.send(paste, large(TWO_SETS));
  tab.send(switchGame, "kilani");
  await tab.do(type, KILANI, 0);
  assert.match(tab.notice, /on its way in Influence was called off/);
});

test("opening the same earlier work again and again does not fill storage", async () => {
  const tab = await World.opened();
  for (const text of [KILANI, kilaniRow(3)]) await tab.do(paste, text);
  for (let times = 0; times < 30; times++) await tab.do(openEarlier, (await tab.earlierWork())[0].id);
  assert.ok(tab.world.tables.records.size <= 5);
});

test("a finished game stays in Earlier work though its last move is taken back", async () => {
  const tab = await World.opened();
  await tab.do(startMatch, { setup: { ...QUICK_SETUP, side: 2, piecesEach: 1 }, seats: ["person", "person"], seed: 0 });
  for (const column of [0, 1]) await tab.do(playMove, { row: 0, column });
  await tab.do(undo);
  await tab.do(playMove, { row: 1, column: 1 });
  assert.deepEqual(
    (await tab.earlierWork()).map(({ title }) => title),
    ["Game 2×2, Player 2 wins, 2 to 1"],
  );
});

test("a look at Play is no step for Undo", async () => {
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  await tab.do(undo);
  for (const mode of ["play", "analyse"]) await tab.do(switchMode, mode);
  await tab.do(redo);
  assert.equal(tab.text, INFLUENCE);
});

test("an embedded page has nothing to undo, saves nothing, and owns up to a damaged link", async () => {
  const embedded = (fragment) =>
    World.opened({ embedding: { isAnswerHidden: false }, first: (state) => followLink(state, fragment) });
  const tab = await embedded(linkTo(KILANI));
  assert.deepEqual([tab.answer, canUndo(tab.state), tab.world.tables.records.size], ["6 3\n", false, 0]);
  assert.match(embeddingOf((await embedded("board=%2")).state).linkProblem, /percent-encoding/);
});

test("a new board that is called off never arrives, and closes no dialog", async () => {
  const tab = await World.opened();
  const before = tab.text;
  tab.send(openDialog, "newBoard");
  tab.send(generate, { game: "influence", seed: 1, size: { rows: 30, columns: 30 }, dataSets: 1 });
  tab.send(closeDialog);
  await tab.do(openDialog, "newGame");
  assert.deepEqual([tab.text, dialogOf(tab.state).Content], [before, "newGame"]);

  tab.send(paste, large(INFLUENCE));
  for (const kind of ["kindOf", "validate"]) await tab.world.finish(kind);
  await tab.do(cancelArrival);
  assert.equal(tab.text, before);
});

test("a solver that fails leaves the saved board, does not blame it, and can be tried again", async () => {
  const tab = await World.opened();
  await tab.do(paste, large(KILANI));
  tab.world.broken.add("study");
  await tab.reload();
  await tab.world.rest();
  assert.deepEqual([tab.text, tab.answer, docOf(tab.state).kilani.draft], [large(KILANI), undefined, null]);
  tab.world.broken.clear();
  await tab.do(tab.failures[0].retry);
  assert.deepEqual([tab.answer, tab.failures], ["6 3\n", []]);
});

test("an error of ours in wasm is not taken for a refusal of the board", async () => {
  const tab = await World.opened();
  const { engine } = tab.services;
  const { run } = engine;
  engine.run = (name, task, ...rest) => run(name, name === "study" ? { ...task, dataSet: "none" } : task, ...rest);
  await tab.do(paste, KILANI);
  assert.match(tab.failures[0].text, /could not solve/);
  engine.run = run;
  await tab.do(tab.failures[0].retry);
  assert.deepEqual([tab.text, tab.answer], [KILANI, "6 3\n"]);
});

test("a stored board that the solver refuses is kept as refused text", async () => {
  const tab = await World.opened();
  await tab.do(paste, KILANI);
  const link = linkOf(tab.state);
  await tab.follow({ ...link, sheet: { ...link.sheet, text: "3 3 ?" } });
  assert.deepEqual([tab.text, tab.failures], ["3 3 ?", []]);
  await tab.do(undo);
  assert.equal(tab.text, KILANI);
});

test("a computer that fails to move says so, and can be tried again", async () => {
  const tab = await World.opened();
  tab.world.broken.add("chooseMove");
  await tab.do(switchMode, "play");
  await tab.do(playMove, { row: 3, column: 3 });
  assert.match(tab.failures[0].text, /could not choose its move/);
  tab.world.broken.clear();
  await tab.do(tab.failures[0].retry);
  assert.equal(docOf(tab.state).match.cells.length, 2);
});
