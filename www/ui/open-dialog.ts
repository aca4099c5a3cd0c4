import type { ComponentType } from "preact";
import { type State, variable } from "../store/state";

/** The dialog that is open, and what was wrong with its last entry. */
export const [dialogOf, setDialog] = variable<{ Content: ComponentType; problem?: string } | undefined>(undefined);

export function openDialog(state: State, Content: ComponentType): State {
  return setDialog(state, { Content });
}

export function closeDialog(state: State): State {
  return setDialog(state, undefined);
}
