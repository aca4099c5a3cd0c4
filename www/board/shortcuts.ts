// Keys that work anywhere on the page.

import { match, showMove } from "../document/match";
import { adjust, game, redo, undo } from "../document/store";
import { shown } from "../document/studies";
import { goToEnd, goToMoment, step, togglePlay } from "../document/timeline";
import { fit, pan, zoomBy } from "./camera";
import { chooseTool, isDragging, players } from "./state";

type Keys = Partial<Record<string, () => void>>;

const PAN_PIXELS = 80;
export const ZOOM_STEP = 1.6;

const PAN_KEYS: Keys = {
  ArrowLeft: () => pan(-PAN_PIXELS, 0),
  ArrowRight: () => pan(PAN_PIXELS, 0),
  ArrowUp: () => pan(0, -PAN_PIXELS),
  ArrowDown: () => pan(0, PAN_PIXELS),
};

const BOARD_KEYS: Keys = {
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  "0": fit,
  w: () => chooseTool("wall"),
  e: () => chooseTool("erase"),
  i: () => game.value === "kilani" && chooseTool("inspect"),
};

const TRAVEL: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

export function showDataSet(index: number): void {
  const last = (shown.value?.study.scores.length ?? 1) - 1;
  if (last > 0) adjust({ dataSet: Math.max(0, Math.min(index, last)), camera: null });
}

/** Moves along whatever the page is showing a sequence of: Kilani's time, a game's moves, or data sets. */
function travel(by: number): void {
  if (game.value === "influence") {
    if (match.value) showMove(match.value.shown + by);
    else showDataSet((shown.value?.study.dataSet ?? 0) + by);
  } else if (Number.isFinite(by)) step(by);
  else if (by > 0) goToEnd();
  else goToMoment(0);
}

export function choosePlayer(player: number): void {
  adjust({ player });
  chooseTool("piece");
}

/** Space presses a button that the keyboard went to, but plays after a click has left the focus on one. */
let isFocusFromPointer = false;

export function watchHowFocusMoves(): void {
  addEventListener("pointerdown", () => {
    isFocusFromPointer = true;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") isFocusFromPointer = false;
  });
}

export function shortcutAction(event: KeyboardEvent): (() => void) | undefined {
  const { key, shiftKey } = event;
  const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.altKey || isIn("dialog")) return undefined;
  // The board's text shares the page's history; other fields keep their own.
  const isInField = isIn("textarea, select, input:not([type=range], [type=radio], [type=checkbox])");
  if (event.ctrlKey || event.metaKey) {
    if (isDragging.value || (isInField && !isIn("#board-input"))) return undefined;
    return ({ z: shiftKey ? redo : undo, y: redo } as Keys)[key.toLowerCase()];
  }
  if (isInField || isIn(".menu-list")) return undefined;
  if (shiftKey && PAN_KEYS[key]) return PAN_KEYS[key];
  if (/^[1-9]$/.test(key) && Number(key) <= players.value) return () => choosePlayer(Number(key));
  const isOnControl = !isFocusFromPointer && isIn("button, summary, [type=checkbox]");
  if (key === " " && game.value === "kilani" && !isOnControl) return togglePlay;
  const by = TRAVEL[key];
  const isTaken = isIn("output, pre") || (isIn("[type=radio]") && key.startsWith("Arrow"));
  return by && !isTaken ? () => travel(by) : BOARD_KEYS[key];
}

/** Makes a key handler from a function that says what, if anything, a key does. */
export function handling(actionFor: (event: KeyboardEvent) => (() => void) | undefined) {
  return (event: KeyboardEvent) => {
    const action = event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
}
