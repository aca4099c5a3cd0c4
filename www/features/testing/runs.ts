// Run: the program on the one input on show.

import { textOnShow } from "../../document/selectors";
import { boardViewOf, gameOnShow } from "../../document/view";
import type { Game, RunOutcome, TestVerdict } from "../../engine/bindings";
import { type Context, job, runOf } from "../../store/jobs";
import { type State, variable } from "../../store/state";
import { failingOnShow, inputNameOf } from "./inputs";
import type { Phase, Program, RunResult } from "./runner/types";
import { isTesting, solutionOf, solutionsOf } from "./solution";
import { isByHand, notePhase, testerOf } from "./toolchain";

/** Under way until it has a result. */
export interface Run {
  program: Program;
  /** The text that the input stands in, and which of its inputs it is. */
  source: { text: string; input: number };
  phase?: Phase;
  result?: RunResult;
}

export const [latestRunOf, setLatestRun] = variable<Run | undefined>(undefined);

export function sourceOf(state: State): Run["source"] {
  return { text: textOnShow(state), input: boardViewOf(state).input };
}

export function runningRun(state: State): Run | undefined {
  const run = latestRunOf(state);
  return run?.result ? undefined : run;
}

export function changeRun(state: State, change: Partial<Run>): State {
  const run = runningRun(state);
  return run ? setLatestRun(state, { ...run, ...change }) : state;
}

/** A run ends with its language, since no button would be left to stop it. */
export function dropRunOfOtherLanguage(state: State): State {
  const program = runningRun(state)?.program;
  return program && program.language !== solutionsOf(state)[program.game].language
    ? setLatestRun(state, undefined)
    : state;
}

/** An output is shown only beside the input that gave it. */
export function runOnShow(state: State): Run | undefined {
  const run = latestRunOf(state);
  if (run?.program.game !== gameOnShow(state) || run.program.language !== solutionOf(state).language) return undefined;
  const { text, input } = sourceOf(state);
  return !run.result || (run.source.input === input && run.source.text === text) ? run : undefined;
}

export const runJob = job({
  task(state) {
    const run = runningRun(state);
    return run && { program: run.program, source: run.source };
  },
  async run({ program, source }, context: Context<Phase>) {
    // The reader forgives much that a program does not, so it gets the contest's own form.
    const input = await context.engine.run("bareInput", { ...source, game: program.game }, context.signal);
    return (await testerOf(context.state)).run(program, input, context);
  },
  onProgress: (state, phase, { program }) => changeRun(notePhase(state, program.language, phase), { phase }),
  done: (state, result) => changeRun(state, { result }),
  failure: (state, reason) => changeRun(state, { result: { kind: "failed", reason } }),
});

/** What a program did on the input on show: in Run, or else in the test that it failed there. */
export interface Attempt extends Pick<RunOutcome, "output" | "errors"> {
  /** Tells one attempt from another. */
  origin: object;
  game: Game;
  input: string;
  verdict: TestVerdict;
  /** None in a test by hand. */
  program?: Program;
  isRun: boolean;
}

/** An output that is right or wrong is replayed alike. */
const VERDICTS: Record<RunOutcome["ending"]["kind"], TestVerdict> = {
  exited: "no-difference",
  crashed: "crash",
  undefined: "crash",
  timedOut: "hang",
  flooded: "too-much-output",
  unsupported: "not-tested",
  tooNarrow: "not-tested",
};

export function attemptOnShow(state: State): Attempt | undefined {
  if (!isTesting(state)) return undefined;
  const game = gameOnShow(state);
  const run = isByHand(state) ? undefined : runOnShow(state);
  if (run) {
    if (run.result?.kind !== "ran") return undefined;
    const { output, errors, ending } = run.result.outcome;
    const verdict = VERDICTS[ending.kind];
    return { origin: run, game, input: run.result.input, verdict, program: run.program, output, errors, isRun: true };
  }
  const failing = inputNameOf(state) === "failing" ? failingOnShow(state) : undefined;
  if (!failing) return undefined;
  const { retry, actual: output, errors } = failing.evidence;
  const { input, verdict } = retry;
  return { origin: failing, game, input, verdict, program: failing.request, output, errors, isRun: false };
}

export const markOutputJob = job({
  task(state) {
    const attempt = attemptOnShow(state);
    return attempt && { text: attempt.input, game: attempt.game, output: attempt.output };
  },
  run: (task, { engine, signal }) => engine.run("markOutput", task, signal),
  failure: "Your output was not compared with the answer",
});

export const markedOutputOf = (state: State) => runOf(state, markOutputJob)?.result;
