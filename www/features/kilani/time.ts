// Kilani's position in time. It is kept as a round, so it outlasts any change to the board.

import { animate, animationExpiry } from "../../board/animation";
import { gridOf } from "../../board/cursor";
import { activePlayer, viewName } from "../../board/options";
import { isAnswerHidden } from "../../document/embedding";
import { kilaniSummary, playerCount, solvedBoardsOf, solvedOnShow, studyOnShow } from "../../document/selectors";
import { type KilaniView, setViewOf, viewOf } from "../../document/view";
import type { Cell, Scene, SearchState, Stride, Taking } from "../../engine/bindings";
import { END_OF_TIME } from "../../engine/plain-options";
import { expiry, field, type Reaction, type State } from "../../store/state";

/** How long a stride's steps take to appear. Below the least it would only flicker. */
const REVEAL_MILLIS = { aStep: 110, least: 100, most: 440 };

export const [playbackOf, setPlayback] = field({ isRunning: false, tempo: 1 });

function setKilaniView(state: State, change: Partial<KilaniView>): State {
  return setViewOf(state, "kilani", change);
}

export function momentAt(scene: Scene, time: KilaniView["time"]): number {
  return "moment" in time ? time.moment : scene.momentAt(time);
}

export function momentOf(state: State): number {
  const scene = solvedBoardsOf(state).kilani?.scene;
  return scene ? momentAt(scene, viewOf(state).kilani.time) : 0;
}

/** Whether the queues are on show. */
export function isSearching(state: State): boolean {
  return viewName(state) === "search" && kilaniSummary(state)?.isTraced === true;
}

export function isByCell(state: State): boolean {
  return viewOf(state).kilani.isByCell && isSearching(state);
}

/** How many cells of each queue are listed. */
export function queueLayoutOf(state: State): { columns: number; lines: number } {
  const { rows = 0, columns = 0 } = studyOnShow(state)?.size ?? {};
  return { columns: Math.max(rows, columns) < 100 ? 7 : 6, lines: playerCount(state) > 3 ? 1 : 2 };
}

/** The search after so many visits, or without them at the time on show. Its queues are not listed. */
function searchAt(state: State, visits?: number): SearchState | undefined {
  return solvedBoardsOf(state).kilani?.scene.searchState(momentOf(state), viewOf(state).kilani.stride, visits, 0);
}

export function isTakenYet(state: State, taking: Taking, now: { moment: number; visits?: number }): boolean {
  return isByCell(state) ? (taking.visits ?? 0) <= (now.visits ?? 0) : taking.moment <= now.moment;
}

export function isAtEnd(state: State): boolean {
  if (isByCell(state)) return viewOf(state).kilani.visits >= (searchAt(state)?.allVisits ?? 0);
  return momentOf(state) >= (kilaniSummary(state)?.lastMoment ?? 0);
}

/** The count of visits follows the time, so that going on by cell starts from what is on show. */
function withVisitsOfTime(state: State): State {
  return setKilaniView(state, { visits: (viewOf(state).kilani.isByCell && searchAt(state)?.visits) || 0 });
}

function setMoment(state: State, choose: (scene: Scene, stride: Stride) => number): State {
  const scene = solvedBoardsOf(state).kilani?.scene;
  if (!scene) return state;
  return withVisitsOfTime(setKilaniView(state, { time: scene.timeAt(choose(scene, viewOf(state).kilani.stride)) }));
}

function setVisits(state: State, wanted: number): State {
  const search = searchAt(state, Math.max(0, wanted));
  return search
    ? setKilaniView(
        setMoment(state, () => search.moment),
        { visits: search.visits },
      )
    : state;
}

/** One stride forwards shows its steps in order, if that fits into `millis`. */
export function advance(state: State, strides: number, millis: number): State {
  if (isByCell(state)) return setVisits(state, (searchAt(state, viewOf(state).kilani.visits)?.visits ?? 0) + strides);
  const next = setMoment(state, (scene, stride) => scene.advance(momentOf(state), stride, strides));
  const steps = momentOf(next) - momentOf(state);
  // From inside a stride, showing all of it again would first take cells away.
  const isWholeStride =
    solvedBoardsOf(next).kilani?.scene.advance(momentOf(next), viewOf(next).kilani.stride, -1) === momentOf(state);
  if (!isWholeStride || steps < 2 || millis < REVEAL_MILLIS.least) return next;
  return animate(next, { millis: Math.min(millis, REVEAL_MILLIS.most, steps * REVEAL_MILLIS.aStep) });
}

export function pause(state: State): State {
  return setPlayback(state, { isRunning: false });
}

export function goToMoment(state: State, moment: number): State {
  return setMoment(pause(state), () => moment);
}

export function goToVisit(state: State, visits: number): State {
  return setVisits(pause(state), visits);
}

/** Goes to when a cell is taken. */
export function goToTaking(state: State, { moment, visits = 0 }: Taking): State {
  return isByCell(state) ? goToVisit(state, visits) : goToMoment(state, moment);
}

export function goToTakingOf(state: State, cell: Cell): State {
  const probe = solvedOnShow(state)?.scene.probe(cell, activePlayer(state));
  return probe?.game === "kilani" && probe.taking && !isAnswerHidden(state) ? goToTaking(state, probe.taking) : state;
}

export function goToEnd(state: State): State {
  return isByCell(state) ? goToVisit(state, END_OF_TIME) : goToMoment(state, END_OF_TIME);
}

export function goToRound(state: State, round: number): State {
  return setMoment(pause(state), (scene) => scene.momentAt({ round }));
}

/** Goes to the end of the round, turn or step that `moment` falls in. */
export function goToStride(state: State, moment: number): State {
  return setMoment(pause(state), (scene, stride) => (moment > 0 ? scene.advance(moment - 1, stride, 1) : 0));
}

export function step(state: State, strides: number): State {
  return advance(pause(state), strides, REVEAL_MILLIS.most);
}

export function travelInTime(state: State, by: number): State {
  if (Number.isFinite(by)) return step(state, by);
  return by > 0 ? goToEnd(state) : goToMoment(state, 0);
}

/** A link's moment becomes a time as soon as its board is solved. */
function settleTime(state: State, before: State): State {
  const { time } = viewOf(state).kilani;
  const solved = solvedBoardsOf(state).kilani;
  if (!solved || solved === solvedBoardsOf(before).kilani || !("moment" in time)) return state;
  return setKilaniView(state, { time: solved.scene.timeAt(time.moment) });
}

export const TIME_REACTIONS: Reaction[] = [
  settleTime,
  expiry(gridOf, pause),
  animationExpiry((state) => ({ time: viewOf(state).kilani.time, stride: viewOf(state).kilani.stride })),
];

export function setStride(state: State, stride: Stride | "cell"): State {
  if (stride !== "cell") return setKilaniView(state, { stride, isByCell: false });
  // Where there are no queues to show, Next goes by steps instead.
  return setKilaniView(withVisitsOfTime(setKilaniView(state, { isByCell: true })), { stride: "step" });
}
