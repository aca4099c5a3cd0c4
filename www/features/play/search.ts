// The search that is under way, for the computer's move or for a hint.

import type { Advice } from "../../engine/bindings";
import { isRunning, runOf } from "../../store/jobs";
import type { State } from "../../store/state";
import { computerMoveJob, replyAs } from "./computer-move";
import { hintJob } from "./hint";
import { playOf, seatToMove, setPlay } from "./state";

export function searchUnderWay(state: State): { purpose: "move" | "hint"; best?: Advice } | undefined {
  const run = runOf(state, computerMoveJob);
  if (run?.status === "running") return { purpose: "move", best: run.progress };
  return isRunning(state, hintJob) ? { purpose: "hint", best: playOf(state).hint?.best } : undefined;
}

/** Ends the search and makes do with the best move so far. */
export function stopSearch(state: State): State {
  const { purpose, best } = searchUnderWay(state) ?? {};
  if (purpose === "hint") return setPlay(state, { hint: best && { isSearching: false, best } });
  return best ? replyAs(state, best, seatToMove(state)) : state;
}
