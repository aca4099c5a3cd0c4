// What each key does: on the board, and anywhere on the page.

import { canCancelArrival, cancelArrival } from "../document/arrival";
import { cancelDrag } from "../document/editing";
import { redo, undo } from "../document/history";
import { isDrawing } from "../document/pending-edits";
import { playerCount } from "../document/selectors";
import type { Action, State } from "../store/state";
import type { Store } from "../store/store";
import { dialogOf } from "../ui/open-dialog";
import type { Page } from "../ui/page";
import { fit, pan, zoomBy } from "./camera";
import { cursorOf } from "./cursor";
import { actAtCursor, choosePlayer, chooseTool, clearSelection, eraseAtCursor, moveCursor } from "./pointing";
import { stageSpecOf } from "./stages";
import { togglePlayback, trackOf, travel } from "./time";

type KeyMap = (event: KeyboardEvent, state: State) => Action | undefined;

const PAN_PIXELS = 80;
export const ZOOM_STEP = 1.6;

export const DIRECTIONS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const TRAVEL: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

const ZOOMS: Partial<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

const LETTERS: Partial<Record<string, Action>> = {
  0: fit,
  w: (state) => chooseTool(state, "wall"),
  e: (state) => chooseTool(state, "erase"),
  i: (state) => chooseTool(state, "inspect"),
};

/** On a layout without Latin letters, a key counts as the letter that a US keyboard has in its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

/** Makes a key handler from a function that says what, if anything, a key does. */
export function handling(store: Store, actionFor: KeyMap) {
  return (event: KeyboardEvent) => {
    const action = event.defaultPrevented ? undefined : actionFor(event, store.state());
    if (!action) return;
    event.preventDefault();
    store.send(action);
  };
}

/** While the canvas has the focus. Keys without a use here go on to the page. */
export const cursorAction: KeyMap = ({ key, shiftKey, ctrlKey, altKey, metaKey }, state) => {
  if (shiftKey || ctrlKey || altKey || metaKey) return undefined;
  const { selected, hasCursor } = cursorOf(state);
  const direction = DIRECTIONS[key];
  // Where there is a timeline, Space plays it, and left and right move through it until the cursor is called up.
  const hasTime = trackOf(state) !== undefined;
  if (direction)
    return hasTime && !hasCursor && direction[0] === 0 ? undefined : (present) => moveCursor(present, ...direction);
  if (key === "Enter" || (key === " " && !hasTime)) return actAtCursor;
  if (selected && (key === "Delete" || key === "Backspace")) return eraseAtCursor;
  return selected && key === "Escape" ? clearSelection : undefined;
};

/** A control keeps its own keys only if the keyboard went to it. After a click they still work the board. */
function keepsKey(key: string, isIn: (selector: string) => boolean, isFocusFromPointer: boolean): boolean {
  if (isIn("output, pre")) return key in TRAVEL;
  if (isIn("select")) return !(key in TRAVEL) && !(isFocusFromPointer && key === " ");
  if (isFocusFromPointer) return false;
  return key === " " ? isIn("button, summary, [type=checkbox]") : isIn("[type=radio]") && key in DIRECTIONS;
}

function pageAction(
  event: KeyboardEvent,
  state: State,
  { media }: Page,
  isFocusFromPointer: boolean,
  openHelp: Action,
): Action | undefined {
  const { key, shiftKey } = event;
  const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.altKey || dialogOf(state)) return undefined;
  if (key === "Escape") return isDrawing(state) ? cancelDrag : canCancelArrival(state) ? cancelArrival : undefined;
  // The board's text shares the page's history; other fields keep their own.
  const isInField = isIn("textarea, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])");
  if (event.ctrlKey || event.metaKey) {
    if (cursorOf(state).isDragging || (isInField && !isIn("#board-input"))) return undefined;
    return { z: shiftKey ? redo : undo, y: redo }[letterOf(event)];
  }
  if (isInField || isIn(".menu-list") || keepsKey(key, isIn, isFocusFromPointer)) return undefined;
  if (key === "?") return openHelp;

  const direction = DIRECTIONS[key];
  const by = TRAVEL[key];
  const zoom = ZOOMS[key];
  if (shiftKey && direction) return (present) => pan(present, direction[1] * PAN_PIXELS, direction[0] * PAN_PIXELS);
  const move = (key.startsWith("Page") && stageSpecOf(state).turnPage) || travel;
  if (by) return (present) => move(present, by);
  if (zoom) return (present) => zoomBy(present, zoom, !media.prefersReducedMotion.value);
  if (/^[1-9]$/.test(key) && Number(key) <= playerCount(state)) return (present) => choosePlayer(present, Number(key));
  if (key === " ") return trackOf(state) && togglePlayback;
  return LETTERS[letterOf(event)];
}

export function listenToKeys(page: Page, openHelp: Action): void {
  let isFocusFromPointer = false;
  addEventListener("pointerdown", () => {
    isFocusFromPointer = true;
  });
  addEventListener(
    "keydown",
    handling(page.store, (event, state) => {
      if (event.key === "Tab") isFocusFromPointer = false;
      return pageAction(event, state, page, isFocusFromPointer, openHelp);
    }),
  );
}
