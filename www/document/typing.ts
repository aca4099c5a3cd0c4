// Typing in the board's text: which keys make one step for Undo, and when the text has become another board.

import type { State } from "../store/state";
import { adoptExhibit } from "./adoption";
import { docOf, GAME_NAMES, gameOf } from "./doc";
import { historyOf, setHistory } from "./history";
import { ask, requestOf, TEXT_REQUEST } from "./requests";
import { textInBox, unreadText } from "./selectors";
import { gameOnShow } from "./view";

/** A pause this long begins a new step. */
const PAUSE_MILLIS = 1000;

/** How many characters of `old` are gone from `text`, taking the change to be in one place. */
function removed(old: string, text: string): number {
  const most = Math.min(old.length, text.length);
  let start = 0;
  let end = 0;
  while (start < most && old[start] === text[start]) start++;
  while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}

/** Whether `text` keeps enough of `old` to be the same text, changed. */
export function continues(old: string, text: string): boolean {
  return removed(old, text) <= Math.max(1, old.length / 2);
}

/**
 * The box now holds `text`. `at` is left out for a change that stands alone, such as pasting a row.
 * A phone's keyboard inserts many lines as an event for each, so only time and overwriting tell steps apart.
 */
export function type(before: State, text: string, at?: number): State {
  const state = adoptExhibit(before);
  const { board, draft } = docOf(state)[gameOnShow(state)];
  const old = textInBox(state);
  const lost = removed(old, text);
  const unread = unreadText(state);
  const { typedAt } = historyOf(state);
  const followsOn = at !== undefined && typedAt !== undefined && at - typedAt < PAUSE_MILLIS && lost <= 1;
  const joinsLast = docOf(state) !== docOf(before) || (followsOn && (unread?.joinsLast ?? !unread));
  const isNewBoard = (unread ?? draft)?.isNewBoard || 2 * lost > old.length || 2 * text.length < board.text.length;
  // Typing in one game is no sign that a board on its way from the other is unwanted, so the user is told of its loss.
  const older = requestOf(state);
  const displaced = older && gameOf(older.from) !== gameOnShow(state) ? gameOf(older.from) : undefined;
  const remark = displaced && `The board that was on its way in ${GAME_NAMES[displaced]} was called off.`;
  const next = ask(state, TEXT_REQUEST, { text, isTyped: true, isNewBoard, joinsLast }, { remark });
  return setHistory(next, { typedAt: at });
}
