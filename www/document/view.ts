// The view: how the document is being looked at. It is saved, but is no step for Undo.

import type { Camera, Game, MoveVerdict, Stride, Time, View } from "../engine/bindings";
import { field, merged, type State } from "../store/state";
import { gameOf, type Stage } from "./doc";
import { FIRST_TIME } from "./first-boards";

export type Mode = "analyse" | "play" | "test";

export const INFLUENCE_VIEWS = ["territory", "values", "distances"] as const satisfies View[];
export const KILANI_VIEWS = ["territory", "rounds", "distances", "search"] as const satisfies View[];

/** What both games' views have. */
export interface BoardView {
  mode: Mode;
  /** None fits the whole board. */
  camera: Camera | null;
  player: number;
  /** Which of the inputs in the text. */
  input: number;
  /** What an example is there to show. */
  lesson: string | null;
}

export interface InfluenceView extends BoardView {
  name: (typeof INFLUENCE_VIEWS)[number];
  dataSet: number;
  /** How far the pieces have spread in Distances. None is all the way, on any board. */
  step: number | null;
}

export interface KilaniView extends BoardView {
  name: (typeof KILANI_VIEWS)[number];
  /** A link gives a moment, which becomes a time once its board is solved. */
  time: Time | { moment: number };
  stride: Stride;
  /** Whether the Search view goes a cell at a time. */
  isByCell: boolean;
  /** Earlier releases stored how many cells had left the queues. That too becomes a time once the board is solved. */
  storedVisits: number | null;
}

export interface MatchView {
  camera: Camera | null;
  /** How many of the moves are on the board. */
  ply: number;
  /** What reviews have found. Each names its position, so none can be stale, and Undo need not take any back. */
  verdicts: readonly MoveVerdict[];
}

export interface ViewState {
  game: Game;
  influence: InfluenceView;
  kilani: KilaniView;
  match: MatchView;
}

/** Where a board that has just arrived is shown from. */
export const FRESH_PLACE = {
  influence: { camera: null, input: 0, lesson: null, dataSet: 0, step: null },
  kilani: { camera: null, input: 0, lesson: null, time: { round: 0 }, storedVisits: null },
} satisfies { [G in Game]: Partial<ViewState[G]> };

export const FIRST_VIEW: ViewState = {
  game: "influence",
  influence: { ...FRESH_PLACE.influence, mode: "analyse", name: "territory", player: 1 },
  kilani: {
    ...FRESH_PLACE.kilani,
    mode: "analyse",
    name: "territory",
    player: 1,
    stride: "round",
    isByCell: false,
    time: FIRST_TIME,
  },
  match: { camera: null, ply: 0, verdicts: [] },
};

export const [viewOf, setView] = field(FIRST_VIEW);

export const gameOnShow = (state: State): Game => viewOf(state).game;
export const stageOnShow = (state: State): Stage => stageOf(viewOf(state));
export const boardViewOf = (state: State): InfluenceView | KilaniView => viewOf(state)[gameOnShow(state)];
export const screenOf = (state: State) => ({ game: gameOnShow(state), mode: boardViewOf(state).mode });

export function stageOf(view: ViewState): Stage {
  return view[view.game].mode === "play" ? "match" : view.game;
}

/** An input of Kilani is one board. */
export function dataSetOf(state: State, stage: Stage): number {
  return stage === "influence" ? viewOf(state).influence.dataSet : 0;
}

export function setViewOf<S extends Stage>(state: State, stage: S, change: Partial<ViewState[S]>): State {
  return setView(state, { [stage]: merged(viewOf(state)[stage], change) });
}

export function setBoardView(state: State, change: Partial<BoardView>): State {
  return setViewOf(state, gameOnShow(state), change);
}

export function resetPlace(state: State, game: Game): State {
  return setViewOf(state, game, FRESH_PLACE[game]);
}

export function switchGame(state: State, game: Game): State {
  return setView(state, { game });
}

export function showStage(state: State, stage: Stage): State {
  const game = gameOf(stage);
  return setViewOf(switchGame(state, game), game, { mode: stage === "match" ? "play" : "analyse" });
}
