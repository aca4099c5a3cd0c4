// The view: how the document is being looked at. It is saved, but is no step for Undo.

import type { Camera, Game, MoveVerdict, Stride, Time, View } from "../engine/bindings";
import { field, merged, type State, slot, variable } from "../store/state";
import { gameOf, type Stage } from "./doc";
import { FIRST_TIME } from "./first-boards";

export type Mode = "analyse" | "learn" | "play" | "test";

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
  influence: { camera: null, input: 0, dataSet: 0, step: null },
  kilani: { camera: null, input: 0, time: { round: 0 }, storedVisits: null },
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

/** A board that a mode shows in place of the user's own. It has its own view, and is neither saved nor undone. */
export interface Exhibit {
  /** With another id it is another board, and its view starts afresh. */
  id: string;
  /** An input of the game on show, which the reader accepts. */
  text: string;
  /** Where the view starts. Its values must be the same objects each time. */
  view?: Partial<InfluenceView> | Partial<KilaniView>;
}

export const [exhibitorsOf, addExhibitors] = slot<(state: State) => Exhibit | undefined>();

/** What the user has changed in the view of an exhibit. */
const [exhibitViewOf, setExhibitView] = variable<{ id: string; changes: object } | undefined>(undefined);

/** A mode that has a place for the user's board shows it there. Otherwise Analyse does. */
export const [boardHostsOf, addBoardHosts] = slot<(state: State, game: Game) => State | undefined>();

export const gameOnShow = (state: State): Game => viewOf(state).game;
export const modeOnShow = (state: State): Mode => viewOf(state)[gameOnShow(state)].mode;
export const stageOnShow = (state: State): Stage => stageOf(viewOf(state));
export const boardViewOf = (state: State): InfluenceView | KilaniView => viewOnShow(state)[gameOnShow(state)];
export const screenOf = (state: State) => ({ game: gameOnShow(state), mode: modeOnShow(state) });

export function exhibitOf(state: State): Exhibit | undefined {
  return exhibitorsOf(state).flatMap((find) => find(state) ?? [])[0];
}

function changesTo(state: State, { id }: Exhibit): object {
  const stored = exhibitViewOf(state);
  return stored?.id === id ? stored.changes : {};
}

/** Like `viewOf`, but with an exhibit's view in place of its game's. */
export function viewOnShow(state: State): ViewState {
  const exhibit = exhibitOf(state);
  if (!exhibit) return viewOf(state);
  const { game, mode } = screenOf(state);
  const view = { ...FIRST_VIEW[game], ...FRESH_PLACE[game], ...exhibit.view, ...changesTo(state, exhibit), mode };
  return { ...viewOf(state), [game]: view };
}

export function stageOf(view: ViewState): Stage {
  return view[view.game].mode === "play" ? "match" : view.game;
}

/** An input of Kilani is one board. */
export function dataSetOf(state: State, stage: Stage): number {
  return stage === "influence" ? viewOnShow(state).influence.dataSet : 0;
}

export function setViewOf<S extends Stage>(state: State, stage: S, change: Partial<ViewState[S]>): State {
  return setView(state, { [stage]: merged(viewOf(state)[stage], change) });
}

/** Like `setViewOf`, but an exhibit's view takes the change in place of its game's. */
export function setViewOnShow<S extends Stage>(state: State, stage: S, change: Partial<ViewState[S]>): State {
  const exhibit = stage === gameOnShow(state) && exhibitOf(state);
  if (!exhibit) return setViewOf(state, stage, change);
  const view = viewOnShow(state)[stage];
  if (merged(view, change) === view) return state;
  return setExhibitView(state, { id: exhibit.id, changes: { ...changesTo(state, exhibit), ...change } });
}

export function setBoardView(state: State, change: Partial<Omit<BoardView, "mode">>): State {
  return setViewOnShow(state, gameOnShow(state), change);
}

export function setMode(state: State, mode: Mode): State {
  return setViewOf(state, gameOnShow(state), { mode });
}

export function resetPlace(state: State, game: Game): State {
  return setViewOf(state, game, FRESH_PLACE[game]);
}

export function switchGame(state: State, game: Game): State {
  return setView(state, { game });
}

export function showStage(state: State, stage: Stage): State {
  return setMode(switchGame(state, gameOf(stage)), stage === "match" ? "play" : "analyse");
}

/** Brings a stage into sight, within the mode on show if that has a place for it. */
export function reveal(state: State, stage: Stage): State {
  const [hosted] = stage === "match" ? [] : boardHostsOf(state).flatMap((host) => host(state, stage) ?? []);
  return hosted ?? showStage(state, stage);
}
