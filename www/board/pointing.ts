// Pointing at cells, and what the tool in hand does to them: by mouse, by touch, or with the keyboard's cursor.

import { beginDrag, dragAlong, edit } from "../document/editing";
import type { Drag } from "../document/pending-edits";
import { contentAt, holdsPiece, solvedOnShow, studyOnShow } from "../document/selectors";
import { setBoardView } from "../document/view";
import type { Cell, Content, Edit, Point, Spotlight } from "../engine/bindings";
import { isAlike, type State } from "../store/state";
import { cameraOf, cellAt, follow, middleCell, viewportOf } from "./camera";
import { cursorOf, setCursor } from "./cursor";
import { activePlayer, setTool, toolInHand } from "./options";
import { stageSpecOf, type Tool } from "./stages";

export function chooseTool(state: State, tool: Tool): State {
  if (!stageSpecOf(state).tools.includes(tool)) return state;
  return setCursor(setTool(state, tool), { lifted: undefined });
}

export function choosePlayer(state: State, player: number): State {
  return stageSpecOf(state).turns ? state : chooseTool(setBoardView(state, { player }), "piece");
}

export function setSpotlight(state: State, spotlight: Spotlight | undefined): State {
  return setCursor(state, { spotlight });
}

export function hover(state: State, spot: Point | undefined): State {
  const hovered = spot && cellAt(state, spot);
  return isAlike(hovered, cursorOf(state).hovered) ? state : setCursor(state, { hovered });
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
  return edit(setSpotlight(state, undefined), draw(cell, { piece: player }));
}

function applyTool(state: State, cell: Cell): State {
  const content = brush(state);
  const needsEmptyCell = toolInHand(state) === "piece" && !stageSpecOf(state).drawsPieces;
  if (!content || (needsEmptyCell && contentAt(state, cell) !== "empty")) return setCursor(state, { selected: cell });
  const { turns } = stageSpecOf(state);
  return turns ? turns.move(state, cell) : edit(state, draw(cell, content));
}

/** With `previewsFirst`, it takes a second tap on the cell to use the tool. */
export function tap(state: State, spot: Point, previewsFirst: boolean): State {
  const cell = cellAt(state, spot);
  const { pick } = stageSpecOf(state);
  if (pick && cell) return pick(clearSelection(state), cell);
  const isSecond = cell !== undefined && isAlike(cell, cursorOf(state).selected);
  if (previewsFirst && !isSecond) return setCursor(state, { selected: cell });
  const next = setCursor(state, { selected: undefined });
  return cell && !(isSecond && toolInHand(state) === "inspect") ? applyTool(next, cell) : next;
}

/**
 * What a drag from this spot would do, or nothing if it is left to move the camera. A stroke may begin off the board.
 * A swipe may start on a piece by chance, so unless `isDeliberate` it carries only one that was tapped first.
 */
export function dragFrom(state: State, spot: Point, isDeliberate: boolean): Drag | undefined {
  const cell = cellAt(state, spot);
  const content = brush(state);
  if (!content || stageSpecOf(state).turns) return undefined;
  if (toolInHand(state) !== "piece") return { draws: content };
  if (!cell || !holdsPiece(state, cell)) return stageSpecOf(state).drawsPieces ? { draws: content } : undefined;
  return isDeliberate || isAlike(cell, cursorOf(state).selected) ? { carries: cell } : undefined;
}

export function startDrag(state: State, drag: Drag | undefined): State {
  const next = setCursor(state, { isDragging: true });
  return drag ? beginDrag(setCursor(next, { selected: undefined }), drag) : next;
}

export function dragBetween(state: State, from: Point, to: Point): State {
  const [first, last] = solvedOnShow(state)?.scene.cellsAlong(viewportOf(state), from, to) ?? [];
  return first && last ? dragAlong(state, first, last) : state;
}

/** Whether a finger that moves on the board works it. If not, it scrolls the page. */
export function takesSwipes(state: State): boolean {
  const tool = toolInHand(state);
  const { selected } = cursorOf(state);
  if (cameraOf(state)) return true;
  if (stageSpecOf(state).turns || tool === "inspect") return false;
  return tool !== "piece" || stageSpecOf(state).drawsPieces || (selected !== undefined && holdsPiece(state, selected));
}

export function stopDragging(state: State): State {
  return setCursor(state, { isDragging: false });
}

export function showCursor(state: State, cell = cursorOf(state).selected ?? middleCell(state)): State {
  return setCursor(follow(state, cell), { hasCursor: true, selected: cell, hovered: undefined });
}

/** The cell that the cursor was on stays selected only where its caption has a button, which Tab must reach. */
export function hideCursor(state: State): State {
  const { selected, hasCursor } = cursorOf(state);
  const staysSelected = !hasCursor || stageSpecOf(state).inspect !== undefined;
  return setCursor(state, { hasCursor: false, lifted: undefined, selected: staysSelected ? selected : undefined });
}

export function clearSelection(state: State): State {
  return setCursor(hideCursor(state), { selected: undefined });
}

export function moveCursor(state: State, rows: number, columns: number): State {
  const cell = cursorOf(state).selected;
  const size = studyOnShow(state)?.size;
  const within = (place: number, count: number) => Math.max(0, Math.min(place, count - 1));
  return showCursor(
    state,
    cell && size && { row: within(cell.row + rows, size.rows), column: within(cell.column + columns, size.columns) },
  );
}

export function actAtCursor(state: State): State {
  const { selected: cell, lifted: from } = cursorOf(state);
  if (!cell) return showCursor(state);
  if (from) return edit(setCursor(state, { lifted: undefined }), { carry: { from, to: cell } });
  const { pick, inspect } = stageSpecOf(state);
  if (toolInHand(state) === "inspect") return (pick ?? inspect)?.(state, cell) ?? state;
  const lifts = toolInHand(state) === "piece" && !stageSpecOf(state).turns && holdsPiece(state, cell);
  return lifts ? setCursor(state, { lifted: cell }) : applyTool(state, cell);
}

export function eraseAtCursor(state: State): State {
  const { selected } = cursorOf(state);
  return selected && toolInHand(state) !== "inspect" ? edit(state, draw(selected, "empty")) : state;
}
