// What the user does in "Test my solution", and what its panels show. Only they import this, so it loads with them.

import { replaceBoard } from "../../document/arrival";
import { embed } from "../../document/embedding";
import { dropRequest } from "../../document/requests";
import { gameOnShow, setBoardView, setViewOf, switchGame, viewOf } from "../../document/view";
import type { ChecklistItem, Diagnosis, Evidence, Game, TestReport } from "../../engine/bindings";
import { END_OF_TIME } from "../../engine/plain-options";
import type { State } from "../../store/state";
import { warn } from "../../ui/notices";
import { testByHandOnShow } from "./by-hand";
import { setChecking } from "./checking";
import { solutionOf } from "./solution";
import { editCode, languageOfCode } from "./source";
import { changeTest, evidenceOf, isByHand, runningTest, setTest, type Test, testsOf, toolchainOf } from "./tests";

const OTHER_LANGUAGE = { kind: "beyond", reason: "The page runs only C++ and Python, and this is neither." } as const;

export function stopTest(state: State): State {
  const game = runningTest(state)?.request.game;
  return game ? changeTest(state, game, { result: { kind: "stopped" } }) : state;
}

/** One test runs at a time. After an edit, it starts with the input that last failed. */
export function startTest(state: State): State {
  const { language, code } = solutionOf(state);
  const { game } = viewOf(state);
  if (language === "other") return state;
  if (!/\S/.test(code)) return warn(state, "There is nothing to test yet. Paste your solution first.");
  const last = testsOf(state)[game];
  const hasReport = last?.result?.kind === "report";
  const retry = hasReport ? (code === last.request.code ? undefined : evidenceOf(last)?.retry) : last?.request.retry;
  const request = { game, language, code, retry: last && isEditOf(last.request.code, code) ? retry : undefined };
  const result = languageOfCode(state, code) === "other" ? OTHER_LANGUAGE : undefined;
  return setTest(setChecking(stopTest(state), false), game, { request, result });
}

/** Another program altogether is tested from the first rule on. */
function isEditOf(before: string, after: string): boolean {
  const known = new Set(before.split("\n"));
  const lines = after.split("\n");
  return lines.filter((line) => known.has(line)).length >= lines.length / 2;
}

export function tryExample(state: State, code: string): State {
  return startTest(editCode(setTest(state, gameOnShow(state), undefined), code));
}

/** An emptied editor shows the invitation again. */
export function testOnShow(state: State): Test | undefined {
  const test = testsOf(state)[gameOnShow(state)];
  return isByHand(state) || (test?.result && !/\S/.test(solutionOf(state).code)) ? undefined : test;
}

export function reportOnShow(state: State): TestReport | undefined {
  const result = testOnShow(state)?.result;
  return result?.kind === "report" ? result.report : testByHandOnShow(state)?.step.report;
}

export function checklistOnShow(state: State): ChecklistItem[] | undefined {
  return (reportOnShow(state) ?? testOnShow(state)?.progress ?? testByHandOnShow(state)?.step.progress)?.checklist;
}

/** What the next Test will download, rounded up. */
export function megabytesToFetch(state: State): number {
  return Math.ceil((toolchainOf(state)?.bytesToFetch ?? 0) / 1e6);
}

/** Whether the code has changed since the test on show began. */
export function isOutdated(state: State): boolean {
  const test = testOnShow(state);
  return test !== undefined && test.request.code !== solutionOf(state).code;
}

const PLACES = [/^solution\.cpp:(\d+): error/m, /.*File "solution\.py", line (\d+)/s, /solution\.cpp:(\d+):/];

/** The line that a compiler's first error, the end of a traceback or a checked build points at. */
export function blamedLine(state: State): number | undefined {
  const test = testOnShow(state);
  if (!test || isOutdated(state)) return undefined;
  const text = test.result && "errors" in test.result ? test.result.errors : evidenceOf(test)?.errors;
  const line = PLACES.map((place) => text?.match(place)?.[1]).find(Boolean);
  return line ? Number(line) : reportOnShow(state)?.line;
}

/** The data set that a failure is in, before the board has been solved. */
function showDataSetOf(state: State, { dataSet }: Diagnosis): State {
  return gameOnShow(state) === "influence" ? setViewOf(state, "influence", { dataSet }) : state;
}

/** For a store of its own: the failing input alone, played to its end. */
export function showEvidence(state: State, game: Game, { retry, diagnosis, difference }: Evidence): State {
  const locked = embed(switchGame(state, game), { isAnswerHidden: false, isLocked: true });
  const next = showDataSetOf(replaceBoard(locked, game, retry.input, { isOwn: false }), diagnosis);
  return setViewOf(setBoardView(next, { player: difference?.player ?? 1 }), "kilani", {
    time: { moment: END_OF_TIME },
  });
}

/** The only way in which a test changes the user's board. Undo brings that board back. */
export function openInAnalyse(state: State, { retry, diagnosis }: Evidence): State {
  const next = replaceBoard(dropRequest(state), gameOnShow(state), retry.input, { isOwn: true });
  return showDataSetOf(next, diagnosis);
}
