// The document: what the user has made, as plain values. Undo takes it back, and it is saved.

import type { Cell, Game, Preset, Refusal, Splice, Strength } from "../engine/bindings";
import { solverOf } from "../store/solver";
import { field, type State, variable } from "../store/state";
import { randomId } from "../ui/seed";
import { FIRST_BOARDS } from "./first-boards";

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

export const MAX_PIECES_EACH = 50;
export const MAX_SIDE = 99;

export type Seat = "person" | Strength;

/** What New game was told, which it offers again. */
export interface Setup {
  ground: "rhombus" | Preset;
  side: number;
  piecesEach: number;
  hasFairOpening: boolean;
}

/** The results of the games before a rematch. The wins go by player. */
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
  /** Who moves first. Player 1 if left out. */
  first?: number;
  seed: number;
  /** The moves; a pass has no cell. */
  cells: readonly (Cell | null)[];
  setup?: Setup;
  tally?: Tally;
  /** In a second try: the game as it was first played. The winners are those of the first try that was finished. */
  original?: { revision: string; cells: Match["cells"]; winners: readonly number[] };
}

export interface Doc extends Record<Game, GameState> {
  match: Match | null;
}

/** What can be on show: a game's board, or the match. */
export type Stage = keyof Doc;

export const GAMES = ["influence", "kilani"] as const satisfies Game[];
export const STAGES = [...GAMES, "match"] as const satisfies Stage[];
export const GAME_NAMES: Record<Game, string> = { influence: "Influence", kilani: "Kilani" };

export function gameOf(stage: Stage): Game {
  return stage === "match" ? "influence" : stage;
}

export function identityOf(doc: Doc, stage: Stage): Identity | null {
  return stage === "match" ? doc.match : doc[stage].board;
}

export function boxTextOf({ board, draft }: GameState): string {
  return (draft ?? board).text;
}

export function firstGameState(game: Game, id: string): GameState {
  return { board: { id, revision: id, isOwn: false, text: FIRST_BOARDS[game] }, draft: null };
}

export function firstDoc(page: string): Doc {
  return {
    influence: firstGameState("influence", `${page}.influence`),
    kilani: firstGameState("kilani", `${page}.kilani`),
    match: null,
  };
}

export const [docOf, setDoc] = field(firstDoc(""));

/** False while saved work may still take the place of the first document. */
export const [isRestored, setRestored] = variable(true);

/** Whether work that needs the solver and the document can begin. */
export function isReady(state: State): boolean {
  return solverOf(state).status === "ready" && isRestored(state);
}

/** An id is the page's own random name and a count, so that no two tabs make the same. */
const [idsOf, setIds] = field({ page: "", count: 0 });

export function startDocument(state: State): State {
  const page = randomId();
  return setDoc(setIds(state, { page }), firstDoc(page));
}

/** An id that has not been used, and the state that remembers so. */
export function newId(state: State): [State, string] {
  const { page, count } = idsOf(state);
  return [setIds(state, { count: count + 1 }), `${page}.${count}`];
}

export function newIdentity(state: State, isOwn: boolean): [State, Identity] {
  const [next, id] = newId(state);
  return [next, { id, revision: id, isOwn }];
}
