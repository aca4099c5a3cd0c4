// The view: how the content is being looked at. It is saved, but is no step for Undo.

import type { Camera, Game, MoveVerdict, Stride, Time, View } from "../engine/bindings";
import { gameOf, type Stage } from "./document";

export type Mode = "analyse" | "play" | "test";

export interface GameView {
  mode: Mode;
  name: View;
  /** None fits the whole board. */
  camera: Camera | null;
  player: number;
  /** Which of the inputs in the text, and which of its data sets. */
  input: number;
  dataSet: number;
  /** A link gives a moment, which becomes a time once its board is solved. */
  time: Time | { moment: number };
  stride: Stride;
  /** Whether the Search view goes a cell at a time, and if so how many have left the queues. */
  isByCell: boolean;
  visits: number;
  /** What an example is there to show. */
  lesson: string | null;
}

export interface MatchView {
  camera: Camera | null;
  /** How many of the moves are on the board. */
  ply: number;
  /** What reviews have found. Each names its position, so none can be stale, and Undo need not take any back. */
  verdicts: readonly MoveVerdict[];
}

export interface ViewState extends Record<Game, GameView> {
  game: Game;
  match: MatchView;
}

/** Where a board that has just arrived is shown from. */
export const FRESH_PLACE = {
  camera: null,
  input: 0,
  dataSet: 0,
  time: { round: 0 },
  visits: 0,
  lesson: null,
} satisfies Partial<GameView>;

const FIRST_GAME_VIEW: GameView = {
  ...FRESH_PLACE,
  mode: "analyse",
  name: "territory",
  player: 1,
  stride: "round",
  isByCell: false,
};

export const FIRST_VIEW: ViewState = {
  game: "influence",
  influence: FIRST_GAME_VIEW,
  kilani: FIRST_GAME_VIEW,
  match: { camera: null, ply: 0, verdicts: [] },
};

export function stageOf(view: ViewState): Stage {
  return view[view.game].mode === "play" ? "match" : view.game;
}

export function showing(view: ViewState, stage: Stage): ViewState {
  const game = gameOf(stage);
  const mode = stage === "match" ? "play" : "analyse";
  return view.game === game && view[game].mode === mode ? view : { ...view, game, [game]: { ...view[game], mode } };
}
