// All that the page knows, as one immutable value.

import type {
  Advice,
  Cell,
  Edit,
  Edited,
  Game,
  Layout,
  MatchReport,
  MoveVerdict,
  Preset,
  Recipe,
  Scene,
  Spotlight,
  Study,
} from "../engine/bindings";
import type { Engine } from "../engine/engine";
import type { EmptyBoard } from "../engine/solver-calls";
import type { ArchiveEntry } from "../storage/storage";
import type { Document, Draft, GameState, Match, Setup, Stage } from "./document";
import { EXAMPLES } from "./examples";
import { GAME_TABLE, type Tool } from "./games";
import type { Solution } from "./solution";
import type { Test, TestByHand } from "./testing";
import { FIRST_VIEW, type ViewState } from "./view";

export interface State {
  document: Document;
  solutions: Record<Game, Solution>;
  history: { past: readonly Step[]; future: readonly Step[] };
  view: ViewState;
  passing: Passing;

  /** The user's latest call for another board, until it is met or refused. A newer one takes its place. */
  request: Request | null;
  /** Edits that are not in the text yet, oldest first. */
  gestures: readonly Gesture[];
  /** Edits that are in the text of that revision, but not in the picture of that scene. */
  unsolved?: { scene: Scene; revision: string; edits: readonly Edit[] };
  /** The id of the board that arrived last, until it has been drawn. */
  unseen: string | null;
  /** The latest study of each stage. While the next is under way, it lags behind the document. */
  studies: Partial<Record<Stage, Studied>>;
  /** The latest report on the match, and what it was made from. */
  report?: { cells: Match["cells"]; verdicts: readonly MoveVerdict[]; report: MatchReport };
  /** The latest run of each job that is wanted, by the job's name. */
  runs: Readonly<Record<string, Run>>;

  solver: Solver;
  saving: Saving;
  /** Ids are the page's own name and a count, so that no two tabs make the same. */
  ids: { page: string; count: number };
  /** An embedded page shows its link alone, and neither reads nor writes saved work. */
  embedding: { isAnswerHidden: boolean; hasLink?: boolean; linkProblem?: string; isLocked?: boolean } | null;
  /** The board's canvas, in the painter's pixels. Where the page's type is enlarged, so is each of those. */
  canvas: { width: number; height: number; magnification: number };
}

/** Something that happened, as the change that it makes. */
export type Event<Details extends unknown[] = []> = (state: State, ...details: Details) => State;
export type Send = <Details extends unknown[]>(event: Event<Details>, ...details: Details) => void;

/** One action, as what it takes to undo or redo it. */
export interface Step {
  /** The parts that it changed, as they are on its other side. */
  document: Partial<Document>;
  /** How those parts were being looked at. It comes back only with a board that was replaced. */
  view: ViewState;
  /** Where the user was, and where the change showed. */
  from: Stage;
  to: Stage;
  dataSet: number;
  cell?: Cell;
}

export type Ask =
  | ({ kind: "text" } & NewText)
  | { kind: "file"; file: File }
  | { kind: "recipe"; recipe: Recipe; layout?: Layout }
  | { kind: "empty"; board: EmptyBoard }
  | { kind: "shape"; shape: Preset }
  | { kind: "position" }
  | { kind: "match"; plan: MatchPlan }
  /** The board inside an exported page gives way to what the user has done since, after a reload. */
  | { kind: "link"; fragment: string; yieldsToSaved?: boolean }
  | { kind: "earlier"; id: string };

/** `displaced` is the game in which an older request was called off for this one. */
export type Request = Ask & { from: Stage; displaced?: Game };

export interface NewText extends Omit<Draft, "refusal"> {
  /** Typing that goes on from the last step for Undo. */
  joinsLast?: boolean;
  isFromLink?: boolean;
}

export interface MatchPlan extends Pick<Match, "seats" | "seed"> {
  setup: Setup;
  /** A board's text, in place of the setup's ground. */
  board?: string;
}

/** A click, a drag or a changed field. */
export interface Gesture {
  game: Game;
  /** The text that the edits apply to, if the board stands inside other text. */
  alone?: string;
  input: number;
  dataSet: number;
  edits: readonly Edit[];
  isFinished: boolean;
  /** What came of the edits so far. */
  result?: Edited & { text: string; edits: readonly Edit[] };
}

/** All that a study depends on. */
export interface Source {
  stage: Stage;
  id: string;
  /** Before the text, so that telling two sources apart seldom compares megabytes. */
  revision?: string;
  text: string;
  input: number;
  dataSet: number;
  cells?: Match["cells"];
  ply?: number;
}

export interface Studied {
  source: Source;
  study: Study;
  scene: Scene;
}

/** A cancelled run leaves the state at once, so it has no status. */
export interface Run<Task = object, Result = unknown, News = unknown> {
  task: Task;
  status: "running" | "done" | "refused" | "failed";
  news?: News;
  result?: Result;
  /** Why it was refused, or failed. */
  reason?: string;
}

export interface Solver {
  status: "starting" | "ready" | "stopped";
  /** Counts restarts. */
  generation: number;
  lastCrash?: { at: number; inARow: number };
}

export interface Saving {
  isRestored: boolean;
  /** What storage is known to hold. */
  saved?: { document: Document; solutions: State["solutions"]; view: ViewState; request: Request | null };
  /** A save has begun since. Even if it was cancelled, it may have overwritten that. */
  isInDoubt?: boolean;
  /** Boards and games that Earlier work does not hold yet, oldest first. */
  unkept: readonly ArchiveEntry[];
  /** Stays until a save works, so that the user is told once and not at every change. */
  failure?: { isDismissed: boolean; missedRestore: boolean };
  /** A hidden page may be ended without warning. */
  isHidden: boolean;
}

export interface Notice {
  text: string;
  action?: { label: string; run: (send: Send) => void };
  /** Shown in a field, to be copied by hand. */
  toCopy?: string;
  /** A problem stays until the user's next change, and a lasting one until it is dismissed. */
  problem?: "passing" | "lasting";
}

export type DialogName = "help" | "embed" | "newBoard" | "newGame";

/** Makes a file from the page as it stands. What it reports is shown as its progress. */
export type Exporter = (context: {
  state: State;
  engine: Engine;
  signal: AbortSignal;
  report(progress: string): void;
}) => Promise<void>;

/** Neither undone nor saved. `expiry.ts` ends each part when what it refers to changes. */
export interface Passing {
  hovered?: Cell;
  /** Chosen by a tap, a click that inspects, or the keyboard. */
  selected?: Cell;
  /** Whether the arrow keys move the selection, and a screen reader follows it. */
  hasCursor?: boolean;
  /** Where the piece that the keyboard is carrying stands. */
  lifted?: Cell;
  isDragging?: boolean;
  spotlight?: Spotlight;
  tools: Record<Game, Tool>;
  /** A zoom that is gliding, and the factor that it makes in all. */
  glide?: { factor: number };
  /** The spread from a piece just placed, or else Kilani's latest stride, step by step. */
  animation?: { millis: number; placed?: Cell };
  /** When the last key was typed into the board's text. */
  typedAt?: number;

  isRunning?: boolean;
  tempo: number;

  hint?: { isSearching: boolean; best?: Advice };
  /** The game up to a move for which the perfect computer ran out of time. */
  unproved?: Match["cells"];
  /** Left out until the user asks for a review or stops one. */
  isReviewWanted?: boolean;
  /** The game with the best line in place of its moves from `from` on. */
  line?: { cells: Match["cells"]; from: number; ply: number; isRunning: boolean };
  /** `setsAsidePasted` once the user has closed or overwritten the output that came with the input on show. */
  check: { isOpen: boolean; setsAsidePasted?: boolean; file?: File; cause: number; hasShownDifference: boolean };
  sourceFile?: { file: File; game: Game };
  tests: Partial<Record<Game, Test>>;
  testsByHand: Record<Game, TestByHand>;

  notice?: Notice;
  dialog?: { name: DialogName; problem?: string };
  isListingEarlier?: boolean;
  exporting?: { exporter: Exporter; form: "text" | "picture" };
}

/** Python's toolchain is the lighter for a visitor's first example. Pasted code chooses its own language. */
const NO_SOLUTION: Solution = { language: "python", code: "", output: "" };

export function firstGameState(game: Game, id: string): GameState {
  return { board: { id, revision: id, isOwn: false, text: EXAMPLES[game][0].text }, draft: null };
}

export function firstDocument(page: string): Document {
  return {
    influence: firstGameState("influence", `${page}.influence`),
    kilani: firstGameState("kilani", `${page}.kilani`),
    match: null,
  };
}

export function firstState(page: string, embedding: State["embedding"]): State {
  return {
    document: firstDocument(page),
    solutions: { influence: NO_SOLUTION, kilani: NO_SOLUTION },
    history: { past: [], future: [] },
    view: FIRST_VIEW,
    passing: {
      tools: { influence: GAME_TABLE.influence.tools[0], kilani: GAME_TABLE.kilani.tools[0] },
      tempo: 1,
      check: { isOpen: false, cause: 0, hasShownDifference: false },
      tests: {},
      testsByHand: { influence: { request: { outcomes: [] } }, kilani: { request: { outcomes: [] } } },
    },
    request: null,
    gestures: [],
    unseen: null,
    studies: {},
    runs: {},
    solver: { status: "starting", generation: 0 },
    saving: { isRestored: embedding !== null, unkept: [], isHidden: false },
    ids: { page, count: 0 },
    embedding,
    canvas: { width: 0, height: 0, magnification: 1 },
  };
}
