// Where the learner is in each game's course, and how they have done. It is saved with their work.

import { GAMES } from "../../document/doc";
import { gameOnShow, setMode, setViewOf, switchGame, viewOf } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { field, merged, type State } from "../../store/state";
import type { CourseProgress, SavedPart } from "../saving";

const FIRST_PROGRESS: CourseProgress = { lesson: 1, passed: [], isPuzzling: false, seed: 0, outcome: null, run: 0 };

const [coursesOf, setCourses] = field<Record<Game, CourseProgress>>({
  influence: FIRST_PROGRESS,
  kilani: FIRST_PROGRESS,
});

export function progressOf(state: State): CourseProgress {
  return coursesOf(state)[gameOnShow(state)];
}

export function setProgress(state: State, change: Partial<CourseProgress>): State {
  return setCourses(state, { [gameOnShow(state)]: merged(progressOf(state), change) });
}

function showLearn(state: State, game: Game): State {
  return setMode(switchGame(state, game), "learn");
}

export function openLesson(state: State, lesson: number, game = gameOnShow(state)): State {
  return setProgress(showLearn(state, game), { isPuzzling: false, lesson });
}

export function openPuzzle(state: State, seed: number, game = gameOnShow(state)): State {
  const next = setProgress(showLearn(state, game), { isPuzzling: true });
  return seed === progressOf(next).seed ? next : setProgress(next, { seed, outcome: null });
}

export function passLesson(state: State, number: number): State {
  const { passed } = progressOf(state);
  return passed.includes(number) ? state : setProgress(state, { passed: [...passed, number] });
}

/** Only a puzzle's first answer counts, and not once it has been left, though it is on show until the next has come. */
export function scorePuzzle(state: State, answered: number, isRight: boolean): State {
  const { seed, outcome, run } = progressOf(state);
  if (outcome || answered !== seed) return state;
  return setProgress(state, isRight ? { outcome: "right", run: run + 1 } : { outcome: "missed", run: 0 });
}

/** Every second right answer in a row raises the level, and a miss lowers it. */
export function levelChange({ outcome, run }: CourseProgress): number {
  if (outcome === "missed") return -1;
  return outcome === "right" && run % 2 === 0 ? 1 : 0;
}

export const SAVED_PROGRESS: SavedPart = {
  contentOf: coursesOf,
  store(state) {
    const stored = (game: Game) => ({
      progress: coursesOf(state)[game],
      isOnShow: viewOf(state)[game].mode === "learn",
    });
    return { courses: { influence: stored("influence"), kilani: stored("kilani") } };
  },
  restore(state, { courses }) {
    if (!courses) return state;
    return GAMES.reduce((next, game) => {
      const { progress, isOnShow } = courses[game];
      return setCourses(isOnShow ? setViewOf(next, game, { mode: "learn" }) : next, { [game]: progress });
    }, state);
  },
};
