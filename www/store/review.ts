// The review of a game: a verdict on each move, what they add up to, and the best line from any of them.

import type { Annotation, MoveVerdict } from "../engine/bindings";
import { type Context, job } from "./jobs";
import { currentStudy, influenceSummary, isReady, matchOnShow, movesOf, reportOf } from "./selectors";
import type { State } from "./state";
import { setMatchView, setPassing } from "./update";

/** Enough for the longest game and a few tries again. */
const MAX_VERDICTS = 400;
/** The last move is drawn before the search takes up a core. */
const PAUSE_MILLIS = 200;
const LINE_MILLIS_A_MOVE = 800;

/** Adds up the verdicts so far. It is first needed when there is one, or when the game ends. */
export const reporting = job({
  name: "report",
  task(state) {
    const match = matchOnShow(state);
    const { verdicts } = state.view.match;
    if (!match || !isReady(state) || (reportOf(state) && state.report?.verdicts === verdicts)) return undefined;
    const isOver = currentStudy(state) && influenceSummary(state)?.played?.isOver;
    return (verdicts.length > 0 || isOver) && { match, verdicts };
  },
  run: ({ match, verdicts }, { engine, signal }) =>
    engine.run("matchReport", { start: match.start, moves: movesOf(match, 0), verdicts }, signal),
  done: (state, report, { match, verdicts }) => ({ ...state, report: { cells: match.cells, verdicts, report } }),
  // The study of the same moves tells the user what is wrong with them.
  refused: (state) => state,
  failure: "The review could not be shown",
});

export function reviewedCount(state: State): number {
  return reportOf(state)?.review.moves.filter(Boolean).length ?? 0;
}

export function setReviewing(state: State, isWanted: boolean): State {
  return setPassing(state, { isReviewWanted: isWanted });
}

/** A search that ran out of time may get further on a second go, or on a machine that is less busy. */
export function reviewEstimatesAgain(state: State): State {
  const verdicts = state.view.match.verdicts.filter(({ review }) => review.exact);
  return setReviewing(setMatchView(state, { verdicts }), true);
}

/** It starts by itself when the game ends. */
export const reviewing = job({
  name: "review",
  task(state) {
    const match = matchOnShow(state);
    const isWanted = state.passing.isReviewWanted ?? Boolean(reportOf(state)?.winners.length);
    return isReady(state) && match && isWanted && reviewedCount(state) < match.cells.length && { match };
  },
  async run({ match }, { engine, clock, signal, report, state }: Context<MoveVerdict>) {
    await clock.sleep(PAUSE_MILLIS, signal);
    await engine.run(
      "review",
      { start: match.start, moves: movesOf(match, 0), verdicts: state.view.match.verdicts },
      signal,
      report,
    );
  },
  onProgress: (state, verdict) =>
    setMatchView(state, { verdicts: [...state.view.match.verdicts, verdict].slice(-MAX_VERDICTS) }),
  failure: "The review stopped",
  cancel: (state) => setReviewing(state, false),
});

/** The verdict on the move that led to the position on show. */
export function annotationOf(state: State): Annotation | undefined {
  return state.passing.line ? undefined : reportOf(state)?.review.moves[state.view.match.ply - 1];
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
  const from = state.view.match.ply - 1;
  return setPassing(state, {
    line: { cells: [...match.cells.slice(0, from), ...best], from, ply: from + 1, isRunning: true },
  });
}

export function leaveLine(state: State): State {
  return setPassing(state, { line: undefined });
}

export const playingLine = job({
  name: "line",
  task: ({ passing: { line } }) => line?.isRunning && line.ply < line.cells.length && { line },
  run: (_, { clock, signal }) => clock.sleep(LINE_MILLIS_A_MOVE, signal),
  done: (state, _, { line }) => setPassing(state, { line: { ...line, ply: line.ply + 1 } }),
});
