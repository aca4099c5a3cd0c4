// The user's solution to each game. It is saved, but the editor has its own Undo, and no link or export carries it.

import { GAMES } from "../../document/doc";
import { boardViewOf, gameOnShow, setViewOf, viewOf } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { field, merged, type State } from "../../store/state";
import type { SavedPart } from "../saving";
import type { Runnable } from "./runner/types";

export type Language = Runnable | "other";

export interface Solution {
  language: Language;
  code: string;
  /** What the program printed for the user's own board. */
  output: string;
}

/** Python's toolchain is the lighter for a visitor's first example. Pasted code chooses its own language. */
const NO_SOLUTION: Solution = { language: "python", code: "", output: "" };

export const [solutionsOf, setSolutions] = field<Record<Game, Solution>>({
  influence: NO_SOLUTION,
  kilani: NO_SOLUTION,
});

export function isTesting(state: State): boolean {
  return boardViewOf(state).mode === "test";
}

export function solutionOf(state: State): Solution {
  return solutionsOf(state)[gameOnShow(state)];
}

export function setSolution(state: State, change: Partial<Solution>, game: Game = gameOnShow(state)): State {
  return setSolutions(state, { [game]: merged(solutionsOf(state)[game], change) });
}

export const SAVED_SOLUTIONS: SavedPart = {
  contentOf: solutionsOf,
  isEmpty: (state) => GAMES.every((game) => solutionsOf(state)[game].code === ""),
  store(state) {
    const stored = (game: Game) => ({ ...solutionsOf(state)[game], isOnShow: viewOf(state)[game].mode === "test" });
    return { solutions: { influence: stored("influence"), kilani: stored("kilani") } };
  },
  restore(state, { solutions }) {
    if (!solutions) return state;
    return GAMES.reduce((next, game) => {
      const { isOnShow, ...solution } = solutions[game];
      return setSolution(isOnShow ? setViewOf(next, game, { mode: "test" }) : next, solution, game);
    }, state);
  },
};
