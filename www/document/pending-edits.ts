// Edits that are not in the text yet. `editing.ts` makes them and works them in.

import type { Edit, Edited, Game } from "../engine/bindings";
import { type State, variable } from "../store/state";

/** A click, a drag or a changed field. */
export interface PendingEdit {
  game: Game;
  /** The text that the edits apply to, if the board stands inside other text. */
  alone?: string;
  input: number;
  dataSet: number;
  edits: readonly Edit[];
  /** False while a drag goes on. */
  isFinished: boolean;
  /** What came of the edits so far. */
  result?: Edited & { text: string; edits: readonly Edit[] };
}

/** Oldest first. */
export const [pendingEditsOf, setPendingEdits] = variable<readonly PendingEdit[]>([]);

export function isDrawing(state: State): boolean {
  return pendingEditsOf(state).at(-1)?.isFinished === false;
}
