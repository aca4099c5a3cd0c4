// What Play knows beside the match itself, which is in the document. None of it is undone or saved.

import { docOf, type Match, type Seat } from "../../document/doc";
import { influenceSummary, matchOnShow, pictureLacks, sourceOnShow } from "../../document/selectors";
import { type MatchView, setViewOf, stageOnShow, viewOf } from "../../document/view";
import type { Advice, MatchReport, MoveVerdict } from "../../engine/bindings";
import { expiry, field, type Reaction, type State } from "../../store/state";

interface Play {
  hint?: { isSearching: boolean; best?: Advice };
  /** The game up to a move for which the perfect computer ran out of time. */
  unproved?: Match["cells"];
  /** Left out until the user asks for a review or stops one. */
  isReviewWanted?: boolean;
  /** The latest report on the match, and what it was made from. */
  reported?: { cells: Match["cells"]; verdicts: readonly MoveVerdict[]; report: MatchReport };
  /** The game with the best line in place of its moves from `from` on. */
  line?: { cells: Match["cells"]; from: number; ply: number; isRunning: boolean };
  /** Whether New game is open, and needs the boards that a game could start from. */
  isListingStarts?: boolean;
}

export const [playOf, setPlay] = field<Play>({});

export const PLAY_EXPIRIES: Reaction[] = [
  expiry(
    (state) => ({ cells: docOf(state).match?.cells }),
    (state) => setPlay(state, { isReviewWanted: undefined, line: undefined }),
  ),
  expiry((state) => ({ stage: stageOnShow(state) }), leaveLine),
  expiry(sourceOnShow, (state) => setPlay(state, { hint: undefined })),
];

export function setMatchView(state: State, change: Partial<MatchView>): State {
  return setViewOf(state, "match", change);
}

export function leaveLine(state: State): State {
  return setPlay(state, { line: undefined });
}

/** The report on the match on show. It may lack the very latest verdict. */
export function reportOf(state: State): MatchReport | undefined {
  const { reported } = playOf(state);
  return reported && reported.cells === matchOnShow(state)?.cells ? reported.report : undefined;
}

/** The winners of the first try at this game that was finished. */
export function firstWinners(state: State): readonly number[] {
  const earlier = matchOnShow(state)?.original?.winners;
  return earlier?.length ? earlier : (reportOf(state)?.winners ?? []);
}

export function isLookingBack(state: State): boolean {
  return viewOf(state).match.ply < (matchOnShow(state)?.cells.length ?? 0);
}

/** Whether the last move ends the game, whichever position is on show. */
export function isOver(state: State): boolean {
  return influenceSummary(state)?.played?.isOver ?? false;
}

/** Who made a move, counted from 0. */
export function moverAt(state: State, ply: number): number | undefined {
  return influenceSummary(state)?.played?.moves[ply]?.player;
}

export function hasMatchJustEnded(state: State, before: State): boolean {
  const isNewReport = playOf(before).reported !== playOf(state).reported && !reportOf(before);
  return isNewReport && Boolean(reportOf(state)?.winners.length);
}

export function playerToMove(state: State): number | undefined {
  return influenceSummary(state)?.played?.toMove;
}

/** Who is to move in the position on show, once that is known. */
export function seatToMove(state: State): Seat | undefined {
  const player = playerToMove(state);
  if (!player || playOf(state).line || pictureLacks(state).change) return undefined;
  return docOf(state).match?.seats[player - 1] ?? "person";
}
