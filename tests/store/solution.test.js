// Testing a solution: what is saved, which result counts, and what is tried first.

import assert from "node:assert/strict";
import test from "node:test";
import { markedCellsOf } from "../../www/board/options.ts";
import { chooseTool, placePiece } from "../../www/board/pointing.ts";
import { switchMode } from "../../www/board/stages.ts";
import { docOf } from "../../www/document/doc.ts";
import { undo } from "../../www/document/history.ts";
import { paste } from "../../www/document/intake.ts";
import { type } from "../../www/document/typing.ts";
import { switchGame, viewOf } from "../../www/document/view.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { followLink } from "../../www/features/sharing/follow-link.ts";
import { startRun, startTest, stop } from "../../www/features/testing/actions.ts";
import { submitOutput, takeBackOutput, tellByHand, testByHandOnShow } from "../../www/features/testing/by-hand.ts";
import { setChecking, setOutput } from "../../www/features/testing/checking.ts";
import { chooseInput, failingOnShow, inputNameOf, openInAnalyse } from "../../www/features/testing/inputs.ts";
import { Tester } from "../../www/features/testing/runner/tester.ts";
import { attemptOnShow, markedOutputOf, runningRun, runOnShow } from "../../www/features/testing/runs.ts";
import { setSolution, solutionOf, solutionsOf } from "../../www/features/testing/solution.ts";
import { editCode, MAX_CODE_BYTES, replaceCode } from "../../www/features/testing/source.ts";
import { reportOnShow, testOnShow } from "../../www/features/testing/tests.ts";
import { crashed, solverOf } from "../../www/store/solver.ts";
import { KILANI, kilaniRow, program } from "./boards.js";
import { linkTo, solve, World } from "./world.js";

const AT_SPEED_ONE = String.raw`const lines = input.split("\n");
lines[1] = lines[1].replace(/\d+/g, "1");
return solve(lines.join("\n"));`;

async function testing(code) {
  const tab = await World.opened();
  await tab.do(paste, KILANI);
  await tab.do(switchMode, "test");
  await tab.do(setSolution, { language: "python" });
  await tab.do(replaceCode, code);
  return tab;
}

const resultOf = (tab) => testOnShow(tab.state).result;

test("code, language, output and mode outlast a reload, and no link or board in Earlier work has them", async () => {
  const tab = await testing("secret");
  await tab.do(setOutput, "private");
  await tab.restart();
  await tab.world.rest();
  const { language, code, output } = solutionOf(tab.state);
  assert.deepEqual([language, code, output], ["python", "secret", "private"]);
  assert.equal(viewOf(tab.state).kilani.mode, "test");
  assert.equal(solutionsOf(tab.state).influence.code, "");
  assert.deepEqual(tab.world.inputsRun, []);
  const entries = [...tab.world.tables.records.values()].filter(({ stage }) => stage);
  assert.equal(entries.length, 1);
  assert.doesNotMatch(JSON.stringify([linkOf(tab.state), entries]), /secret|private/);
});

test("code past the limit is refused, counted in bytes, and the earlier code stays", async () => {
  const tab = await testing("kept");
  await tab.do(replaceCode, "é".repeat(MAX_CODE_BYTES / 2 + 1));
  assert.equal(solutionOf(tab.state).code, "kept");
  assert.match(tab.notice, /256 KiB/);
});

test("after an edit the last failing input is tried first, but not for another program", async () => {
  const tab = await testing(AT_SPEED_ONE);
  const firstInputOf = async (code) => {
    tab.world.inputsRun = [];
    await tab.do(replaceCode, code);
    await tab.do(startTest);
    return tab.world.inputsRun[0];
  };
  const first = await firstInputOf(AT_SPEED_ONE);
  const failing = resultOf(tab).report.evidence.retry.input;
  assert.notEqual(failing, first);
  assert.equal(await firstInputOf(`${AT_SPEED_ONE}\n// edited`), failing);
  assert.equal(await firstInputOf('return "0"'), first);
});

test("a failure leaves the user's board alone until it is opened, and Undo brings that back", async () => {
  const tab = await testing(AT_SPEED_ONE);
  const document = docOf(tab.state);
  const view = viewOf(tab.state);
  await tab.do(startTest);
  assert.equal(docOf(tab.state), document);
  assert.equal(viewOf(tab.state), view);
  const { evidence } = resultOf(tab).report;
  await tab.do(openInAnalyse);
  assert.deepEqual([tab.text, viewOf(tab.state).kilani.mode], [evidence.retry.input, "analyse"]);
  await tab.do(undo);
  assert.equal(tab.text, KILANI);
});

test("a stopped test gives no later verdict, and a result goes to its own game", async () => {
  const tab = await testing(AT_SPEED_ONE);
  tab.send(startTest);
  await tab.world.pass(0);
  await tab.do(stop);
  assert.deepEqual([resultOf(tab), tab.world.inputsRun], [{ kind: "stopped" }, []]);

  tab.send(startTest);
  await tab.do(switchGame, "influence");
  assert.equal(testOnShow(tab.state), undefined);
  await tab.do(switchGame, "kilani");
  assert.equal(resultOf(tab).report.verdict, "wrong-answer");
});

test("an emptied editor shows no verdict", async () => {
  const tab = await testing(AT_SPEED_ONE);
  await tab.do(startTest);
  assert.equal(reportOnShow(tab.state).verdict, "wrong-answer");
  await tab.do(replaceCode, "\n");
  assert.equal(testOnShow(tab.state), undefined);
});

test("a failure of the toolchain is not the program's, and the next Test starts afresh", async () => {
  const tab = await testing(AT_SPEED_ONE);
  tab.world.broken.add("build");
  await tab.do(startTest);
  assert.deepEqual(resultOf(tab), { kind: "failed", reason: "build is out of order" });
  tab.world.broken.clear();
  await tab.do(startTest);
  assert.equal(resultOf(tab).kind, "report");
});

test("by hand, a double paste counts once, and one can be taken back", async () => {
  const tab = await testing("");
  await tab.do(setSolution, { language: "other" });
  const asked = () => testByHandOnShow(tab.state).step.request.input;
  const first = asked();
  tab.send(paste, solve(first));
  tab.send(submitOutput);
  await tab.do(submitOutput);
  assert.equal(testByHandOnShow(tab.state).step.progress.done, 1);
  assert.notEqual(asked(), first);
  await tab.do(takeBackOutput);
  assert.deepEqual([asked(), tab.solution.nextOutput], [first, solve(first)]);
});

test("by hand, taking an output back says that it replaced what was typed, and Undo brings that back", async () => {
  const tab = await testing("");
  await tab.do(setSolution, { language: "other", nextOutput: "first" });
  await tab.do(submitOutput);
  await tab.do(setSolution, { nextOutput: "typed" });
  await tab.do(takeBackOutput);
  assert.deepEqual([tab.solution.nextOutput, tab.notice], ["first", "That replaced the output for this input."]);
  await tab.do(undo);
  assert.deepEqual([tab.solution.nextOutput, testByHandOnShow(tab.state).runsTaken], ["typed", 1]);
});

test("by hand, an empty box is no answer, and a wrong output is said to be, after a reload too", async () => {
  const tab = await testing("");
  await tab.do(setSolution, { language: "other" });
  await tab.do(submitOutput);
  assert.match(tab.notice, /box is empty/);
  assert.equal(testByHandOnShow(tab.state).runsTaken, 0);
  await tab.do(tellByHand, "exited");
  const { step } = testByHandOnShow(tab.state);
  assert.deepEqual([step.progress.remark, tab.notice], ["That output was wrong.", ""]);
  await tab.restart();
  await tab.world.rest();
  assert.deepEqual(testByHandOnShow(tab.state).step, step);
});

test("Java stays in the editor, and is not run", async () => {
  const tab = await testing("import java.util.*;\npublic class Main {\n}\n");
  await tab.do(startTest);
  assert.match(resultOf(tab).reason, /only C\+\+ and Python/);
  assert.deepEqual([tab.solution.language, tab.world.inputsRun], ["python", []]);
});

test("by hand, a saved output is never taken for the answer to another input", async () => {
  const tab = await testing("");
  const runs = [{ input: "1 1 1\n7\n1\n", ending: "crashed", output: "" }];
  await tab.do(setSolution, { language: "other", byHand: { runs } });
  const { step, runsTaken } = testByHandOnShow(tab.state);
  assert.deepEqual([runsTaken, step.progress.done, step.report], [0, 0, undefined]);
});

test("a warning goes when the code or the mode changes", async () => {
  for (const change of [(state) => editCode(state, "x"), (state) => switchMode(state, "analyse")]) {
    const tab = await testing("");
    await tab.do(startTest);
    assert.match(tab.notice, /nothing to test yet/);
    await tab.do(change);
    assert.equal(tab.notice, "");
  }
});

test("the check marks the cells of the variant that gives the output", async () => {
  const tab = await World.opened();
  await tab.do(paste, "5 5 2\n1 3\n...1.\n.2...\n.....\n.....\n2...1\n");
  await tab.do(setChecking, true);
  await tab.do(setOutput, "12 13");
  assert.deepEqual(markedCellsOf(tab.state), [2 * 5 + 3, 4 * 5 + 2]);
});

test("Run gives the program the input on show in the contest's form, and forgives debug prints", async () => {
  const tab = await testing('return "debug\\n" + solve(input)');
  await tab.do(paste, "My board\n1 3 1\n1\n1 . .");
  assert.deepEqual([viewOf(tab.state).kilani.mode, inputNameOf(tab.state)], ["test", "mine"]);
  await tab.do(startRun);
  assert.equal(tab.world.inputsRun[0], "1 3 1\n1\n1..\n");
  const spans = [
    { text: "debug\n", mark: "extra" },
    { text: "3\n", mark: "right" },
  ];
  assert.deepEqual(markedOutputOf(tab.state), { spans, difference: undefined });

  await tab.do(chooseInput, "sample");
  assert.deepEqual([tab.answer, attemptOnShow(tab.state)], ["6 3\n", undefined]);
  await tab.do(chooseInput, "mine");
  assert.equal(attemptOnShow(tab.state).output, "debug\n3\n");
  await tab.do(placePiece, { row: 0, column: 2 }, 1);
  assert.equal(attemptOnShow(tab.state), undefined);
});

test("the failing input outlasts an edit, a crash of the solver and a stopped test", async () => {
  const tab = await testing(AT_SPEED_ONE);
  await tab.do(startTest);
  const { input } = resultOf(tab).report.evidence.retry;
  await tab.do(editCode, "return solve(input)");
  await tab.do(crashed, solverOf(tab.state).generation, 0);
  tab.send(startTest);
  await tab.do(startRun);
  assert.deepEqual([resultOf(tab).kind, tab.text, tab.answer], ["stopped", input, solve(input)]);
  assert.equal(runOnShow(tab.state).result.outcome.output, solve(input));
  await tab.do(setSolution, { language: "other" });
  assert.notEqual(inputNameOf(tab.state), "failing");
});

test("an edit makes the sample the user's board, and Undo brings theirs back within the mode", async () => {
  const tab = await testing("");
  await tab.do(paste, kilaniRow(4));
  await tab.do(chooseInput, "sample");
  await tab.do(placePiece, { row: 1, column: 1 }, 2);
  assert.deepEqual([inputNameOf(tab.state), tab.text], ["mine", "3 3 2\n1 1\n1..\n.2.\n..2\n"]);
  await tab.do(chooseInput, "sample");
  await tab.do(undo);
  assert.deepEqual([viewOf(tab.state).kilani.mode, tab.text], ["test", kilaniRow(4)]);
});

test("a link opens in Analyse, even from this mode", async () => {
  const tab = await testing("");
  await tab.do(followLink, linkTo(kilaniRow(4)));
  assert.deepEqual([viewOf(tab.state).kilani.mode, tab.text], ["analyse", kilaniRow(4)]);
});

test("code that is pasted while the solver loads arrives, though a board follows it", async () => {
  const first = (state) =>
    [program("old"), program("new"), kilaniRow(2), kilaniRow(3)].reduce((next, text) => paste(next, text), state);
  const tab = await World.opened({ first });
  assert.equal(solutionsOf(tab.state).influence.code, program("new"));
  assert.equal(docOf(tab.state).kilani.board.text, kilaniRow(3));
});

test("a verdict does not take away an input that the user took up during the test", async () => {
  for (const takeUp of [(state) => type(state, kilaniRow(4)), (state) => chooseTool(state, "piece")]) {
    const tab = await testing(AT_SPEED_ONE);
    tab.send(startTest);
    await tab.do(takeUp);
    assert.ok(failingOnShow(tab.state));
    assert.equal(inputNameOf(tab.state), "mine");
    await tab.do(startTest);
    assert.equal(inputNameOf(tab.state), "failing");
  }
});

test("a run ends with its language", async () => {
  const tab = await testing("return solve(input)");
  tab.send(startRun);
  tab.send(setSolution, { language: "other" });
  assert.equal(runningRun(tab.state), undefined);
  await tab.do(setSolution, { language: "python" });
  assert.equal(runOnShow(tab.state), undefined);
});

test("by hand, an output that is pasted after the verdict is for the input that failed", async () => {
  const tab = await testing("");
  await tab.do(setSolution, { language: "other" });
  while (!reportOnShow(tab.state)) await tab.do(tellByHand, "crashed");
  const { input } = reportOnShow(tab.state).evidence.retry;
  await tab.do(paste, solve(input));
  assert.deepEqual([testByHandOnShow(tab.state).step.request?.input, tab.solution.nextOutput], [input, solve(input)]);
  await tab.do(undo);
  assert.equal(reportOnShow(tab.state).verdict, "crash");
});

test("Run gives a full board of Influence time, and does not blame a program for 32 bits", async () => {
  const runtime = {
    build: async ({ isChecked }) => ({ kind: "built", program: isChecked }),
    async run(isChecked, { limitMillis }) {
      const ending = isChecked ? { kind: "tooNarrow", line: 1 } : { kind: "timedOut" };
      return { ending, output: "", millis: limitMillis };
    },
  };
  const tester = new Tester({ cpp: runtime }, {});
  const run = async (code, input) =>
    (await tester.run({ game: "influence", language: "cpp", code }, input, { report() {} })).outcome;
  const { ending, millis } = await run("for (;;);", ". ".repeat(26 * 26));
  assert.deepEqual([ending.kind, millis], ["timedOut", 20_000]);
  assert.deepEqual((await run("long long last = q.size() - 1;", "")).ending, { kind: "tooNarrow", line: 1 });
});
