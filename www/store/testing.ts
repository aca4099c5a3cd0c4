// Testing a solution: the state of each game's test, and the jobs that it calls for. `solution/tester.ts` does the work.

import type { Game } from "../engine/bindings";
import type { Retry, RunOutcome, TestProgress, TestReport, TestStep } from "../solution/machine";
import { GAMES } from "./document";
import { type Context, job, runOf } from "./jobs";
import { isTesting } from "./selectors";
import { type Runnable, solutionOf } from "./solution";
import type { State } from "./state";
import { setPassing } from "./update";

export interface Toolchain {
  title: string;
  /** 0 once this browser has it. */
  bytesToFetch: number;
}

export interface TestOrder {
  game: Game;
  language: Runnable;
  code: string;
  /** The last failing input, to be tried first. */
  retry?: Retry;
}

export type Phase = { name: "fetching"; fraction: number } | { name: "starting" | "compiling" | "testing" };
export type TestNews = { phase: Phase; progress?: TestProgress };

export type TestResult =
  | { kind: "report"; report: TestReport }
  | { kind: "uncompilable"; errors: string }
  /** A limit of the page's. */
  | { kind: "beyond"; reason: string }
  /** A failure of the page's. */
  | { kind: "failed"; reason: string }
  | { kind: "stopped" };

/** Under way until it has a result. */
export interface Test extends Partial<TestNews> {
  order: TestOrder;
  result?: TestResult;
  /** What a checked build said of the failing input; null if nothing. */
  badIndex?: string | null;
}

export interface TestByHand {
  order: { retry?: Retry; outcomes: readonly RunOutcome[] };
  /** Lags behind the order while the machine works. */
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
      ({ order, phase }) => order.language === language && phase && phase.name !== "fetching",
    );
    return isTesting(state) && language !== "other" && { language, isFetched };
  },
  run: async ({ language }, { tester, signal }) => (await tester()).find(language, signal),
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
    const order = runningTest(state)?.order;
    return order && { order };
  },
  run: async ({ order }, { tester, signal, report }: Context<TestNews>) => (await tester()).test(order, signal, report),
  onProgress: (state, news, { order }) => changeTest(state, order.game, news),
  done: (state, result, { order }) => changeTest(state, order.game, { result }),
  failure(state, reason) {
    const game = runningTest(state)?.order.game;
    return game ? changeTest(state, game, { result: { kind: "failed", reason } }) : state;
  },
});

export const checkingIndices = job({
  name: "check indices",
  task(state) {
    const test = allTests(state).find(
      (test) => test.order.language === "cpp" && evidenceOf(test) && test.badIndex === undefined,
    );
    const input = test && evidenceOf(test)?.retry.input;
    return !runningTest(state) && test && input !== undefined && { order: test.order, input };
  },
  // The verdict stands without it.
  run: ({ order, input }, { tester, signal }) =>
    tester()
      .then((ready) => ready.checkIndices(order, input, signal))
      .catch(() => undefined),
  done: (state, badIndex, { order }) => changeTest(state, order.game, { badIndex: badIndex ?? null }),
});

export const testingByHand = job({
  name: "test by hand",
  task(state) {
    const { game } = state.view;
    return isTesting(state) && isByHand(state) && { game, order: state.passing.testsByHand[game].order };
  },
  run: async ({ game, order }, { tester, signal }) =>
    (await tester()).byHand(game, order.retry, order.outcomes, signal),
  done: (state, step, { game, order }) => setTestByHand(state, game, { order, step }),
  failure: "The next input could not be made",
});
