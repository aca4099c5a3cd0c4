// Testing a program that the page cannot run: the user takes each input to it, and brings its output back.

import { gameOnShow } from "../../document/view";
import type { Game, TestStep } from "../../engine/bindings";
import { job, runOf } from "../../store/jobs";
import { field, type State } from "../../store/state";
import { warn } from "../../ui/notices";
import type { GivenOutputs } from "../saving";
import { setChecking } from "./checking";
import { SEED } from "./runner/types";
import { isLostTo, isTesting, replaceInSolution, setSolution, showTesting, solutionOf, solutionsOf } from "./solution";
import { isByHand } from "./toolchain";

type Run = GivenOutputs["runs"][number];

const ENDINGS = {
  exited: { kind: "exited" },
  crashed: { kind: "crashed", how: "crashed" },
  timedOut: { kind: "timedOut" },
} as const;

/** Where each game's test stands, and how many of the runs the judge took. It lags behind while the judge works. */
const [standingsOf, setStandings] = field<Partial<Record<Game, { step: TestStep; runsTaken: number }>>>({});

export const testByHandJob = job({
  task: (state) => isTesting(state) && isByHand(state) && { game: gameOnShow(state), given: solutionOf(state).byHand },
  run({ game, given: { retry, runs } }, { engine, signal }) {
    const outcomes = runs.map(({ input, ending, output }) => ({ input, outcome: { ending: ENDINGS[ending], output } }));
    return engine.run("replayTest", { options: { game, driver: "byHand", seed: SEED, retry }, outcomes }, signal);
  },
  done: (state, standing, { game }) => setStandings(state, { [game]: standing }),
  failure: "The next input could not be made",
});

export function testByHandOnShow(state: State) {
  return isByHand(state) ? standingsOf(state)[gameOnShow(state)] : undefined;
}

function runsTaken(state: State): readonly Run[] {
  return solutionOf(state).byHand.runs.slice(0, testByHandOnShow(state)?.runsTaken);
}

function showByHand(state: State, game: Game): State {
  return setChecking(showTesting(state, game), false);
}

/** None until the judge has taken the last output, since another would be of an input not yet shown. */
function inputAskedAbout(state: State): string | undefined {
  return runOf(state, testByHandJob)?.result?.step.request?.input;
}

/** An empty box is more likely a paste that failed, or a key pressed twice, than a program that printed nothing. */
export function submitOutput(state: State): State {
  if (inputAskedAbout(state) === undefined) return state;
  if (/\S/.test(solutionOf(state).nextOutput)) return tellByHand(state, "exited");
  return warn(state, "The box is empty. Paste what your program printed for this input.", {
    label: "It printed nothing",
    onClick: (send) => send(tellByHand, "exited"),
  });
}

export function tellByHand(state: State, ending: Run["ending"]): State {
  const input = inputAskedAbout(state);
  if (input === undefined) return state;
  const { byHand, nextOutput: output } = solutionOf(state);
  const runs = [...runsTaken(state), { input, ending, output }];
  return setSolution(state, { byHand: { ...byHand, runs }, nextOutput: "" });
}

/** The output goes back into its box. */
export function takeBackOutput(state: State): State {
  const runs = runsTaken(state);
  const byHand = { ...solutionOf(state).byHand, runs: runs.slice(0, -1) };
  const nextOutput = runs.at(-1)?.output ?? "";
  const lost = isLostTo(solutionOf(state).nextOutput, nextOutput) && "the output for this input";
  return replaceInSolution(state, { game: gameOnShow(state), change: { byHand, nextOutput }, show: showByHand, lost });
}

/** After a verdict the box has gone, so an output begins the next test. Its first input is any that failed. */
export function replaceNextOutput(state: State, nextOutput: string, game: Game): State {
  if (game === gameOnShow(state) && runOf(state, testByHandJob)?.result?.step.report)
    return restartByHand(state, nextOutput);
  const lost = isLostTo(solutionsOf(state)[game].nextOutput, nextOutput) && "the output for this input";
  return replaceInSolution(state, { game, change: { nextOutput }, show: showByHand, lost });
}

/** Puts other runs in place of the present ones. */
export function replaceRuns(state: State, change: { byHand: GivenOutputs; nextOutput: string }, game: Game): State {
  const { byHand, nextOutput, language } = solutionsOf(state)[game];
  return replaceInSolution(state, {
    game,
    change: { ...change, language: game === gameOnShow(state) && isByHand(state) ? language : "other" },
    show: showByHand,
    lost: (byHand.runs.length > 0 || /\S/.test(nextOutput)) && "the outputs that you had given",
  });
}

/** It begins with the input that failed. */
export function restartByHand(state: State, nextOutput = ""): State {
  const retry = testByHandOnShow(state)?.step.report?.evidence?.retry;
  return replaceRuns(state, { byHand: { retry, runs: [] }, nextOutput }, gameOnShow(state));
}
