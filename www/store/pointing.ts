// Pointing at cells, and what the tool in hand does to them: by mouse, by touch, or with the keyboard's cursor.

import type { Cell, Content, Edit, Point, Spotlight } from "../engine/bindings";
import { cameraOf, cellAt, follow, middleCell } from "./camera";
import { beginDrag, dragTo, edit } from "./editing";
import type { Tool } from "./games";
import { playMove } from "./match";
import {
  activePlayer,
  contentAt,
  gameRow,
  holdsPiece,
  isAnswerHidden,
  matchOnShow,
  studyOnShow,
  toolInHand,
} from "./selectors";
import type { State } from "./state";
import { goToTaking } from "./timeline";
import { isAlike, setGameView, setPassing } from "./update";

export function chooseTool(state: State, tool: Tool): State {
  if (!gameRow(state).tools.includes(tool)) return state;
  return setPassing(state, { tools: { ...state.passing.tools, [state.view.game]: tool }, lifted: undefined });
}

export function choosePlayer(state: State, player: number): State {
  return matchOnShow(state) ? state : chooseTool(setGameView(state, { player }), "piece");
}

export function light(state: State, spotlight: Spotlight | undefined): State {
  return setPassing(state, { spotlight });
}

export function hover(state: State, spot: Point | undefined): State {
  const hovered = spot && cellAt(state, spot);
  return isAlike(hovered, state.passing.hovered) ? state : setPassing(state, { hovered });
}

function brush(state: State): Content | undefined {
  return ({ inspect: undefined, piece: { piece: activePlayer(state) }, wall: "wall", erase: "empty" } as const)[
    toolInHand(state)
  ];
}

function draw(cell: Cell, content: Content): Edit {
  return { draw: { from: cell, to: cell, content } };
}

export function placePiece(state: State, cell: Cell, player: number): State {
  return edit(light(state, undefined), draw(cell, { piece: player }));
}

function applyTool(state: State, cell: Cell): State {
  const content = brush(state);
  const needsEmptyCell = toolInHand(state) === "piece" && !gameRow(state).drawsPieces;
  if (!content || (needsEmptyCell && contentAt(state, cell) !== "empty")) return setPassing(state, { selected: cell });
  return matchOnShow(state) ? playMove(state, cell) : edit(state, draw(cell, content));
}

/** A finger hides what it touches, so its first tap only previews. */
export function tap(state: State, spot: Point, isTouch: boolean): State {
  const cell = cellAt(state, spot);
  const isSecond = cell !== undefined && isAlike(cell, state.passing.selected);
  if (isTouch && !isSecond) return setPassing(state, { selected: cell });
  const next = setPassing(state, { selected: undefined });
  return cell && !(isSecond && toolInHand(state) === "inspect") ? applyTool(next, cell) : next;
}

/**
 * A press has begun to move. It draws, carries a piece, or else is left to move the camera.
 * A swipe may start on a piece by chance, so unless `isDeliberate` it carries only one that was tapped first.
 */
export function startDrag(state: State, spot: Point | undefined, isDeliberate: boolean): State {
  const cell = spot && cellAt(state, spot);
  const content = brush(state);
  const next = setPassing(state, { isDragging: true });
  if (!cell || !content || matchOnShow(state)) return next;
  const begin = (first: Edit) => beginDrag(setPassing(next, { selected: undefined }), first);
  if (toolInHand(state) !== "piece") return begin(draw(cell, content));
  if (!holdsPiece(state, cell)) return gameRow(state).drawsPieces ? begin(draw(cell, content)) : next;
  return isDeliberate || isAlike(cell, state.passing.selected) ? begin({ carry: { from: cell, to: cell } }) : next;
}

export function dragToSpot(state: State, spot: Point): State {
  const cell = cellAt(state, spot);
  return cell ? dragTo(state, cell) : state;
}

/** Whether a finger that moves on the board works it. If not, it scrolls the page. */
export function takesSwipes(state: State): boolean {
  const tool = toolInHand(state);
  const { selected } = state.passing;
  if (cameraOf(state)) return true;
  if (matchOnShow(state) || tool === "inspect") return false;
  return tool !== "piece" || gameRow(state).drawsPieces || (selected !== undefined && holdsPiece(state, selected));
}

export function stopDragging(state: State): State {
  return setPassing(state, { isDragging: false });
}

export function showCursor(state: State, cell = state.passing.selected ?? middleCell(state)): State {
  return setPassing(follow(state, cell), { hasCursor: true, selected: cell, hovered: undefined });
}

/** The cell that the cursor was on stays selected only where that explains it, and previews no move. */
export function hideCursor(state: State): State {
  const { selected, hasCursor } = state.passing;
  const staysSelected = !hasCursor || toolInHand(state) === "inspect";
  return setPassing(state, { hasCursor: false, lifted: undefined, selected: staysSelected ? selected : undefined });
}

export function clearSelection(state: State): State {
  return setPassing(hideCursor(state), { selected: undefined });
}

export function moveCursor(state: State, rows: number, columns: number): State {
  const cell = state.passing.selected;
  const size = studyOnShow(state)?.study.size;
  const within = (place: number, count: number) => Math.max(0, Math.min(place, count - 1));
  return showCursor(
    state,
    cell && size && { row: within(cell.row + rows, size.rows), column: within(cell.column + columns, size.columns) },
  );
}

export function actAtCursor(state: State): State {
  const { selected: cell, lifted: from } = state.passing;
  if (!cell) return showCursor(state);
  if (from) return edit(setPassing(state, { lifted: undefined }), { carry: { from, to: cell } });
  if (toolInHand(state) === "inspect") {
    const probe = studyOnShow(state)?.scene.probe(cell, activePlayer(state));
    return probe?.game === "kilani" && probe.taking && !isAnswerHidden(state) ? goToTaking(state, probe.taking) : state;
  }
  const lifts = toolInHand(state) === "piece" && !matchOnShow(state) && holdsPiece(state, cell);
  return lifts ? setPassing(state, { lifted: cell }) : applyTool(state, cell);
}

export function eraseAtCursor(state: State): State {
  const { selected } = state.passing;
  return selected && toolInHand(state) !== "inspect" ? edit(state, draw(selected, "empty")) : state;
}
