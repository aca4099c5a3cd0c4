// Playing through Kilani's time by itself.

import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import { type Context, job } from "../../store/jobs";
import type { State } from "../../store/state";
import { advance, goToMoment, isAtEnd, isByCell, pause, playbackOf, setPlayback } from "./time";

/** At normal speed a long run takes about this long, and a short one still gives time to see each stride. */
const RUN_SECONDS = 20;
const MIN_STRIDES_A_SECOND = 1.5;
/** A tab that was hidden takes up where it left off. */
const MAX_FRAME_MILLIS = 100;
/** By cell, each stride has a sentence to read, so even a long run is played slowly. */
const MAX_CELLS_A_SECOND = 12;

export function setTempo(state: State, tempo: number): State {
  return setPlayback(state, { tempo });
}

export function togglePlayback(state: State): State {
  if (playbackOf(state).isRunning || !kilaniSummary(state)) return pause(state);
  return setPlayback(isAtEnd(state) ? goToMoment(state, 0) : state, { isRunning: true });
}

function stridesASecond(state: State): number {
  const { rounds = 0, lastMoment = 0, speeds = [] } = kilaniSummary(state) ?? {};
  const counts = { round: rounds, turn: Math.min(rounds * speeds.length, lastMoment), step: lastMoment };
  const { rows = 0, columns = 0 } = studyOnShow(state)?.size ?? {};
  const pace = isByCell(state)
    ? Math.min(MAX_CELLS_A_SECOND, (rows * columns) / RUN_SECONDS)
    : counts[viewOf(state).kilani.stride] / RUN_SECONDS;
  return Math.max(MIN_STRIDES_A_SECOND, pace) * playbackOf(state).tempo;
}

export const playbackJob = job({
  task: (state) => playbackOf(state).isRunning && { pace: stridesASecond(state) },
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
