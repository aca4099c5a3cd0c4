// Moving through time, in any view that has a timeline. The stage's `TimeSpec` knows what its places mean.

import { type Context, job } from "../store/jobs";
import { field, type State } from "../store/state";
import { stageSpecOf, type Track } from "./stages";

/** At normal speed a long run takes about this long, and a short one still gives time to see each stride. */
const RUN_SECONDS = 20;
const MIN_STRIDES_A_SECOND = 1.5;
/** A tab that was hidden takes up where it left off. */
const MAX_FRAME_MILLIS = 100;

export const [playbackOf, setPlayback] = field({ isRunning: false, tempo: 1 });

export function trackOf(state: State): Track | undefined {
  return stageSpecOf(state).time?.trackOf(state);
}

/** The time on show, and then what has just happened, as sentences. */
export function storyOf(state: State): string[] {
  return (trackOf(state) && stageSpecOf(state).time?.storyOf(state)) ?? [];
}

export function pause(state: State): State {
  return setPlayback(state, { isRunning: false });
}

export function goToPlace(state: State, place: number): State {
  return stageSpecOf(state).time?.goTo(pause(state), place) ?? state;
}

function advance(state: State, strides: number, millis?: number): State {
  return stageSpecOf(state).time?.advance(state, strides, millis) ?? state;
}

/** What the arrow and page keys do: through time, or else the stage's own way. An infinite `by` goes to an end. */
export function travel(state: State, by: number): State {
  const track = trackOf(state);
  if (!track) return stageSpecOf(state).travel?.(state, by) ?? state;
  return Number.isFinite(by) ? advance(pause(state), by) : goToPlace(state, by > 0 ? track.length : 0);
}

export function togglePlayback(state: State): State {
  const track = trackOf(state);
  if (playbackOf(state).isRunning || !track) return pause(state);
  return setPlayback(track.isAtEnd ? goToPlace(state, 0) : state, { isRunning: true });
}

export const playbackJob = job({
  task(state) {
    const { isRunning, tempo } = playbackOf(state);
    const track = isRunning && trackOf(state);
    return track && { pace: Math.max(MIN_STRIDES_A_SECOND, track.strides / RUN_SECONDS) * tempo };
  },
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
    return trackOf(next)?.isAtEnd ? pause(next) : next;
  },
});
