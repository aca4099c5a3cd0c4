// Kilani's position in time. It is kept once, as a round, so it outlasts any change to the board. The moment and the
// search's count of visits are worked out from that.

import { animate, animationExpiry } from "../../board/animation";
import { activePlayer, viewName } from "../../board/options";
import type { Track } from "../../board/stages";
import { pause } from "../../board/time";
import { isAnswerHidden } from "../../document/embedding";
import { kilaniSummary, pictureLacks, playerCount, solvedOnShow, studyOnShow } from "../../document/selectors";
import { type KilaniView, setViewOnShow, viewOnShow } from "../../document/view";
import type { Cell, Scene, SearchState, Stride, Taking } from "../../engine/bindings";
import { END_OF_TIME } from "../../engine/plain-options";
import type { Reaction, State } from "../../store/state";

/** How long a stride's steps take to appear. Below the least it would only flicker. */
const REVEAL_MILLIS = { aStep: 110, least: 100, most: 440 };

function setKilaniView(state: State, change: Partial<KilaniView>): State {
  return setViewOnShow(state, "kilani", change);
}

function sceneOf(state: State): Scene | undefined {
  return kilaniSummary(state) && solvedOnShow(state)?.scene;
}

function momentAt(scene: Scene, time: KilaniView["time"]): number {
  return "moment" in time ? time.moment : scene.momentAt(time);
}

export function momentOf(state: State): number {
  const scene = sceneOf(state);
  return scene ? momentAt(scene, viewOnShow(state).kilani.time) : 0;
}

/** Whether the queues are on show. */
export function isSearching(state: State): boolean {
  return viewName(state) === "search" && kilaniSummary(state)?.isTraced === true;
}

export function isByCell(state: State): boolean {
  return viewOnShow(state).kilani.isByCell && isSearching(state);
}

/** How many cells of each queue are listed. */
export function queueLayoutOf(state: State): { columns: number; lines: number } {
  const { rows = 0, columns = 0 } = studyOnShow(state)?.size ?? {};
  return { columns: Math.max(rows, columns) < 100 ? 7 : 6, lines: playerCount(state) > 3 ? 1 : 2 };
}

/** By cell, how many cells have left the queues. */
export function visitsOf(state: State): number | undefined {
  const { time } = viewOnShow(state).kilani;
  if (!isByCell(state)) return undefined;
  return ("round" in time ? sceneOf(state)?.visitsAt(time) : undefined) ?? searchAt(state)?.visits;
}

/** The search after so many visits, or without them at the moment on show. Each queue lists at most `room` cells. */
export function searchAt(state: State, visits?: number, room = 0): SearchState | undefined {
  return sceneOf(state)?.searchState(momentOf(state), viewOnShow(state).kilani.stride, visits, room);
}

export function isTakenYet(state: State, taking: Taking): boolean {
  const visits = visitsOf(state);
  return visits === undefined ? taking.moment <= momentOf(state) : (taking.visits ?? 0) <= visits;
}

function takingOf(state: State, cell: Cell): Taking | undefined {
  const probe = sceneOf(state)?.probe(cell, activePlayer(state));
  return probe?.game === "kilani" ? probe.taking : undefined;
}

export function isCellTakenYet(state: State, cell: Cell): boolean {
  const taking = takingOf(state, cell);
  return taking ? isTakenYet(state, taking) : false;
}

function setMoment(state: State, choose: (scene: Scene, stride: Stride) => number): State {
  const scene = sceneOf(state);
  return scene ? setKilaniView(state, { time: scene.timeAt(choose(scene, viewOnShow(state).kilani.stride)) }) : state;
}

function setVisits(state: State, visits: number): State {
  const time = sceneOf(state)?.timeInSearch(Math.max(0, visits));
  return time ? setKilaniView(state, { time }) : state;
}

/** What the slider counts: cells by cell, rounds by round, and otherwise steps. */
export function trackOf(state: State): Track | undefined {
  const kilani = kilaniSummary(state);
  if (!kilani) return undefined;
  const visits = visitsOf(state);
  if (visits !== undefined) {
    const length = searchAt(state)?.allVisits ?? 0;
    return { place: visits, length, isAtEnd: visits === length, strides: length };
  }
  const { rounds, lastMoment, speeds } = kilani;
  const moment = Math.min(momentOf(state), lastMoment);
  const steps = { place: moment, length: lastMoment, isAtEnd: moment === lastMoment, strides: lastMoment };
  switch (viewOnShow(state).kilani.stride) {
    case "round":
      return { ...steps, place: solvedOnShow(state)?.scene.timeAt(moment).round ?? 0, length: rounds, strides: rounds };
    case "turn":
      return { ...steps, strides: Math.min(rounds * speeds.length, lastMoment) };
    case "step":
      return steps;
  }
}

/** By turn, it goes on to the end of the turn that the place falls in. */
export function goTo(state: State, place: number): State {
  if (isByCell(state)) return setVisits(state, place);
  if (viewOnShow(state).kilani.stride === "round") return goToRound(state, place);
  return setMoment(state, (scene, stride) => (place > 0 ? scene.advance(place - 1, stride, 1) : 0));
}

/** One stride forwards shows its steps in order, if that fits into `millis`. */
export function advance(state: State, strides: number, millis = REVEAL_MILLIS.most): State {
  const visits = visitsOf(state);
  if (visits !== undefined) return setVisits(state, visits + strides);
  const next = setMoment(state, (scene, stride) => scene.advance(momentOf(state), stride, strides));
  const steps = momentOf(next) - momentOf(state);
  // From inside a stride, showing all of it again would first take cells away.
  const isWholeStride = sceneOf(next)?.advance(momentOf(next), viewOnShow(next).kilani.stride, -1) === momentOf(state);
  if (!isWholeStride || steps < 2 || millis < REVEAL_MILLIS.least) return next;
  return animate(next, { millis: Math.min(millis, REVEAL_MILLIS.most, steps * REVEAL_MILLIS.aStep) });
}

/** Goes to when a cell is taken. */
export function goToTaking(state: State, { moment, visits = 0 }: Taking): State {
  return isByCell(state) ? setVisits(pause(state), visits) : setMoment(pause(state), () => moment);
}

export function goToTakingOf(state: State, cell: Cell): State {
  const taking = takingOf(state, cell);
  return taking && !isAnswerHidden(state) ? goToTaking(state, taking) : state;
}

export function goToRound(state: State, round: number): State {
  return setMoment(pause(state), (scene) => scene.momentAt({ round }));
}

export function goToEnd(state: State): State {
  return goToRound(state, END_OF_TIME);
}

/** A stored moment or count of visits becomes a time as soon as its board is solved. */
function settleTime(state: State, before: State): State {
  const { time, storedVisits, name } = viewOnShow(state).kilani;
  const scene = sceneOf(state);
  if (!scene || scene === sceneOf(before) || pictureLacks(state).board) return state;
  const inSearch = storedVisits !== null && name === "search" ? scene.timeInSearch(storedVisits) : undefined;
  const settled = inSearch ?? ("moment" in time ? scene.timeAt(time.moment) : time);
  return setKilaniView(state, { time: settled, storedVisits: null });
}

export const TIME_REACTIONS: Reaction[] = [
  settleTime,
  animationExpiry((state) => ({ time: viewOnShow(state).kilani.time, stride: viewOnShow(state).kilani.stride })),
];

export function setStride(state: State, stride: Stride | "cell"): State {
  if (stride !== "cell") return setKilaniView(state, { stride, isByCell: false });
  // It goes on from the queues as they are on show. Where there are none, Next goes by steps instead.
  const next = isByCell(state) ? state : setVisits(state, searchAt(state)?.visits ?? 0);
  return setKilaniView(next, { stride: "step", isByCell: true });
}
