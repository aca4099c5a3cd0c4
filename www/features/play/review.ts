// The review of a game: a verdict on each move, what they add up to, and the best line from any of them.

import { isReady } from "../../document/doc";
import { matchOnShow, movesOf, pictureLacks } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { Annotation, Cell, MoveVerdict } from "../../engine/bindings";
import { type Context, job } from "../../store/jobs";
import type { State } from "../../store/state";
import { nameOf } from "./seats";
import { isLookingBack, isOver, playOf, reportOf, setMatchView, setPlay } from "./state";

/** Enough for the longest game and a few tries again. */
const MAX_VERDICTS = 400;
/** The last move is drawn before the search takes up a core. */
const PAUSE_MILLIS = 200;
const LINE_MILLIS_A_MOVE = 800;

/** Adds up the verdicts so far. It is first needed when there is one, or when the game ends. */
export const reportJob = job({
  task(state) {
    const match = matchOnShow(state);
    const { verdicts } = viewOf(state).match;
    if (!match || !isReady(state) || (reportOf(state) && playOf(state).reported?.verdicts === verdicts))
      return undefined;
    return (verdicts.length > 0 || (!pictureLacks(state).change && isOver(state))) && { match, verdicts };
  },
  run({ match, verdicts }, { engine, signal }) {
    const names = match.seats.map((_, index) => nameOf(match.seats, index + 1));
    return engine.run("matchReport", { start: match.start, moves: movesOf(match, 0), verdicts, names }, signal);
  },
  done: (state, report, { match, verdicts }) => setPlay(state, { reported: { cells: match.cells, verdicts, report } }),
  // Solving the same moves is refused too, and that is reported.
  refused: (state) => state,
  failure: "The review could not be shown",
});

export function reviewedCount(state: State): number {
  return reportOf(state)?.review.moves.filter(Boolean).length ?? 0;
}

export function setReviewing(state: State, isWanted: boolean): State {
  return setPlay(state, { isReviewWanted: isWanted });
}

/** A search that ran out of time may get further on a second go, or on a machine that is less busy. */
export function reviewEstimatesAgain(state: State): State {
  const verdicts = viewOf(state).match.verdicts.filter(({ review }) => review.exact);
  return setReviewing(setMatchView(state, { verdicts }), true);
}

/** It starts by itself when the game ends. */
export const reviewJob = job({
  task(state) {
    const match = matchOnShow(state);
    const isWanted = playOf(state).isReviewWanted ?? Boolean(reportOf(state)?.winners.length);
    return isReady(state) && match && isWanted && reviewedCount(state) < match.cells.length && { match };
  },
  async run({ match }, { engine, clock, signal, report, state }: Context<MoveVerdict>) {
    await clock.sleep(PAUSE_MILLIS, signal);
    await engine.run(
      "review",
      { start: match.start, moves: movesOf(match, 0), verdicts: viewOf(state).match.verdicts },
      signal,
      report,
    );
  },
  onProgress: (state, verdict) =>
    setMatchView(state, { verdicts: [...viewOf(state).match.verdicts, verdict].slice(-MAX_VERDICTS) }),
  failure: "The review stopped",
  cancel: (state) => setReviewing(state, false),
});

/** The verdict on the move that led to the position on show. */
export function annotationOf(state: State): Annotation | undefined {
  return playOf(state).line ? undefined : reportOf(state)?.review.moves[viewOf(state).match.ply - 1];
}

/** The review's ring. Where a game goes on, it would be taken for a hint, and a click there is the next move. */
export function betterMoveOf(state: State): Cell | undefined {
  const isReviewing = !playOf(state).hint && (isLookingBack(state) || isOver(state));
  return isReviewing ? annotationOf(state)?.better : undefined;
}

/** Best play to the end is known only between two players, and where the search got there. */
export function hasBestLine(state: State): boolean {
  const annotation = annotationOf(state);
  return matchOnShow(state)?.seats.length === 2 && annotation?.exact === true && annotation.bestLine.length > 0;
}

export function playBestLine(state: State): State {
  const match = matchOnShow(state);
  const best = annotationOf(state)?.bestLine;
  if (!match || !best || !hasBestLine(state)) return state;
  const from = viewOf(state).match.ply - 1;
  return setPlay(state, {
    line: { cells: [...match.cells.slice(0, from), ...best], from, ply: from + 1, isRunning: true },
  });
}

export const bestLineJob = job({
  task(state) {
    const { line } = playOf(state);
    return line?.isRunning && line.ply < line.cells.length && { line };
  },
  run: (_, { clock, signal }) => clock.sleep(LINE_MILLIS_A_MOVE, signal),
  done: (state, _, { line }) => setPlay(state, { line: { ...line, ply: line.ply + 1 } }),
});
