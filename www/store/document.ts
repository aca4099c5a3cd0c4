// Content: what the user has made, as plain values. Undo takes it back, and it is saved.

import type { Cell, Game, Preset, Refusal, Splice, Strength } from "../engine/bindings";

export interface Identity {
  /** Stays the same through edits and moves. */
  id: string;
  /** New with every change. */
  revision: string;
  /** False for an example or a link, until the user changes it. Earlier work keeps only the user's own. */
  isOwn: boolean;
}

/** A text that was accepted. */
export interface Board extends Identity {
  text: string;
  /** Only if an edit on the board made it. */
  derivation?: Derivation;
}

/** A text, as the splices that make it from an earlier one. */
export interface Derivation {
  base: string;
  splices: readonly Splice[];
}

/** Newer text that was refused. */
export interface Draft {
  text: string;
  /** Left out if the text came from storage, and is still to be read. */
  refusal?: Refusal;
  isTyped: boolean;
  /** Whether it will replace the board when it is mended, or only change it. */
  isNewBoard: boolean;
}

export interface GameState {
  board: Board;
  draft: Draft | null;
}

export type Seat = "person" | Strength;

/** What New game was told, which it offers again. */
export interface Setup {
  ground: "rhombus" | Preset;
  side: number;
  piecesEach: number;
  hasFairOpening: boolean;
}

/** The results of the games before a rematch. The wins go by the present seats. */
export interface Tally {
  wins: readonly number[];
  draws: number;
}

/** A whole game of Influence. */
export interface Match extends Identity {
  /** The text of the board that it began from. */
  start: string;
  seats: readonly Seat[];
  piecesEach: number;
  seed: number;
  /** The moves; a pass has no cell. */
  cells: readonly (Cell | null)[];
  setup?: Setup;
  tally?: Tally;
  /** In a second try: the game as it was first played. It has winners if it was finished. */
  original?: { revision: string; cells: Match["cells"]; winners: readonly number[] };
}

export interface Document extends Record<Game, GameState> {
  match: Match | null;
}

/** What can be on show: a game's board, or the match. */
export type Stage = keyof Document;

export const GAMES = ["influence", "kilani"] as const satisfies Game[];
export const STAGES = [...GAMES, "match"] as const satisfies Stage[];

export function gameOf(stage: Stage): Game {
  return stage === "match" ? "influence" : stage;
}

export function identityOf(document: Document, stage: Stage): Identity | null {
  return stage === "match" ? document.match : document[stage].board;
}
