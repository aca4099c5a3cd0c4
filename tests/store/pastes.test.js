// Where a paste goes, what it says that it replaced, and what a link carries.

import assert from "node:assert/strict";
import test from "node:test";
import { switchMode } from "../../www/board/stages.ts";
import { docOf } from "../../www/document/doc.ts";
import { embeddingOf } from "../../www/document/embedding.ts";
import { redo, undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { destinationOf } from "../../www/document/routes.ts";
import { studyOnShow } from "../../www/document/selectors.ts";
import { boardViewOf, screenOf, switchGame } from "../../www/document/view.ts";
import { solverCalls } from "../../www/engine/solver-calls.ts";
import { playMove } from "../../www/features/play/match.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { firstDifferenceOf, outputOf, pastedRunOf, setChecking } from "../../www/features/testing/checking.ts";
import { setSolution } from "../../www/features/testing/solution.ts";
import { INFLUENCE, KILANI, kilaniRow, program } from "./boards.js";
import { large, linkTo, World } from "./world.js";

const DAMAGED = "3 3 2\n1 1\n1..\n.?.\n..2\n";
const IN_SOURCE = `// By A. Contestant\n#include <cstdio>\n/*\n${KILANI}*/\nint main() {}\n`;
const judged = (number, input, output, answer, log) =>
  `Test: #${number}\nInput\n${input}Output\n${output}\nAnswer\n${answer}\nChecker Log\n${log}\n`;
const PASSED = judged(1, KILANI, "6 3", "6 3", "ok 2 number(s)");
const FAILED = judged(2, kilaniRow(4), "3", "4", "wrong answer 1st numbers differ");

const MODES = {
  Analyse: [],
  "Analyse with the check open": [[setChecking, true]],
  "Test my solution": [[switchMode, "test"]],
  "Test with the check open": [
    [switchMode, "test"],
    [setChecking, true],
  ],
  "Test by hand": [
    [switchMode, "test"],
    [setSolution, { language: "other" }],
  ],
};

async function kilaniIn(mode) {
  const tab = await World.opened();
  await tab.do(switchGame, "kilani");
  for (const action of MODES[mode]) await tab.do(...action);
  return tab;
}

for (const [name, text, places] of [
  ["a board", KILANI, ["text", "text", "text", "text", "text"]],
  ["a damaged board", DAMAGED, ["text", "text", "text", "text", "text"]],
  ["a verdict page", PASSED, ["text", "text", "text", "text", "text"]],
  ["a program", program("mine"), ["code", "code", "code", "code", "code"]],
  ["a program with a board in it", IN_SOURCE, ["text", "text", "code", "code", "code"]],
  ["an output", "6 3\n", ["text", "output", "output", "output", "nextOutput"]],
  ["other words", "round 1: 6 3\n", ["text", "output", "code", "output", "nextOutput"]],
]) {
  test(`${name} goes to one place in each mode`, async () => {
    for (const [index, mode] of Object.keys(MODES).entries()) {
      const tab = await kilaniIn(mode);
      await tab.do(paste, text);
      const holders = Object.entries({ text: tab.text, ...tab.solution }).filter(([, held]) => held === text);
      assert.deepEqual(holders, [[places[index], text]], mode);
    }
  });
}

test("less than a whole input stays at the caret, and a verdict page never does", () => {
  const goesTo = (place, text) => destinationOf(place, solverCalls.kindOf({ text }));
  for (const text of [".....\n....2\n", "5 5 2\n1 1\n", DAMAGED]) assert.equal(goesTo("boardCaret", text), "caret");
  assert.equal(goesTo("boardCaret", KILANI), "board");
  assert.equal(goesTo("codeCaret", KILANI), "caret");
  for (const place of ["boardCaret", "codeCaret", "outputCaret"]) assert.equal(goesTo(place, PASSED), "board");
});

test("a verdict page opens on the test that failed", async () => {
  const tab = await World.opened();
  await tab.do(paste, PASSED + FAILED);
  assert.deepEqual([boardViewOf(tab.state).input, tab.answer, outputOf(tab.state).trim()], [1, "4\n", "3"]);
  assert.ok(firstDifferenceOf(tab.state));
});

test("an empty output on a verdict page is an output, and a crash counts whatever was printed", async () => {
  const tab = await World.opened();
  await tab.do(paste, judged(1, KILANI, "", "6 3", "wrong output format Unexpected end of file"));
  assert.equal(outputOf(tab.state), "");
  assert.match(firstDifferenceOf(tab.state).message, /expected 6, but the output ends there/);
  await tab.do(paste, `Test: #2, verdict: RUNTIME_ERROR\nInput\n${KILANI}Output\n6 3\nAnswer\n6 3\n`);
  assert.deepEqual(
    [firstDifferenceOf(tab.state), pastedRunOf(tab.state).verdict],
    [null, "The judge reports a crash."],
  );
});

test("a damaged board beside a whole one is listed, and its fault is no note as well", async () => {
  const tab = await World.opened();
  await tab.do(paste, `First\n${DAMAGED}Second\n${KILANI}`);
  const { answer, notes, surroundings } = studyOnShow(tab.state);
  assert.deepEqual([answer, notes.length, surroundings.damaged.length], ["6 3\n", 1, 1]);
  assert.match(notes[0], /read the Kilani input on lines 8–12$/);
  assert.match(surroundings.damaged[0], /^lines 2–6: at line 5, column 2: expected a cell/);
});

test("a link and an exported page open their board", async () => {
  const tab = await World.opened();
  await tab.do(paste, `https://example.org/landgrab/#${linkTo(KILANI)}\n`);
  assert.equal(tab.text, KILANI);
  const page = (tag) => `<html><head><title>Landgrab</title>${tag}<script>\`\n${INFLUENCE}\`</script>`;
  tab.drop(page(`<meta name="landgrab-board" content="${linkTo(kilaniRow(2))}">`));
  await tab.world.rest();
  assert.equal(tab.text, kilaniRow(2));
  await tab.do(paste, page(""));
  assert.deepEqual([tab.text, tab.notice], [kilaniRow(2), "That is Landgrab's own page, with no board in it."]);
});

test("of several files the first is opened, and the page says so", async () => {
  for (const first of [KILANI, program("mine"), `#${linkTo(KILANI)}`]) {
    const tab = await World.opened();
    tab.drop(first, INFLUENCE);
    await tab.world.rest();
    assert.match(tab.notice, /Only “file1.txt” was opened/);
  }
});

test("whatever replaces the user's text says so, and Undo and Redo bring it into sight", async () => {
  for (const [mode, first, second, read, words] of [
    ["Analyse", KILANI, kilaniRow(2), (tab) => tab.text, "your board in Kilani"],
    ["Analyse", DAMAGED, KILANI, (tab) => tab.text, "your unfinished text in Kilani"],
    ["Test my solution", program("one"), program("two"), (tab) => tab.solution.code, "your code"],
    ["Test with the check open", "1 2\n", "3 4\n", (tab) => tab.solution.output, "your program's output"],
    ["Test by hand", "1 2\n", "3 4\n", (tab) => tab.solution.nextOutput, "the output for this input"],
  ]) {
    const tab = await kilaniIn(mode);
    await tab.do(paste, first);
    assert.equal(tab.notice, "");
    await tab.do(paste, second);
    assert.equal(tab.notice, `That replaced ${words}.`);
    const screen = screenOf(tab.state);
    await tab.do(switchGame, "influence");
    await tab.do(undo);
    assert.deepEqual([read(tab), screenOf(tab.state), tab.notice], [first, screen, ""]);
    await tab.do(redo);
    assert.equal(read(tab), second);
  }
});

test("pasted code does not call off a board that is on its way", async () => {
  const tab = await kilaniIn("Analyse");
  tab.send(paste, large(KILANI));
  await tab.do(paste, program("mine"));
  assert.deepEqual([tab.text, tab.solution.code], [large(KILANI), program("mine")]);
});

test("a program that is slow to arrive does not overwrite a later one", async () => {
  const tab = await kilaniIn("Test my solution");
  tab.drop(program("first"));
  tab.send(paste, program("second"));
  await tab.do(paste, "6 3\n");
  assert.equal(tab.solution.code, program("second"));
});

test("a damaged link that is pasted calls off no board, and hides none in an embedded page", async () => {
  const damaged = "https://example.org/#board=%E0%A4%A";
  const tab = await World.opened();
  tab.send(paste, large(KILANI));
  await tab.do(paste, damaged);
  assert.equal(tab.text, large(KILANI));

  const embedded = await World.opened({ embedding: { isAnswerHidden: false } });
  await embedded.do(paste, KILANI);
  await embedded.do(paste, damaged);
  assert.equal(embeddingOf(embedded.state).linkProblem, undefined);
  assert.match(embedded.notice, /cannot be opened/);
});

test("a link carries the board alone", async () => {
  const tab = await World.opened();
  for (const [text, board] of [
    [IN_SOURCE, KILANI],
    [`By A. Contestant\n${KILANI}`, KILANI],
    [PASSED + FAILED, kilaniRow(4)],
  ]) {
    await tab.do(paste, text);
    const { sheet } = linkOf(tab.state);
    assert.deepEqual([sheet.text, sheet.input], [board, 0]);
  }
});

test("a game's link leaves the board in Analyse as it is", async () => {
  const sender = await World.opened();
  await sender.do(switchMode, "play");
  await sender.do(playMove, { row: 3, column: 3 });
  const tab = await World.opened();
  await tab.do(paste, INFLUENCE);
  await tab.follow(linkOf(sender.state));
  assert.deepEqual([docOf(tab.state).match.cells, screenOf(tab.state).mode], [docOf(sender.state).match.cells, "play"]);
  await tab.do(switchMode, "analyse");
  assert.equal(tab.text, INFLUENCE);
});
