// What the picture shows, and so what the painter is told: for the canvas and for exports alike.

import { isAnswerHidden, isEmbedded } from "../document/embedding";
import { playerCount } from "../document/selectors";
import { boardViewOf, gameOnShow, modeOnShow } from "../document/view";
import type { RenderOptions, Theme, View } from "../engine/bindings";
import { PLAIN_OPTIONS } from "../engine/plain-options";
import { field, type State, slot } from "../store/state";
import type { Option } from "../ui/Choice";
import { cursorOf } from "./cursor";
import { stageSpecOf, type Tool } from "./stages";

/** Each mode of each game has its own tool in hand. */
const [toolsOf, setTools] = field<Partial<Record<string, Tool>>>({});
const toolKey = (state: State) => `${gameOnShow(state)} ${modeOnShow(state)}`;

export function setTool(state: State, tool: Tool): State {
  return setTools(state, { [toolKey(state)]: tool });
}

/** Features add the player and the cells in which a program's output differs from the answer. */
export const [differencesOf, addDifferences] = slot<(state: State) => { player?: number; cells?: number[] }>();

export const differingPlayer = (state: State) => differencesOf(state).at(-1)?.(state).player;
export const markedCellsOf = (state: State) => differencesOf(state).at(-1)?.(state).cells;

export function toolInHand(state: State): Tool {
  const [first] = stageSpecOf(state).tools;
  // Where the first tool only looks, an embedded page offers no other.
  return isEmbedded(state) && first === "inspect" ? first : (toolsOf(state)[toolKey(state)] ?? first);
}

/** Whose piece a click places. */
export function activePlayer(state: State): number {
  const chosen = Math.max(1, Math.min(boardViewOf(state).player, playerCount(state)));
  return stageSpecOf(state).turns?.playerToMove(state) ?? chosen;
}

export function concealsAnswer(state: State): boolean {
  const { turns, pick } = stageSpecOf(state);
  return isAnswerHidden(state) || turns !== undefined || pick !== undefined;
}

/** The values of the moves would give a hidden answer away. */
export function viewsOnOffer(state: State): Option<View>[] {
  return stageSpecOf(state).views.filter(({ value }) => !(isAnswerHidden(state) && value === "values"));
}

export function viewName(state: State): View {
  const { name } = boardViewOf(state);
  return viewsOnOffer(state).some(({ value }) => value === name) ? name : "territory";
}

/** Whether the cell in focus gets a preview of the move, the moves that would win it, or its way back to a castle. */
export function explains(state: State): boolean {
  const { turns, tools, pick } = stageSpecOf(state);
  if (cursorOf(state).isDragging || isAnswerHidden(state) || pick) return false;
  return turns ? turns.mayMove(state) : toolInHand(state) === tools[0];
}

export function previews(state: State): boolean {
  return explains(state) && viewName(state) !== "distances";
}

export function renderOptionsOf(state: State, theme: Theme): RenderOptions {
  const { spotlight, hovered, selected } = cursorOf(state);
  return {
    ...PLAIN_OPTIONS,
    theme,
    view: viewName(state),
    spotlight,
    focus: hovered ?? selected,
    explain: explains(state),
    player: activePlayer(state),
    showAnswer: !concealsAnswer(state),
    ...stageSpecOf(state).renderOptions?.(state),
  };
}
