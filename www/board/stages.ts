// What the board and the frame need to know of each stage and each mode. The features supply it.

import type { ComponentType, VNode } from "preact";
import type { Stage } from "../document/doc";
import {
  gameOnShow,
  type InfluenceView,
  type KilaniView,
  type Mode,
  modeOnShow,
  setMode,
  setViewOnShow,
  stageOnShow,
  switchGame,
} from "../document/view";
import type { Cell, Game, RenderOptions, View } from "../engine/bindings";
import { type Action, type State, slot } from "../store/state";
import type { Option } from "../ui/Choice";

export type Tool = "inspect" | "piece" | "wall" | "erase";

/** What a timeline's slider shows. */
export interface Track {
  place: number;
  length: number;
  isAtEnd: boolean;
  /** About how often Next takes to go from end to end. */
  strides: number;
}

export interface TimeSpec {
  /** Nothing in a view without a timeline. */
  trackOf(state: State): Track | undefined;
  goTo: Action<[place: number]>;
  /** Backwards if `strides` is negative. Showing how it happens may take at most `millis`. */
  advance: Action<[strides: number, millis?: number]>;
  storyOf(state: State): string[];
  /** The choice of how far Next goes. */
  Strides?: ComponentType;
  /** Whether it is the time of something beside the board, which stands still. */
  isAside?: boolean;
}

export interface StageSpec {
  stage: Stage;
  views: readonly Option<View>[];
  /** The first is in hand at the start, explains the cell that is pointed at, and is all that an embedded page needs. */
  tools: readonly [Tool, ...Tool[]];
  /** Whether pieces are drawn like walls, over anything, or placed one by one on empty cells. */
  drawsPieces: boolean;
  /** The generator's kind behind New's random board. */
  randomKind: string;

  time?: TimeSpec;
  /** What the arrow and page keys do where there is no timeline. An infinite `by` goes to an end. */
  travel?: Action<[by: number]>;
  /** What the page keys do, if not the same as the arrows. */
  turnPage?: Action<[by: number]>;
  /** For a board that asks a question: what a click, a tap or Enter does, in place of any tool. */
  pick?: Action<[Cell]>;
  /** What Enter does with the Inspect tool. */
  inspect?: Action<[Cell]>;
  /** For a board that changes by moves, and not by edits. */
  turns?: {
    playerToMove(state: State): number | undefined;
    mayMove(state: State): boolean;
    move: Action<[Cell]>;
  };
  renderOptions?(state: State): Partial<RenderOptions>;

  Tools: ComponentType;
  /** The caption: how to read the picture, or what the cell in focus is about. */
  Key: ComponentType;
  CellWords: ComponentType;
  /** The scores as cards, where the sidebar is out of sight. */
  Scores: ComponentType;
  /** The bar under the board. */
  Bar?: ComponentType;
  /** An element, so that the text box keeps the focus when typing switches games. */
  sidebar: VNode;
  /** The part of the sidebar that an embedded page keeps, where it has room. */
  Beside?: ComponentType;
  NewItems?: ComponentType;
}

export interface ScreenProps {
  toolbar: VNode;
  /** The board with its toolbar, caption and bar. */
  workspace: VNode;
}

export interface ModeSpec {
  mode: Mode;
  label: string;
  /** For a phone. */
  shortLabel?: string;
  games: readonly Game[];
  /** Takes the place of the workspace and the sidebar. */
  Screen?: ComponentType<ScreenProps>;
  NewItems?: ComponentType;
}

export const [stagesOf, addStages] = slot<StageSpec>();
export const [modesOf, addModes] = slot<ModeSpec>();

/** Features add what takes the place of the stage's own spec for a while. */
export const [stageOverridesOf, addStageOverrides] = slot<(state: State) => StageSpec | undefined>();

export function stageSpecOf(state: State): StageSpec {
  const [override] = stageOverridesOf(state).flatMap((find) => find(state) ?? []);
  const spec = override ?? stagesOf(state).find(({ stage }) => stage === stageOnShow(state));
  if (!spec) throw new Error(`no feature shows the stage ${stageOnShow(state)}`);
  return spec;
}

export function modesOfGame(state: State): ModeSpec[] {
  return modesOf(state).filter(({ games }) => games.includes(gameOnShow(state)));
}

export function modeSpecOf(state: State): ModeSpec | undefined {
  return modesOf(state).find(({ mode }) => mode === modeOnShow(state));
}

export function switchMode(state: State, mode: Mode): State {
  return modesOfGame(state).some((spec) => spec.mode === mode) ? setMode(state, mode) : state;
}

/** The mode goes along, unless the other game was left in a mode of its own, as in the middle of a match. */
export function chooseGame(state: State, game: Game): State {
  const next = switchGame(state, game);
  return modeSpecOf(next)?.games.includes(gameOnShow(state)) ? switchMode(next, modeOnShow(state)) : next;
}

export function chooseView(state: State, name: View): State {
  if (!stageSpecOf(state).views.some(({ value }) => value === name)) return state;
  return setViewOnShow(state, gameOnShow(state), { name } as Partial<InfluenceView | KilaniView>);
}
