// Where the user is pointing. None of it is undone or saved, and each part ends when what it refers to changes.

import { historyOf } from "../document/history";
import { contentAt, solvedOnShow, sourceOnShow } from "../document/selectors";
import { stageOnShow } from "../document/view";
import type { Cell, Spotlight } from "../engine/bindings";
import { expiry, field, type Reaction, type State } from "../store/state";

interface Cursor {
  hovered?: Cell;
  /** Chosen by a tap, a click that inspects, or the keyboard. */
  selected?: Cell;
  /** Whether the arrow keys move the selection, and a screen reader follows it. */
  hasCursor?: boolean;
  /** Where the piece that the keyboard is carrying stands. */
  lifted?: Cell;
  isDragging?: boolean;
  spotlight?: Spotlight;
}

export const [cursorOf, setCursor] = field<Cursor>({});

/** A cell means nothing once any of these differs. */
export function gridOf(state: State) {
  const { source, study } = solvedOnShow(state) ?? {};
  return {
    stage: stageOnShow(state),
    id: source?.id,
    input: source?.input,
    dataSet: study?.dataSet,
    ...study?.size,
  };
}

/** The keyboard's cursor is on a cell, but any other selection is of what the cell held. */
function endStaleSelection(state: State, before: State): State {
  const { selected, hasCursor } = cursorOf(state);
  if (!selected || hasCursor) return state;
  const wasUndone = historyOf(before).crossed !== historyOf(state).crossed;
  const contentIn = (each: State) => JSON.stringify(contentAt(each, selected));
  const hasChanged = solvedOnShow(before) !== solvedOnShow(state) && contentIn(before) !== contentIn(state);
  return wasUndone || hasChanged ? setCursor(state, { selected: undefined }) : state;
}

export const CURSOR_EXPIRIES: Reaction[] = [
  expiry(gridOf, (state) =>
    setCursor(state, { hovered: undefined, selected: undefined, spotlight: undefined, lifted: undefined }),
  ),
  expiry(sourceOnShow, (state) => setCursor(state, { lifted: undefined })),
  endStaleSelection,
];
