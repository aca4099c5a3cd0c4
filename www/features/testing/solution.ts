// The user's solution to each game: its code, and what it printed. It is saved, but no link or export carries it.

import { commitSwap, type Swap, tellOfLoss } from "../../document/history";
import { gameOnShow, modeOnShow, setViewOf, switchGame } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { type Action, field, merged, type State } from "../../store/state";
import type { GivenOutputs } from "../saving";
import type { Runnable } from "./runner/types";

export type Language = Runnable | "other";

export interface Solution {
  language: Language;
  code: string;
  /** What the program printed for the user's own board. */
  output: string;
  /** Names the pasted input whose own output, as on a verdict page, gave way to that one. */
  typedOver?: string;
  /** In a test by hand: the runs so far, and the output that has been pasted for the next. */
  byHand: GivenOutputs;
  nextOutput: string;
}

/** Python's toolchain is the lighter for a visitor's first example. Pasted code chooses its own language. */
const NO_SOLUTION: Solution = { language: "python", code: "", output: "", byHand: { runs: [] }, nextOutput: "" };

export const [solutionsOf, setSolutions] = field<Record<Game, Solution>>({
  influence: NO_SOLUTION,
  kilani: NO_SOLUTION,
});

/** Which input the user chose to run each game's solution on. */
export type InputName = "failing" | "sample" | "mine";
export const [chosenInputsOf, setChosenInputs] = field<Partial<Record<Game, InputName>>>({});

export function isTesting(state: State): boolean {
  return modeOnShow(state) === "test";
}

export function showTesting(state: State, game: Game): State {
  return setViewOf(switchGame(state, game), game, { mode: "test" });
}

export function solutionOf(state: State): Solution {
  return solutionsOf(state)[gameOnShow(state)];
}

export function hasCode(state: State): boolean {
  return /\S/.test(solutionOf(state).code);
}

export function setSolution(state: State, change: Partial<Solution>, game: Game = gameOnShow(state)): State {
  return setSolutions(state, { [game]: merged(solutionsOf(state)[game], change) });
}

interface Replacement {
  game: Game;
  change: Partial<Solution>;
  /** Brings the change into sight, after Undo and Redo too. */
  show: Action<[Game]>;
  /** What it takes the place of, as "your code", if that was anything. */
  lost: string | false;
}

function swapOf(replacement: Replacement): Swap {
  const { game, change, show } = replacement;
  return (state) => {
    const present = Object.entries(solutionsOf(state)[game]).filter(([key]) => key in change);
    return [
      show(setSolution(state, change, game), game),
      swapOf({ ...replacement, change: Object.fromEntries(present) }),
    ];
  };
}

/** Replaces part of a solution whole. If the user loses anything by that, it says so and is a step for Undo. */
export function replaceInSolution(state: State, replacement: Replacement): State {
  const swap = swapOf(replacement);
  const { lost } = replacement;
  return lost ? tellOfLoss(commitSwap(state, swap), state, `That replaced ${lost}.`) : swap(state)[0];
}

/** Whether the user loses anything if `text` takes the place of `old`. */
export function isLostTo(old: string, text: string): boolean {
  return /\S/.test(old) && old !== text;
}
