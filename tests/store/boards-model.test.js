// Holds the store to its promises (docs/architecture.md) while actions, slow jobs and failures interleave at random.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { cursorOf } from "../../www/board/cursor.ts";
import { actAtCursor, showCursor } from "../../www/board/pointing.ts";
import { switchMode } from "../../www/board/stages.ts";
import { travel } from "../../www/board/time.ts";
import { adoptExhibit } from "../../www/document/adoption.ts";
import { docOf, GAMES, isRestored, STAGES } from "../../www/document/doc.ts";
import { beginDrag, cancelDrag, dragAlong, edit, finishDrag } from "../../www/document/editing.ts";
import { historyOf, redo, undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { pendingEditsOf } from "../../www/document/pending-edits.ts";
import { requestOf, TEXT_REQUEST } from "../../www/document/requests.ts";
import { holdsPiece, matchOnShow, pictureLacks, solvedOnShow, textInBox } from "../../www/document/selectors.ts";
import { type } from "../../www/document/typing.ts";
import { stageOnShow, switchGame, viewOf } from "../../www/document/view.ts";
import { playMove } from "../../www/features/play/match.ts";
import { followLink } from "../../www/features/sharing/follow-link.ts";
import { large, linkTo, solve, World } from "./world.js";

/** No two are the same, as the number is spelt in their cells. */
function boardText(game, number, isLarge) {
  const row = number.toString(2).padStart(8, "0").replaceAll("0", ".");
  const text =
    game === "kilani"
      ? `2 8 1\n1\n${row}\n1.......\n`
      : `2\n2\n2 8\n${row.replaceAll("1", "!")}\n@.......\n2\n2\n! .\n . .\n`;
  return isLarge ? large(text) : text;
}

const textsOf = (state) => GAMES.flatMap((game) => [docOf(state)[game].board.text, docOf(state)[game].draft?.text]);

/** Whether the picture is of the text in the box, with every edit in it. */
function isCurrent(state) {
  const { change, edit, text } = pictureLacks(state);
  return !change && !edit && !text;
}

/** What a user who watched one tab would expect of it. It knows nothing of how the store works. */
class Watcher {
  /** The latest input, while nothing has been done that may rightly displace it. */
  latest;
  /** Inputs that a newer one overtook before they arrived. */
  overtaken = new Set();
  /** The texts that were drawn. */
  drawn = new Set();
  /** The user's own boards, as they stood when they were replaced. */
  replaced = new Set();
  /** Boards that were replaced by the very next input before they were drawn. */
  skipped = new Set();
  /** The input that arrived last, and the document as it left it. */
  arrival;

  constructor(tab) {
    this.tab = tab;
    this.last = tab.state;
    this.watch();
  }

  watch() {
    this.tab.store.subscribe((state) => this.see(state));
  }

  see(state) {
    if (!isRestored(state)) return;
    this.noteReplacements(this.last, state);
    this.last = state;
    for (const text of textsOf(state)) {
      assert.ok(!this.overtaken.has(text), "an overtaken input arrived");
      assert.ok(!this.skipped.has(text), "Undo or Redo went to a board that was never shown");
    }
    const studied = solvedOnShow(state);
    if (studied) this.drawn.add(studied.source.text);
    if (studied && isCurrent(state) && !matchOnShow(state)) {
      assert.equal(studied.study.answer, solve(textInBox(state)), "the answer is of another text, and does not say so");
    }
    if (cursorOf(state).lifted && !pictureLacks(state).change && !pictureLacks(state).edit) {
      assert.ok(holdsPiece(state, cursorOf(state).lifted), "a piece is being carried that is not there");
    }
    for (const game of GAMES) {
      const { draft } = docOf(state)[game];
      if (draft?.refusal) assert.match(draft.text, /\?|^\.$/, "good text was refused");
    }
  }

  /** Call before sending it. */
  input(game, text, isTyped) {
    const { state } = this.tab;
    if (this.latest && !textsOf(state).includes(this.latest.text) && !this.latest.wasReloaded)
      this.overtaken.add(this.latest.text);
    this.latest = { game, text, isTyped };
  }

  /** A board is replaced when the latest input turns up in its place. */
  noteReplacements(before, state) {
    const document = docOf(state);
    const { game, text } = this.latest ?? {};
    const old = game && docOf(before)[game].board;
    if (!old || old.text === text || document[game].board.text !== text) return;
    if (old.isOwn) this.replaced.add(old.text);
    const wasLastChange = docOf(before) === this.arrival?.document && old.text === this.arrival.text;
    if (wasLastChange && !this.drawn.has(old.text) && !this.latest.isTyped) this.skipped.add(old.text);
    this.arrival = this.latest.wasReloaded ? undefined : { document, text };
  }
}

const cell = fc.record({ row: fc.nat(1), column: fc.nat(1) });
const game = fc.constantFrom(...GAMES);
const action = (name, weight, details = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...details }),
});
const actions = fc.oneof(
  action("input", 9, { how: fc.constantFrom("paste", "drop", "link", "type"), game, isLarge: fc.boolean() }),
  action("spoil", 2, { text: fc.constantFrom("1 2 1\n1\n1?", ".") }),
  action("draw", 3, { cell }),
  action("drag", 2, { cell, end: fc.constantFrom("finish", "cancel", "later") }),
  action("lift", 1, { cell }),
  action("move", 1, { cell }),
  action("switch", 3, { game }),
  action("mode", 1, { mode: fc.constantFrom("analyse", "play", "test") }),
  action("travel", 2, { by: fc.constantFrom(-1, 1) }),
  action("undo", 4),
  action("redo", 2),
  action("reload", 1),
  action("otherTab", 1),
  action("end", 12, { index: fc.nat(5), fails: fc.integer({ min: 0, max: 7 }).map((roll) => roll === 7) }),
  action("pass", 4, { millis: fc.constantFrom(60, 500) }),
  action("rest", 2),
);

function checkUndo(tab) {
  const before = tab.state;
  tab.send(undo);
  const after = tab.state;
  const changed = STAGES.filter((stage) => docOf(before)[stage] !== docOf(after)[stage]);
  if (changed.length === 0 || requestOf(before) || requestOf(after) || historyOf(after).future.length === 0) return;
  assert.ok(changed.includes(stageOnShow(after)) || stageOnShow(after) !== stageOnShow(before), "Undo showed nothing");
  for (const game of GAMES.filter((game) => !changed.includes(game))) {
    const [was, is] = [before, after].map((state) => ({ ...viewOf(state)[game], mode: undefined }));
    assert.deepEqual(is, was, "Undo moved the view of a board that it did not change");
  }
  const again = redo(after);
  assert.deepEqual(docOf(again), docOf(before), "Redo does not go back to where Undo left");
  assert.ok(changed.includes(stageOnShow(again)), "Redo showed nothing");
}

async function play(script) {
  const tab = await World.opened();
  const { world } = tab;
  const watcher = new Watcher(tab);
  let count = 0;
  let keys = 0;
  const displace = () => {
    watcher.latest = undefined;
  };
  const steps = {
    input({ how, game, isLarge }) {
      const text = boardText(game, ++count, isLarge);
      if (how === "type" && matchOnShow(tab.state)) return;
      watcher.input(game, text, how === "type");
      if (how === "drop") tab.drop(text);
      else if (how === "link") tab.send(followLink, linkTo(text));
      else if (how === "paste") tab.send(paste, text);
      else for (const part of ["?", text]) tab.send(type, part, keys++);
    },
    spoil({ text }) {
      if (matchOnShow(tab.state) || (text === "." && viewOf(tab.state).game !== "kilani")) return;
      watcher.input(undefined, text, true);
      displace();
      // Typing in an exhibit first makes it the user's board.
      const { text: influence } = docOf(adoptExhibit(tab.state)).influence.board;
      tab.send(type, text, keys++);
      if (isRestored(tab.state)) assert.equal(docOf(tab.state).influence.board.text, influence);
    },
    draw({ cell }) {
      tab.send(edit, { draw: { from: cell, to: cell, content: "wall" } });
    },
    drag({ cell, end }) {
      tab.send(beginDrag, { carries: { row: 1, column: 0 } });
      tab.send(dragAlong, cell, cell);
      tab.send(dragAlong, cell, { ...cell, row: 0 });
      if (end !== "later") tab.send(end === "finish" ? finishDrag : cancelDrag);
    },
    lift({ cell }) {
      tab.send(showCursor, cell);
      tab.send(actAtCursor);
    },
    move: ({ cell }) => tab.send(playMove, cell),
    switch: ({ game }) => tab.send(switchGame, game),
    mode: ({ mode }) => tab.send(switchMode, mode),
    travel: ({ by }) => tab.send(travel, by),
    undo() {
      displace();
      checkUndo(tab);
    },
    redo() {
      displace();
      tab.send(redo);
    },
    async reload() {
      const before = tab.state;
      // A file or a link that has not been opened yet does not outlast the page.
      if (requestOf(before) && requestOf(before).kind !== TEXT_REQUEST) displace();
      if (watcher.latest) watcher.latest.wasReloaded = true;
      await tab.reload();
      watcher.watch();
      while (!isRestored(tab.state)) await world.end();
      if (!requestOf(before)) assert.deepEqual(textsOf(tab.state), textsOf(before), "a reload changed the work");
    },
    async otherTab() {
      const other = await world.open();
      other.send(paste, boardText("kilani", ++count, false));
    },
    end: ({ index, fails }) => world.end(index, fails),
    pass: ({ millis }) => world.pass(millis),
    rest: () => world.rest(),
  };

  const take = async (step) => {
    const before = tab.state;
    await steps[step.name](step);
    // An edit that was taken changes the latest input, as it should.
    const isEdit = ["draw", "drag", "lift"].includes(step.name) && !requestOf(before);
    if (isEdit) displace();
  };
  for (const step of script) await take(step);

  // Every wait ends: in a result, or in a failure that Try again mends.
  tab.send(finishDrag);
  await take({ name: "rest" });
  for (const { retry } of tab.failures) tab.send(retry);
  await take({ name: "rest" });
  assert.deepEqual(tab.failures, []);
  assert.deepEqual([requestOf(tab.state), pendingEditsOf(tab.state)], [null, []]);
  const lacks = pictureLacks(tab.state);
  assert.ok(!lacks.change && !lacks.bestMoves, "the board on show was never solved");

  if (watcher.latest) {
    const { board, draft } = docOf(tab.state)[watcher.latest.game];
    assert.ok(board.text === watcher.latest.text, `the latest input lost to ${draft?.text ?? board.text}`);
  }

  const work = textsOf(tab.state);
  await tab.restart();
  await world.rest();
  assert.deepEqual(textsOf(tab.state), work, "the work was not saved");
  const kept = [...textsOf(tab.state), ...(await tab.earlierWork()).map(({ text }) => text)];
  return { kept, watcher, script };
}

const SETTINGS = {
  seed: Number(process.env.PROPTEST_RNG_SEED ?? 20_070_101),
  numRuns: Number(process.env.RUNS ?? 400),
};

test("the latest input wins, nothing is stale, Undo shows its change, and every wait ends", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(actions, { maxLength: 45, size: "max" }), async (script) => void (await play(script))),
    SETTINGS,
  );
});

test("Earlier work holds the last state of every board of the user's own that was replaced", async () => {
  // Undo brings a replaced board back to be changed again, so its last state is then another.
  const forwards = actions.filter(({ name }) => name !== "undo");
  const property = fc.asyncProperty(fc.array(forwards, { maxLength: 45, size: "max" }), async (script) => {
    const { kept, watcher } = await play(script);
    for (const text of watcher.replaced) assert.ok(kept.includes(text), `lost: ${text}`);
  });
  await fc.assert(property, { ...SETTINGS, numRuns: SETTINGS.numRuns / 2 });
});
