// Kilani's position in time, and playing through it. It is kept as a round, so it outlasts any change to the board.

import type { Scene, SearchState, Stride, Taking } from "../engine/bindings";
import { type Context, job } from "./jobs";
import { kilaniSummary, playerCount, studyOnShow, viewName } from "./selectors";
import type { State } from "./state";
import { setGameView, setPassing } from "./update";
import type { GameView } from "./view";

/** At normal speed a long run takes about this long, and a short one still gives time to see each stride. */
const RUN_SECONDS = 20;
const MIN_STRIDES_A_SECOND = 1.5;
/** A tab that was hidden takes up where it left off. */
const MAX_FRAME_MILLIS = 100;
/** By cell, each stride has a sentence to read, so even a long run is played slowly. */
const MAX_CELLS_A_SECOND = 12;
/** How long a stride's steps take to appear. Below the least it would only flicker. */
const REVEAL_MILLIS = { aStep: 110, least: 100, most: 440 };

export function momentAt(scene: Scene, time: GameView["time"]): number {
  return "moment" in time ? time.moment : scene.momentAt(time);
}

export function momentOf({ studies, view }: State): number {
  return studies.kilani ? momentAt(studies.kilani.scene, view.kilani.time) : 0;
}

/** Whether the queues are on show. */
export function isSearching(state: State): boolean {
  return viewName(state) === "search" && kilaniSummary(state)?.isTraced === true;
}

export function isByCell(state: State): boolean {
  return state.view.kilani.isByCell && isSearching(state);
}

/** How many cells of each queue are listed. */
export function queueLayoutOf(state: State): { columns: number; lines: number } {
  const { rows = 0, columns = 0 } = studyOnShow(state)?.study.size ?? {};
  return { columns: Math.max(rows, columns) < 100 ? 7 : 6, lines: playerCount(state) > 3 ? 1 : 2 };
}

/** The search after so many visits, or without them at the time on show. Its queues are not listed. */
function searchAt(state: State, visits?: number): SearchState | undefined {
  return state.studies.kilani?.scene.searchState(momentOf(state), state.view.kilani.stride, visits, 0);
}

export function isTakenYet(state: State, taking: Taking, now: { moment: number; visits?: number }): boolean {
  return isByCell(state) ? (taking.visits ?? 0) <= (now.visits ?? 0) : taking.moment <= now.moment;
}

function isAtEnd(state: State): boolean {
  if (isByCell(state)) return state.view.kilani.visits >= (searchAt(state)?.allVisits ?? 0);
  return momentOf(state) >= (kilaniSummary(state)?.lastMoment ?? 0);
}

/** The count of visits follows the time, so that going on by cell starts from what is on show. */
function withVisitsOfTime(state: State): State {
  return setGameView(state, { visits: (state.view.kilani.isByCell && searchAt(state)?.visits) || 0 }, "kilani");
}

function setMoment(state: State, choose: (scene: Scene, stride: Stride) => number): State {
  const scene = state.studies.kilani?.scene;
  if (!scene) return state;
  return withVisitsOfTime(
    setGameView(state, { time: scene.timeAt(choose(scene, state.view.kilani.stride)) }, "kilani"),
  );
}

function setVisits(state: State, wanted: number): State {
  const search = searchAt(state, Math.max(0, wanted));
  return search
    ? setGameView(
        setMoment(state, () => search.moment),
        { visits: search.visits },
        "kilani",
      )
    : state;
}

/** One stride forwards shows its steps in order, if that fits into `millis`. */
function advance(state: State, strides: number, millis: number): State {
  if (isByCell(state)) return setVisits(state, (searchAt(state, state.view.kilani.visits)?.visits ?? 0) + strides);
  const next = setMoment(state, (scene, stride) => scene.advance(momentOf(state), stride, strides));
  const steps = momentOf(next) - momentOf(state);
  // From inside a stride, showing all of it again would first take cells away.
  const isWholeStride =
    next.studies.kilani?.scene.advance(momentOf(next), next.view.kilani.stride, -1) === momentOf(state);
  if (!isWholeStride || steps < 2 || millis < REVEAL_MILLIS.least) return next;
  return setPassing(next, { animation: { millis: Math.min(millis, REVEAL_MILLIS.most, steps * REVEAL_MILLIS.aStep) } });
}

function pause(state: State): State {
  return setPassing(state, { isRunning: false });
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

export function goToEnd(state: State): State {
  return isByCell(state) ? goToVisit(state, 2 ** 32 - 1) : goToMoment(state, 2 ** 32 - 1);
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

export function setStride(state: State, stride: Stride | "cell"): State {
  if (stride !== "cell") return setGameView(state, { stride, isByCell: false }, "kilani");
  // Where there are no queues to show, steps stand in for cells.
  return setGameView(withVisitsOfTime(setGameView(state, { isByCell: true }, "kilani")), { stride: "step" }, "kilani");
}

export function setTempo(state: State, tempo: number): State {
  return setPassing(state, { tempo });
}

export function togglePlayback(state: State): State {
  if (state.passing.isRunning || !kilaniSummary(state)) return pause(state);
  return setPassing(isAtEnd(state) ? goToMoment(state, 0) : state, { isRunning: true });
}

function stridesASecond(state: State): number {
  const { rounds = 0, lastMoment = 0, speeds = [] } = kilaniSummary(state) ?? {};
  const counts = { round: rounds, turn: Math.min(rounds * speeds.length, lastMoment), step: lastMoment };
  const { rows = 0, columns = 0 } = studyOnShow(state)?.study.size ?? {};
  const pace = isByCell(state)
    ? Math.min(MAX_CELLS_A_SECOND, (rows * columns) / RUN_SECONDS)
    : counts[state.view.kilani.stride] / RUN_SECONDS;
  return Math.max(MIN_STRIDES_A_SECOND, pace) * state.passing.tempo;
}

export const playingBack = job({
  name: "playback",
  task: (state) => state.passing.isRunning && { pace: stridesASecond(state) },
  async run({ pace }, { clock, signal, report }: Context<number>) {
    let before = clock.now();
    for (let owed = 0.5; ; owed %= 1) {
      await clock.frame(signal);
      const now = clock.now();
      owed += (Math.min(Math.max(now - before, 0), MAX_FRAME_MILLIS) / 1000) * pace;
      before = now;
      if (owed >= 1) report(Math.floor(owed));
    }
  },
  onProgress(state, strides, { pace }) {
    // A stride rests for a fifth of its time, fully shown.
    const next = advance(state, strides, 800 / pace);
    return isAtEnd(next) ? pause(next) : next;
  },
});
