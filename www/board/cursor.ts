// The cell cursor: the keyboard's way to point, place and carry.

import { signal } from "@preact/signals";
import { edit } from "../document/editing";
import { match } from "../document/match";
import { game } from "../document/store";
import { askScene, shown } from "../document/studies";
import { goToMoment } from "../document/timeline";
import type { Cell } from "../engine/bindings";
import { follow, middleCell } from "./camera";
import { hasCursor, hover, probe, selected, tool } from "./state";
import { erase, useToolAt } from "./tools";

const DIRECTIONS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where the piece that is being carried stands. */
export const lifted = signal<Cell | undefined>(undefined);

export function showCursor(cell = selected.value ?? middleCell()): void {
  hasCursor.value = true;
  selected.value = cell;
  hover(undefined);
  follow(cell);
}

export function hideCursor(): void {
  hasCursor.value = false;
  lifted.value = undefined;
}

function moveCursor([rows, columns]: [number, number]): void {
  const [cell, size] = [selected.value, shown.value?.study.size];
  const within = (place: number, count: number) => Math.max(0, Math.min(place, count - 1));
  showCursor(
    cell && size && { row: within(cell.row + rows, size.rows), column: within(cell.column + columns, size.columns) },
  );
}

function act(cell: Cell): void {
  const from = lifted.value;
  lifted.value = undefined;
  if (from) edit({ carry: { from, to: cell } });
  else if (probe.value?.game === "kilani" && tool.value === "inspect") goToMoment(probe.value.taking?.moment);
  else if (tool.value === "piece" && !match.value && askScene((scene) => scene.holdsPiece(cell))) lifted.value = cell;
  else useToolAt(cell);
}

/** What a key does while the canvas has the focus. Keys without a use here go on to the page. */
export function cursorAction({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): (() => void) | undefined {
  if (shiftKey || ctrlKey || altKey || metaKey) return undefined;
  const [cell, direction] = [selected.value, DIRECTIONS[key]];
  const isKilani = game.value === "kilani";
  // In Kilani, left and right move through time until the cursor is called up.
  if (direction) return isKilani && !hasCursor.value && direction[0] === 0 ? undefined : () => moveCursor(direction);
  if (key === "Enter" || (key === " " && !isKilani)) return () => (cell ? act(cell) : showCursor());
  if (cell && (key === "Delete" || key === "Backspace")) return () => erase(cell);
  if (cell && key === "Escape") {
    return () => {
      hideCursor();
      selected.value = undefined;
    };
  }
  return undefined;
}
