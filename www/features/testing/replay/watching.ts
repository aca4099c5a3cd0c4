// Where the user is in a replay: the view, the moment, and the cell in question.

import { toolInHand } from "../../../board/options";
import { chooseTool } from "../../../board/pointing";
import type { TimeSpec } from "../../../board/stages";
import { pause } from "../../../board/time";
import { pictureLacks, studyOnShow } from "../../../document/selectors";
import type { Contrast, Replay, ReplayPlace, ReplayView } from "../../../engine/bindings";
import { type State, variable } from "../../../store/state";
import { contrastIn } from "../checking";
import { failingOnShow, inputNameOf } from "../inputs";
import { runOnShow } from "../runs";
import { stagedOf } from "./recording";

interface Position {
  replay: Replay;
  /** None shows the board as Analyse does. */
  view: ReplayView | undefined;
  /** How many accesses are done. */
  moment: number;
  line: number | undefined;
  place: ReplayPlace | undefined;
}

const [movedOf, setMoved] = variable<Position | undefined>(undefined);

/** From a grid that the program printed, or from a known mistake that gives its output. */
export function contrastOnShow(state: State): Contrast | undefined {
  const { diagnosis } = (inputNameOf(state) === "failing" && !runOnShow(state) && failingOnShow(state)?.evidence) || {};
  const isItsBoard = diagnosis?.dataSet === studyOnShow(state)?.dataSet && !pictureLacks(state).change;
  return diagnosis && isItsBoard ? contrastIn(diagnosis) : undefined;
}

/** It opens at the finding. If that blames nothing, a known mistake says more. */
export function positionOf(state: State): Position | undefined {
  const replay = stagedOf(state)?.replay;
  if (!replay || movedOf(state)?.replay === replay) return replay && movedOf(state);
  const { view, moment, line, place } = replay.finding;
  const isVague = !line && !place && contrastOnShow(state) !== undefined;
  return { replay, view: isVague ? undefined : replay.views[view], moment, line, place };
}

function move(state: State, change: Partial<Position>): State {
  const position = positionOf(state);
  return position ? setMoved(state, { ...position, ...change }) : state;
}

export function chooseReplayView(state: State, view: ReplayView | undefined): State {
  return move(chooseTool(pause(state), "inspect"), { view });
}

/** A tool works on the board itself. */
export function leaveReplayForTool(state: State): State {
  return positionOf(state)?.view && toolInHand(state) !== "inspect" ? move(pause(state), { view: undefined }) : state;
}

export function goToMoment(state: State, moment: number): State {
  const { line, place } = positionOf(state)?.replay.accesses[moment - 1] ?? {};
  return move(state, { moment, line, place });
}

export function goToFinding(state: State): State {
  return setMoved(chooseTool(pause(state), "inspect"), undefined);
}

export function askAbout(state: State, place: ReplayPlace): State {
  return move(pause(state), { place });
}

/** How many of the view's steps are done. */
export function stepsDone({ view, moment }: Position): number {
  return (view?.steps.findLastIndex((step) => step.moment <= moment) ?? -1) + 1;
}

function goToStep(state: State, count: number): State {
  const steps = positionOf(state)?.view?.steps ?? [];
  return goToMoment(state, steps[Math.min(count, steps.length) - 1]?.moment ?? 0);
}

export const REPLAY_TIME: TimeSpec = {
  isAside: true,
  trackOf(state) {
    const position = positionOf(state);
    const length = position?.view?.steps.length;
    if (!position || !length) return undefined;
    const place = stepsDone(position);
    return { place, length, isAtEnd: place === length, strides: length };
  },
  goTo: goToStep,
  advance(state, strides) {
    const position = positionOf(state);
    if (!position) return state;
    const done = stepsDone(position);
    // From between two steps, the first step back is to the one before.
    const isBetween = position.moment > (position.view?.steps[done - 1]?.moment ?? 0);
    return goToStep(state, done + strides + (strides < 0 && isBetween ? 1 : 0));
  },
  storyOf: () => [],
};
