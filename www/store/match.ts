// A whole game of Influence: moving, stepping through its moves, and trying again from one of them.

import type { Cell } from "../engine/bindings";
import type { Match } from "./document";
import { commit } from "./history";
import { type Context, job } from "./jobs";
import { tell } from "./notices";
import { ask, dropRequest, replaceBoard, requestOf } from "./requests";
import { matchOnShow, movesOnShow, reportOf, seatToMove } from "./selectors";
import type { State } from "./state";
import { newId, setMatchView, setPassing } from "./update";

/** The match with other moves. One that drops moves is a new game, and remembers the game that it came from. */
function withCells(state: State, match: Match, ply: number, added: readonly (Cell | null)[]): [State, Match] {
  const [next, revision] = newId(state);
  const changed = { ...match, revision, cells: [...match.cells.slice(0, ply), ...added] };
  if (ply >= match.cells.length) return [next, changed];
  const left = { revision: match.revision, cells: match.cells, winners: reportOf(state)?.winners ?? [] };
  // A game that was broken off gives way to the first that was finished.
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
  return commitMatch(...withCells(state, match, state.view.match.ply, [cell]), cell);
}

/** The computer's move, or a forced pass. */
export function reply(state: State, cell: Cell | null): State {
  const old = state.document.match;
  if (!old) return state;
  const [next, match] = withCells(state, old, old.cells.length, [cell]);
  return setMatchView({ ...next, document: { ...next.document, match } }, { ply: match.cells.length });
}

export function showPly(state: State, ply: number): State {
  const within = Math.max(0, Math.min(ply, state.document.match?.cells.length ?? 0));
  return setMatchView(setPassing(state, { line: undefined }), { ply: within });
}

/** Steps along the game, or along the best line while that is on show. */
export function stepPly(state: State, by: number): State {
  const { line } = state.passing;
  if (!line) return showPly(state, state.view.match.ply + by);
  const ply = Math.max(line.from, Math.min(line.ply + by, line.cells.length));
  return setPassing(state, { line: { ...line, ply, isRunning: false } });
}

/** Where "Try again from here" goes on from: before the chosen move if a person made it, and else after it. */
export function retryPly(state: State): number | undefined {
  const match = matchOnShow(state);
  const { ply } = state.view.match;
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

export function positionOnShow({ state, engine, signal }: Pick<Context<never>, "state" | "engine" | "signal">) {
  const match = matchOnShow(state);
  return match
    ? engine.run("singleBoard", { text: match.start, dataSet: 0, moves: movesOnShow(state) }, signal)
    : undefined;
}

export function analysePosition(state: State): State {
  return matchOnShow(state) ? ask(state, { kind: "position" }) : state;
}

export const takingPosition = job({
  name: "position",
  task: (state) => requestOf(state, "position"),
  run: (_, context) => positionOnShow(context),
  done(state, position) {
    if (!position) return dropRequest(state);
    const old = state.document.influence.board;
    const next = replaceBoard(state, "influence", position.text, { isOwn: true });
    const text = "This position replaced the board in Analyse. Undo or New → Earlier work brings that back.";
    return old.isOwn && old !== next.document.influence.board ? tell(next, { text }) : next;
  },
  failure: "The position was not opened",
  cancel: dropRequest,
});
