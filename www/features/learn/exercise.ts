// The lesson or the puzzle on show, which Rust makes, and the place on its timeline.

import type { TimeSpec, Track } from "../../board/stages";
import { isReady } from "../../document/doc";
import { studyOnShow } from "../../document/selectors";
import { type Exhibit, gameOnShow, modeOnShow } from "../../document/view";
import type { Exercise, ExerciseFrame, Game } from "../../engine/bindings";
import { job } from "../../store/jobs";
import { expiry, field, type State, variable } from "../../store/state";
import { notify } from "../../ui/notices";
import { capitalised } from "../../ui/words";
import { levelChange, openLesson, openPuzzle, progressOf, setProgress } from "./progress";

/** The latest of each game. It stays on show until the next has come. */
const [exercisesOf, setExercises] = field<Partial<Record<Game, Exercise>>>({});
/** Without one, the exercise is at the frame of its question. */
const [chosenFrameOf, chooseFrame] = variable<number | undefined>(undefined);

export const isLearning = (state: State) => modeOnShow(state) === "learn";

export function exerciseOf(state: State): Exercise | undefined {
  return isLearning(state) ? exercisesOf(state)[gameOnShow(state)] : undefined;
}

/** What follows the `#` in a link to the exercise on show. */
export function fragmentOf(state: State): string | undefined {
  const place = exerciseOf(state)?.place;
  const game = gameOnShow(state);
  return place && (place.kind === "lesson" ? `learn=${game}/${place.number}` : `puzzle=${game}/${place.seed}`);
}

export function exerciseExhibit(state: State): Exhibit | undefined {
  const id = fragmentOf(state);
  const text = exerciseOf(state)?.board;
  return id && text ? { id, text } : undefined;
}

export const exerciseJob = job({
  task(state) {
    const { isPuzzling, seed, lesson } = progressOf(state);
    const place = exerciseOf(state)?.place;
    const isShown = isPuzzling
      ? place?.kind === "puzzle" && place.seed === seed
      : place?.kind === "lesson" && place.number === lesson;
    if (!isReady(state) || !isLearning(state) || isShown) return undefined;
    return {
      game: gameOnShow(state),
      call: isPuzzling ? "puzzle" : "lesson",
      number: isPuzzling ? seed : lesson,
    } as const;
  },
  run: ({ game, call, number }, { engine, signal }) => engine.run(call, { game, number }, signal),
  done(state, exercise, { game, number }) {
    const next = setExercises(state, { [game]: exercise });
    const { place } = exercise;
    if (place.kind !== "lesson" || place.number === number) return next;
    const text = `There is no lesson ${number}, so this is lesson ${place.number}.`;
    return notify(setProgress(next, { lesson: place.number }), { text });
  },
  failure: "That exercise did not load",
});

/** Puzzles follow the last lesson. */
export function nextExercise(state: State): State {
  const place = exerciseOf(state)?.place;
  if (!place) return state;
  const progress = progressOf(state);
  if (place.kind === "lesson")
    return place.number < place.titles.length ? openLesson(state, place.number + 1) : openPuzzle(state, progress.seed);
  if (place.seed !== progress.seed) return state;
  const seeds = place.next;
  return openPuzzle(state, seeds[place.level - 1 + levelChange(progress)] ?? seeds[place.level - 1] ?? 0);
}

export function previousLesson(state: State): State {
  const place = exerciseOf(state)?.place;
  return place?.kind === "lesson" && place.number > 1 ? openLesson(state, place.number - 1) : state;
}

export function frameNumberOf(state: State): number {
  return chosenFrameOf(state) ?? exerciseOf(state)?.start ?? 0;
}

export function frameOf(state: State): ExerciseFrame | undefined {
  return exerciseOf(state)?.frames[frameNumberOf(state)];
}

export const frameExpiry = expiry(exerciseOf, (state) => chooseFrame(state, undefined));

/** A puzzle's timeline would give the answer away, so it comes with the first try. */
function trackOf(state: State): Track | undefined {
  const exercise = exerciseOf(state);
  if (!exercise || (exercise.place.kind === "puzzle" && !progressOf(state).outcome)) return undefined;
  const place = frameNumberOf(state);
  const length = exercise.frames.length - 1;
  return length > 0 ? { place, length, isAtEnd: place === length, strides: length } : undefined;
}

function goTo(state: State, place: number): State {
  return chooseFrame(state, Math.max(0, Math.min(place, trackOf(state)?.length ?? 0)));
}

export const FRAMES_IN_TIME: TimeSpec = {
  trackOf,
  goTo,
  advance: (state, frames) => goTo(state, frameNumberOf(state) + frames),
  storyOf(state) {
    const symbols = studyOnShow(state)?.symbols ?? [];
    const inWords = (text: string) => text.replace(/\[(\d)\]/g, (_, player) => `player ${symbols[player - 1]}`);
    return frameOf(state)?.story.map((text) => capitalised(inWords(text))) ?? [];
  },
};
