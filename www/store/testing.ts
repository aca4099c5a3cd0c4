// Testing a solution: the state of each game's test, and the jobs that it calls for. `solution/tester.ts` does the work.

import type { Game, Retry, RunOutcome, TestStep } from "../engine/bindings";
import { SEED, type TestRequest, type TestResult, type TestStatus, type Toolchain } from "../solution/test";
import { GAMES } from "./document";
import { type Context, job, runOf } from "./jobs";
import { isTesting } from "./selectors";
import { solutionOf } from "./solution";
import type { State } from "./state";
import { setPassing } from "./update";

/** Under way until it has a result. */
export interface Test extends Partial<TestStatus> {
  request: TestRequest;
  result?: TestResult;
  /** What a checked build said of the failing input; null if nothing. */
  badIndex?: string | null;
}

export interface TestByHand {
  request: { retry?: Retry; outcomes: readonly RunOutcome[] };
  /** Lags behind the request while the judge works. */
  step?: TestStep;
}

export function setTest(state: State, game: Game, test: Test | undefined): State {
  return setPassing(state, { tests: { ...state.passing.tests, [game]: test } });
}

export function changeTest(state: State, game: Game, change: Partial<Test>): State {
  const test = state.passing.tests[game];
  return test ? setTest(state, game, { ...test, ...change }) : state;
}

export function setTestByHand(state: State, game: Game, test: TestByHand): State {
  return setPassing(state, { testsByHand: { ...state.passing.testsByHand, [game]: test } });
}

function allTests(state: State): Test[] {
  return GAMES.flatMap((game) => state.passing.tests[game] ?? []);
}

export function runningTest(state: State): Test | undefined {
  return allTests(state).find(({ result }) => !result);
}

export function evidenceOf({ result }: Test) {
  return result?.kind === "report" ? result.report.evidence : undefined;
}

export const findingToolchain = job({
  name: "find toolchain",
  task(state) {
    const { language } = solutionOf(state);
    // It is asked again once a test has fetched it.
    const isFetched = allTests(state).some(
      ({ request, phase }) => request.language === language && phase && phase.name !== "fetching",
    );
    return isTesting(state) && language !== "other" && { language, isFetched };
  },
  run: async ({ language }, { tester, signal }) => (await tester?.())?.findToolchain(language, signal) ?? null,
  // Test says so, if it is pressed while the site is still out of reach.
  failure: (state) => state,
});

/** Undefined while it is not known, and null if this site has none. */
export function toolchainOf(state: State): Toolchain | null | undefined {
  return runOf(state, findingToolchain)?.result;
}

export function isByHand(state: State): boolean {
  return solutionOf(state).language === "other" || toolchainOf(state) === null;
}

export const testing = job({
  name: "test",
  task(state) {
    const request = runningTest(state)?.request;
    return request && { request };
  },
  async run({ request }, context: Context<TestStatus>): Promise<TestResult> {
    if (!context.tester) throw new Error("this page has no toolchains");
    return (await context.tester()).test(request, context);
  },
  onProgress: (state, status, { request }) => changeTest(state, request.game, status),
  done: (state, result, { request }) => changeTest(state, request.game, { result }),
  failure(state, reason) {
    const game = runningTest(state)?.request.game;
    return game ? changeTest(state, game, { result: { kind: "failed", reason } }) : state;
  },
});

export const checkingIndices = job({
  name: "check indices",
  task(state) {
    const test = allTests(state).find(
      (test) => test.request.language === "cpp" && evidenceOf(test) && test.badIndex === undefined,
    );
    const input = test && evidenceOf(test)?.retry.input;
    return !runningTest(state) && test && input !== undefined && { request: test.request, input };
  },
  // The verdict stands without it.
  run: ({ request, input }, { tester, signal }) =>
    tester?.()
      .then((ready) => ready.checkIndices(request, input, signal))
      .catch(() => undefined),
  done: (state, badIndex, { request }) => changeTest(state, request.game, { badIndex: badIndex ?? null }),
});

export const testingByHand = job({
  name: "test by hand",
  task(state) {
    const { game } = state.view;
    return isTesting(state) && isByHand(state) && { game, request: state.passing.testsByHand[game].request };
  },
  run: ({ game, request: { retry, outcomes } }, { engine, signal }) =>
    engine.run("beginTest", { options: { game, driver: "byHand", seed: SEED, retry }, outcomes }, signal),
  done: (state, step, { game, request }) => setTestByHand(state, game, { request, step }),
  failure: "The next input could not be made",
});
