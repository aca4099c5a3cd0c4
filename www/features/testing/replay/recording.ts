// Making a replay of the attempt on show, and the scene that it is painted on.

import { isReady } from "../../../document/doc";
import { gameOnShow } from "../../../document/view";
import { type Replay, Scene, type Size } from "../../../engine/bindings";
import { job } from "../../../store/jobs";
import { solverOf } from "../../../store/solver";
import { expiry, type State, variable } from "../../../store/state";
import { SEED } from "../runner/types";
import { attemptOnShow, runningRun } from "../runs";
import { runningTest } from "../tests";
import { testerOf } from "../toolchain";

/** A test's and a run's, so that going from one input to another records nothing twice. */
const [replaysOf, setReplays] = variable<readonly { origin: object; isRun: boolean; replay: Replay }[]>([]);

export function replayOnShow(state: State): Replay | undefined {
  const origin = attemptOnShow(state)?.origin;
  return replaysOf(state).find((each) => each.origin === origin)?.replay;
}

export const recordJob = job({
  task(state) {
    const attempt = attemptOnShow(state);
    if (!attempt?.program || attempt.verdict === "not-tested" || replayOnShow(state)) return undefined;
    // The toolchain does one thing at a time.
    return !runningTest(state) && !runningRun(state) && { ...attempt, program: attempt.program };
  },
  async run({ program, game, input, verdict, output, errors = "" }, context) {
    const request = { game, input, seed: SEED, verdict, output, errors };
    return (await testerOf(context.state)).replay(program, request, context);
  },
  done: (state, replay, { origin, isRun }): State =>
    setReplays(state, [...replaysOf(state).filter((each) => each.isRun !== isRun), { origin, isRun, replay }]),
  failure: "The program was not replayed",
});

/** A replay has a scene of its own, since a slow program is watched on a smaller board than its input. */
export const [stagedOf, setStaged] = variable<{ replay: Replay; scene: Scene; size: Size } | undefined>(undefined);

export const stagedExpiry = expiry(
  (state) => ({ replay: replayOnShow(state), generation: solverOf(state).generation }),
  (state) => setStaged(state, undefined),
);

export const stageJob = job({
  task(state) {
    const replay = replayOnShow(state);
    return isReady(state) && replay?.views[0] && !stagedOf(state) && { replay, game: gameOnShow(state) };
  },
  run: ({ replay, game }, { engine, signal }) =>
    engine.run("study", { text: replay.board, game, input: 0, dataSet: 0, regionsFirst: true }, signal),
  done(state, { study: { size }, subject }, { replay }): State {
    const scene = new Scene(subject);
    const { place } = replay.finding;
    if (place && !isWithin(place, size)) scene.addBorder();
    return setStaged(state, { replay, scene, size });
  },
  failure: "The replay cannot be drawn",
});

export function isWithin({ row, column }: { row: number; column: number }, { rows, columns }: Size): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}
