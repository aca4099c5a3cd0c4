// Edits that are not in the text yet. `editing.ts` makes them and works them in.

import type { Cell, Content, Edit, Edited, Game } from "../engine/bindings";
import { type State, variable } from "../store/state";

export type Drag = { draws: Content } | { carries: Cell };

/** A click, a drag or a changed field. */
export interface PendingEdit {
  game: Game;
  /** The text that the edits apply to, if the board stands inside other text. */
  alone?: string;
  input: number;
  dataSet: number;
  edits: readonly Edit[];
  /** Only while it goes on. */
  drag?: Drag;
  /** Whether it began on an exhibit, whose adoption Undo takes back with it. */
  joinsLast: boolean;
  /** What came of the edits so far. */
  result?: Edited & { text: string; edits: readonly Edit[] };
}

/** Oldest first. */
export const [pendingEditsOf, setPendingEdits] = variable<readonly PendingEdit[]>([]);

export function isDrawing(state: State): boolean {
  return pendingEditsOf(state).at(-1)?.drag !== undefined;
}
