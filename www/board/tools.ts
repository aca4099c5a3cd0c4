// What the tool in hand does to a cell, and to a drag across cells.

import { beginGesture, edit } from "../document/editing";
import { match, move, seatToMove } from "../document/match";
import { game } from "../document/store";
import { askScene } from "../document/studies";
import type { Cell, Content, Edit } from "../engine/bindings";
import { player, selected, tool } from "./state";

function brush(): Content | undefined {
  return ({ inspect: undefined, piece: { piece: player.value }, wall: "wall", erase: "empty" } as const)[tool.value];
}

export function isEmpty(cell: Cell): boolean {
  return askScene((scene) => scene.isEmpty(cell)) ?? false;
}

export function erase(cell: Cell): void {
  if (!match.value) edit({ draw: { from: cell, to: cell, content: "empty" } });
}

export function useToolAt(cell: Cell): void {
  const content = brush();
  // A Manipulator goes only on an empty cell, as in the game.
  if (!content || (game.value === "influence" && tool.value === "piece" && !isEmpty(cell))) selected.value = cell;
  else if (!match.value) edit({ draw: { from: cell, to: cell, content } });
  else if (seatToMove.value === "person") move(cell, "person");
}

/** What to do with each cell that a drag from `start` reaches, or nothing if that drag moves the camera. */
export function dragFrom(start: Cell): ((cell: Cell) => void) | undefined {
  const content = brush();
  if (!content || match.value) return undefined;
  const update = beginGesture();
  if (tool.value === "piece" && askScene((scene) => scene.holdsPiece(start))) {
    return (to) => update([{ carry: { from: start, to } }]);
  }
  if (tool.value === "piece" && game.value === "influence") return undefined;
  let edits: Edit[] = [];
  let from = start;
  return (to) => {
    edits = [...edits, { draw: { from, to, content } }];
    from = to;
    update(edits);
  };
}
