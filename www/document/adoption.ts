// An exhibit is never changed. To be edited or analysed, it first becomes the user's board.

import type { State } from "../store/state";
import { replaceBoard } from "./arrival";
import { markSeen } from "./history";
import { dropRequest } from "./requests";
import { pictureLacks, setSolvedBoards, solvedOnShow, sourceOnShow } from "./selectors";
import { boardViewOf, exhibitOf, gameOnShow, modeOnShow, setViewOf } from "./view";

/** It keeps its view and its picture. Undo brings the earlier board back. */
export function adoptExhibit(state: State): State {
  const exhibit = exhibitOf(state);
  if (!exhibit) return state;
  const game = gameOnShow(state);
  const replaced = replaceBoard(dropRequest(state), game, exhibit.text, { isOwn: true });
  const next = setViewOf(replaced, game, { ...boardViewOf(state), mode: modeOnShow(replaced) });
  const solved = solvedOnShow(state);
  const source = sourceOnShow(next);
  if (!solved || !source || pictureLacks(state).change) return next;
  return markSeen(setSolvedBoards(next, { exhibit: undefined, [game]: { ...solved, source } }), source.id);
}
