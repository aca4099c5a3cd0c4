// A whole game of Influence: moving, stepping through its moves, and trying again from one of them.

import { replaceBoard } from "../../document/arrival";
import { docOf, type Match, newId, setDoc } from "../../document/doc";
import { commit, tellOfLoss } from "../../document/history";
import { ask, dropRequest, type RequestKind, requestJob } from "../../document/requests";
import { matchOnShow } from "../../document/selectors";
import { positionOnShow } from "../../document/study";
import { setViewOf, viewOf } from "../../document/view";
import type { Cell } from "../../engine/bindings";
import { isAlike, type State } from "../../store/state";
import { dismissUnlessLasting, notify } from "../../ui/notices";
import { annotationOf, betterMoveOf } from "./review";
import {
  firstWinners,
  isLookingBack,
  isOver,
  leaveLine,
  moverAt,
  playOf,
  seatToMove,
  setMatchView,
  setPlay,
} from "./state";

/** The match with other moves. One that drops moves is a new game, and remembers the game that it came from. */
function withCells(state: State, match: Match, ply: number, added: readonly (Cell | null)[]): [State, Match] {
  const [next, revision] = newId(state);
  const changed = { ...match, revision, cells: [...match.cells.slice(0, ply), ...added] };
  if (ply >= match.cells.length) return [next, changed];
  const { revision: left, cells } = match.original ?? match;
  const original = { revision: left, cells, winners: firstWinners(state) };
  return [next, { ...changed, id: revision, original }];
}

function commitMatch(state: State, match: Match, cell?: Cell): State {
  return setMatchView(commit(state, { match: { ...match, isOwn: true } }, { to: "match", cell }), {
    ply: match.cells.length,
  });
}

/** Undo takes a move back together with the replies to it. One that drops moves says so. */
function playFrom(state: State, match: Match, ply: number, cell?: Cell): State {
  const next = commitMatch(...withCells(state, match, ply, cell ? [cell] : []), cell);
  return ply < match.cells.length ? tellOfLoss(next, state, `Trying again from move ${ply + 1}.`) : next;
}

/** A click: a person's move from the position on show, or the better move in place of the one that led to it. */
export function playMove(state: State, cell: Cell): State {
  const match = matchOnShow(state);
  const { ply } = viewOf(state).match;
  if (!match) return state;
  if (isAlike(cell, betterMoveOf(state))) return playFrom(state, match, ply - 1, cell);
  const seat = seatToMove(state);
  if (seat === "person") return playFrom(state, match, ply, cell);
  return seat && isLookingBack(state)
    ? notify(state, { text: "This is an earlier position, with the computer to move." })
    : state;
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
  return setMatchView(leaveLine(dismissUnlessLasting(state)), { ply: within });
}

/** Steps along the game, or along the best line while that is on show. */
export function stepPly(state: State, by: number): State {
  const { line } = playOf(state);
  if (!line) return showPly(state, viewOf(state).match.ply + by);
  const ply = Math.max(line.from, Math.min(line.ply + by, line.cells.length));
  return setPlay(state, { line: { ...line, ply, isRunning: false } });
}

/** Where "Try again from here" goes on from: the nearest turn of a person's, and in a review the chosen move first. */
export function retryPly(state: State): number | undefined {
  const seats = matchOnShow(state)?.seats;
  const { ply } = viewOf(state).match;
  if (!isLookingBack(state) && !isOver(state)) return undefined;
  const turns = isOver(state) || annotationOf(state) ? [ply - 1, ply] : [ply, ply - 1];
  return turns.find((each) => seats?.[(moverAt(state, each) ?? 0) - 1] === "person");
}

export function tryAgainFromHere(state: State): State {
  const match = matchOnShow(state);
  const ply = retryPly(state);
  return match && ply !== undefined ? playFrom(state, match, ply) : state;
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
  done(state, position) {
    if (!position) return dropRequest(state);
    const replaced = replaceBoard(state, "influence", position.text, { isOwn: true });
    return setViewOf(replaced, "influence", { player: position.toMove });
  },
  failure: "The position was not opened",
});
