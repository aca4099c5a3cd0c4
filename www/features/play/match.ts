// A whole game of Influence: moving, stepping through its moves, and trying again from one of them.

import { replaceBoard } from "../../document/arrival";
import { docOf, type Match, newId, setDoc } from "../../document/doc";
import { commit } from "../../document/history";
import { ask, dropRequest, type RequestKind, requestJob } from "../../document/requests";
import { matchOnShow } from "../../document/selectors";
import { positionOnShow } from "../../document/study";
import { viewOf } from "../../document/view";
import type { Cell } from "../../engine/bindings";
import type { State } from "../../store/state";
import { leaveLine, playOf, reportOf, seatToMove, setMatchView, setPlay } from "./state";

/** The match with other moves. One that drops moves is a new game, and remembers the game that it came from. */
function withCells(state: State, match: Match, ply: number, added: readonly (Cell | null)[]): [State, Match] {
  const [next, revision] = newId(state);
  const changed = { ...match, revision, cells: [...match.cells.slice(0, ply), ...added] };
  if (ply >= match.cells.length) return [next, changed];
  const left = { revision: match.revision, cells: match.cells, winners: reportOf(state)?.winners ?? [] };
  // The original is the first game that was finished, or else the first that was broken off.
  const original =
    match.original && (match.original.winners.length > 0 || left.winners.length === 0) ? match.original : left;
  return [next, { ...changed, id: revision, original }];
}

function commitMatch(state: State, match: Match, cell?: Cell): State {
  return setMatchView(commit(state, { match: { ...match, isOwn: true } }, { to: "match", cell }), {
    ply: match.cells.length,
  });
}

/** A person's move, from the position on show. Undo takes it back together with the replies to it. */
export function playMove(state: State, cell: Cell): State {
  const match = matchOnShow(state);
  if (!match || seatToMove(state) !== "person") return state;
  return commitMatch(...withCells(state, match, viewOf(state).match.ply, [cell]), cell);
}

/** The computer's move, or a forced pass. */
export function playReply(state: State, cell: Cell | null): State {
  const old = docOf(state).match;
  if (!old) return state;
  const [next, match] = withCells(state, old, old.cells.length, [cell]);
  return setMatchView(setDoc(next, { match }), { ply: match.cells.length });
}

export function showPly(state: State, ply: number): State {
  const within = Math.max(0, Math.min(ply, docOf(state).match?.cells.length ?? 0));
  return setMatchView(leaveLine(state), { ply: within });
}

/** Steps along the game, or along the best line while that is on show. */
export function stepPly(state: State, by: number): State {
  const { line } = playOf(state);
  if (!line) return showPly(state, viewOf(state).match.ply + by);
  const ply = Math.max(line.from, Math.min(line.ply + by, line.cells.length));
  return setPlay(state, { line: { ...line, ply, isRunning: false } });
}

/** Where "Try again from here" goes on from: before the chosen move if a person made it, and else after it. */
export function retryPly(state: State): number | undefined {
  const match = matchOnShow(state);
  const { ply } = viewOf(state).match;
  if (!match || ply === 0) return undefined;
  const isPersonAt = (each: number) => match.seats[each % match.seats.length] === "person";
  return [ply - 1, ply].find((each) => each < match.cells.length && isPersonAt(each));
}

export function tryAgainFromHere(state: State): State {
  const match = matchOnShow(state);
  const ply = retryPly(state);
  return match && ply !== undefined ? commitMatch(...withCells(state, match, ply, [])) : state;
}

export function backToOriginal(state: State): State {
  const match = matchOnShow(state);
  if (!match?.original) return state;
  const [next, id] = newId(state);
  const { revision, cells } = match.original;
  return commitMatch(next, { ...match, id, revision, cells, original: undefined });
}

const POSITION_REQUEST: RequestKind<object> = {};

export function analysePosition(state: State): State {
  return matchOnShow(state) ? ask(state, POSITION_REQUEST, {}) : state;
}

export const analysePositionJob = requestJob(POSITION_REQUEST, {
  run: (_, context) => positionOnShow(context),
  done: (state, position) =>
    position ? replaceBoard(state, "influence", position.text, { isOwn: true }) : dropRequest(state),
  failure: "The position was not opened",
});
