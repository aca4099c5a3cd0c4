// Testing a solution: the state of each game's test, and the jobs that it calls for. `runner/` does the work.

import { GAMES } from "../../document/doc";
import type { Game } from "../../engine/bindings";
import { loaded } from "../../engine/errors";
import { type Context, job, runOf } from "../../store/jobs";
import { field, type State, variable } from "../../store/state";
import type { Tester } from "./runner/tester";
import type { TestRequest, TestResult, TestStatus, Toolchain } from "./runner/types";
import { isTesting, solutionOf, solutionsOf } from "./solution";

/** Under way until it has a result. */
export interface Test extends Partial<TestStatus> {
  request: TestRequest;
  result?: TestResult;
}

export const [testsOf, setTests] = field<Partial<Record<Game, Test>>>({});

async function loadTester(): Promise<Tester | undefined> {
  return IS_ONE_FILE ? undefined : (await loaded(import("./runner/browser"))).tester;
}

/** The one-file page has no toolchains, and so no tester. Tests put their own in its place. */
export const [testerLoaderOf, setTesterLoader] = variable(loadTester);

const testerOf = (state: State) => testerLoaderOf(state)();

export function setTest(state: State, game: Game, test: Test | undefined): State {
  return setTests(state, { [game]: test });
}

export function changeTest(state: State, game: Game, change: Partial<Test>): State {
  const test = testsOf(state)[game];
  return test ? setTest(state, game, { ...test, ...change }) : state;
}

/** A verdict ends with its language, and so does a test that is under way. */
export function dropTestsOfOtherLanguage(state: State): State {
  const stale = GAMES.filter((game) => testsOf(state)[game]?.request.language !== solutionsOf(state)[game].language);
  return stale.reduce((next, game) => setTest(next, game, undefined), state);
}

function allTests(state: State): Test[] {
  return GAMES.flatMap((game) => testsOf(state)[game] ?? []);
}

export function runningTest(state: State): Test | undefined {
  return allTests(state).find(({ result }) => !result);
}

export function evidenceOf({ result }: Test) {
  return result?.kind === "report" ? result.report.evidence : undefined;
}

export const findToolchainJob = job({
  task(state) {
    const { language } = solutionOf(state);
    // It is asked again once a test has fetched it.
    const isFetched = allTests(state).some(
      ({ request, phase }) => request.language === language && phase && phase.name !== "fetching",
    );
    return isTesting(state) && language !== "other" && { language, isFetched };
  },
  async run({ language, isFetched }, { state, engine, signal }) {
    const toolchain = (await (await testerOf(state))?.findToolchain(language, signal)) ?? null;
    // With a kept toolchain, the judge's own file is all that Test would still need a connection for.
    if (toolchain?.bytesToFetch === 0 && !isFetched) await engine.withJudge(signal, async () => {}).catch(() => {});
    return toolchain;
  },
  // If the site is still out of reach when Test is pressed, the verdict says so.
  failure: (state) => state,
});

/** Undefined while it is not known, and null if this site has none. */
export function toolchainOf(state: State): Toolchain | null | undefined {
  return runOf(state, findToolchainJob)?.result;
}

export function isByHand(state: State): boolean {
  return solutionOf(state).language === "other" || toolchainOf(state) === null;
}

export const testJob = job({
  task(state) {
    const request = runningTest(state)?.request;
    return request && { request };
  },
  async run({ request }, context: Context<TestStatus>): Promise<TestResult> {
    const tester = await testerOf(context.state);
    if (!tester) throw new Error("this page has no toolchains");
    return tester.test(request, context);
  },
  onProgress: (state, status, { request }) => changeTest(state, request.game, status),
  done: (state, result, { request }) => changeTest(state, request.game, { result }),
  failure(state, reason) {
    const game = runningTest(state)?.request.game;
    return game ? changeTest(state, game, { result: { kind: "failed", reason } }) : state;
  },
});
