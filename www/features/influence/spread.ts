import { animate } from "../../board/animation";
import { cursorOf } from "../../board/cursor";
import { historyOf } from "../../document/history";
import { contentAt, holdsPiece, influenceSummary, matchOnShow, solvedOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { Cell } from "../../engine/bindings";
import type { State } from "../../store/state";

const SPREAD_MILLIS = 260;

/** The piece that has just come onto the board on show, if the latest change placed one. */
function placedPiece(state: State, before: State): Cell | undefined {
  const old = solvedOnShow(before);
  const present = solvedOnShow(state);
  const isSameBoard = old?.source.id === present?.source.id && old?.source.dataSet === present?.source.dataSet;
  if (old === present || !isSameBoard || !influenceSummary(state) || cursorOf(state).isDragging) return undefined;
  const match = matchOnShow(state);
  const cell = match ? match.cells[viewOf(state).match.ply - 1] : historyOf(state).past.at(-1)?.cell;
  return cell && contentAt(before, cell) === "empty" && holdsPiece(state, cell) ? cell : undefined;
}

/** Lets a new piece's region spread out from it. */
export function spreadFromNewPiece(state: State, before: State): State {
  const placed = placedPiece(state, before);
  return placed ? animate(state, { millis: SPREAD_MILLIS, placed }) : state;
}
