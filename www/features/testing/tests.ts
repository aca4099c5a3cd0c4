// Testing a solution: each game's test, and the job that it calls for. `runner/` does the work.

import { GAMES, type GameState } from "../../document/doc";
import { gameOnShow } from "../../document/view";
import type { ChecklistItem, Game, TestReport } from "../../engine/bindings";
import { type Context, job } from "../../store/jobs";
import { field, type State } from "../../store/state";
import { testByHandOnShow } from "./by-hand";
import type { TestRequest, TestResult, TestStatus } from "./runner/types";
import { hasCode, solutionOf, solutionsOf } from "./solution";
import { isByHand, notePhase, testerOf } from "./toolchain";

/** Under way until it has a result. */
export interface Test extends Partial<TestStatus> {
  request: TestRequest;
  /** The user's own board when it began. */
  own: GameState;
  result?: TestResult;
}

export const [testsOf, setTests] = field<Partial<Record<Game, Test>>>({});

function changeTest(state: State, game: Game, change: Partial<Test>): State {
  const test = testsOf(state)[game];
  return test ? setTests(state, { [game]: { ...test, ...change } }) : state;
}

/** A verdict ends with its language, and so does a test that is under way. */
export function dropTestsOfOtherLanguage(state: State): State {
  const stale = GAMES.filter((game) => testsOf(state)[game]?.request.language !== solutionsOf(state)[game].language);
  return stale.reduce((next, game) => setTests(next, { [game]: undefined }), state);
}

export function runningTest(state: State): Test | undefined {
  return GAMES.flatMap((game) => testsOf(state)[game] ?? []).find(({ result }) => !result);
}

export function endTest(state: State, result: TestResult): State {
  const game = runningTest(state)?.request.game;
  return game ? changeTest(state, game, { result }) : state;
}

/** An emptied editor shows the invitation again. */
export function testOnShow(state: State): Test | undefined {
  const test = testsOf(state)[gameOnShow(state)];
  return isByHand(state) || (test?.result && !hasCode(state)) ? undefined : test;
}

export function reportOnShow(state: State): TestReport | undefined {
  const result = testOnShow(state)?.result;
  return result?.kind === "report" ? result.report : testByHandOnShow(state)?.step.report;
}

export function checklistOnShow(state: State): ChecklistItem[] | undefined {
  return (reportOnShow(state) ?? testOnShow(state)?.progress ?? testByHandOnShow(state)?.step.progress)?.checklist;
}

/** Whether the code has changed since the test on show began. */
export function isOutdated(state: State): boolean {
  const test = testOnShow(state);
  return test !== undefined && test.request.code !== solutionOf(state).code;
}

export const testJob = job({
  task(state) {
    const request = runningTest(state)?.request;
    return request && { request };
  },
  run: async ({ request }, context: Context<TestStatus>) => (await testerOf(context.state)).test(request, context),
  onProgress: (state, status, { request }) =>
    changeTest(notePhase(state, request.language, status.phase), request.game, status),
  done: (state, result) => endTest(state, result),
  failure: (state, reason) => endTest(state, { kind: "failed", reason }),
});
