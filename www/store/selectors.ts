// What follows from the state. Nothing here is stored.

import type {
  Cell,
  Content,
  Game,
  InfluenceSummary,
  KilaniSummary,
  MatchReport,
  MoveHistory,
  View,
} from "../engine/bindings";
import { type Draft, gameOf, type Match, type Seat, type Stage } from "./document";
import { GAME_TABLE, type GameRow, type Tool } from "./games";
import type { Source, State, Studied } from "./state";
import { isAlike } from "./update";
import { type GameView, stageOf } from "./view";

export const stageOnShow = (state: State): Stage => stageOf(state.view);
export const gameView = ({ view }: State): GameView => view[view.game];
export const gameRow = (state: State): GameRow => GAME_TABLE[state.view.game];

/** Whether work that needs the solver and the saved document can begin. */
export function isReady(state: State): boolean {
  return state.solver.status === "ready" && state.saving.isRestored;
}

export function isTesting(state: State): boolean {
  return gameView(state).mode === "test";
}

/** While a solution is tested, the user's own board is on show only to check an output against. */
export function isBoardHidden(state: State): boolean {
  return isTesting(state) && !isCheckOpen(state);
}

/** What the contestant's program printed for the input on show, if that came with it, as on a verdict page. */
export function pastedOutput({ studies, view, passing }: State): string | undefined {
  return passing.check.setsAsidePasted ? undefined : studies[view.game]?.study.surroundings.ownOutput;
}

/** A pasted output opens the check by itself, but does not take the place of a test's result. */
export function isCheckOpen(state: State): boolean {
  return state.passing.check.isOpen || (pastedOutput(state) !== undefined && !isTesting(state));
}

export function matchOnShow(state: State): Match | null {
  return stageOnShow(state) === "match" ? state.document.match : null;
}

export function movesOf({ piecesEach, cells }: Match, ply: number): MoveHistory {
  return { piecesEach, cells, ply };
}

/** The match's moves and the ply on show, or those of the best line while that is on show. */
export function movesOnShow({ document: { match }, view, passing: { line } }: State): MoveHistory | undefined {
  return match ? movesOf({ ...match, cells: line?.cells ?? match.cells }, line?.ply ?? view.match.ply) : undefined;
}

/** The report on the match on show. It may lack the very latest verdict. */
export function reportOf(state: State): MatchReport | undefined {
  return state.report && state.report.cells === matchOnShow(state)?.cells ? state.report.report : undefined;
}

/** What a stage's study should be of. A drag is studied as it goes. */
export function sourceOf(state: State, stage: Stage): Source | undefined {
  const { document, view } = state;
  if (stage === "match") {
    const { match } = document;
    const { cells, ply } = movesOnShow(state) ?? {};
    return match ? { stage, id: match.id, text: match.start, input: 0, dataSet: 0, cells, ply } : undefined;
  }
  const [gesture] = state.gestures;
  const { id, revision, text } = document[stage].board;
  const dragged = gesture?.game === stage && gesture.result?.splice ? gesture.result.text : undefined;
  const { input, dataSet } = view[stage];
  return { stage, id, revision, text: dragged ?? text, input: dragged ? 0 : input, dataSet };
}

/** The latest study of the stage on show. While the next is under way, it lags behind the document. */
export function studyOnShow(state: State): Studied | undefined {
  return state.studies[stageOnShow(state)];
}

/** Whether a stage's picture and scores are up to date. Its best moves and its answer may still be to come. */
export function isDrawn(state: State, stage = stageOnShow(state)): boolean {
  return isAlike(state.studies[stage]?.source, sourceOf(state, stage));
}

/** Play shows no best moves, so there the regions are all that is needed. */
function suffices({ source, study }: Studied): boolean {
  return study.isWhole || source.stage === "match";
}

/** The study of a stage, only if it is up to date and nothing more is to come. */
export function currentStudy(state: State, stage = stageOnShow(state)): Studied | undefined {
  const studied = state.studies[stage];
  return studied && suffices(studied) && isDrawn(state, stage) ? studied : undefined;
}

export function influenceSummary(state: State): InfluenceSummary | undefined {
  const summary = studyOnShow(state)?.study.summary;
  return summary?.game === "influence" ? summary : undefined;
}

export function kilaniSummary(state: State): KilaniSummary | undefined {
  const summary = studyOnShow(state)?.study.summary;
  return summary?.game === "kilani" ? summary : undefined;
}

/** Text that was handed over from this game's page and has not been read yet. */
export function unreadText({ request }: State, game: Game): string | undefined {
  return request?.kind === "text" && gameOf(request.from) === game ? request.text : undefined;
}

export function textInBox(state: State): string {
  const { board, draft } = state.document[state.view.game];
  return unreadText(state, state.view.game) ?? draft?.text ?? board.text;
}

/** The input on show, as a file of its own. */
export function inputText(state: State): string {
  const { text } = state.document[state.view.game].board;
  const studied = state.studies[state.view.game];
  return (studied?.source.text === text && studied.study.surroundings.text) || text;
}

export function draftOnShow(state: State): Draft | null {
  const { game } = state.view;
  return matchOnShow(state) || unreadText(state, game) !== undefined ? null : state.document[game].draft;
}

/** Whether the box holds text other than the accepted board's. */
export function hasNewerText(state: State): boolean {
  return draftOnShow(state) !== null || unreadText(state, state.view.game) !== undefined;
}

/** Whether the picture and the table are of an earlier board than the text. */
export function isBehind(state: State): boolean {
  return studyOnShow(state) !== undefined && (hasNewerText(state) || !isDrawn(state));
}

/** Whether the picture shows regions alone, and the answer is an earlier board's. */
export function lacksBestMoves(state: State): boolean {
  const studied = studyOnShow(state);
  return studied !== undefined && !suffices(studied);
}

export function contentAt(state: State, cell: Cell): Content | undefined {
  return studyOnShow(state)?.scene.content(cell);
}

export function holdsPiece(state: State, cell: Cell): boolean {
  return typeof contentAt(state, cell) === "object";
}

export function playerCount(state: State): number {
  return studyOnShow(state)?.study.symbols.length ?? 0;
}

/** Whose piece a click places. */
export function activePlayer(state: State): number {
  return influenceSummary(state)?.played?.toMove ?? Math.max(1, Math.min(gameView(state).player, playerCount(state)));
}

/** Who is to move in the position on show, once that is known. */
export function seatToMove(state: State): Seat | undefined {
  const player = !state.passing.line && currentStudy(state) && influenceSummary(state)?.played?.toMove;
  return player ? (state.document.match?.seats[player - 1] ?? "person") : undefined;
}

export function toolInHand(state: State): Tool {
  if (state.embedding?.isLocked) return "inspect";
  const [first] = gameRow(state).tools;
  // Where the first tool only looks, an embedded page offers no other.
  return matchOnShow(state) || (state.embedding && first === "inspect") ? first : state.passing.tools[state.view.game];
}

export function isAnswerHidden(state: State): boolean {
  return state.embedding?.isAnswerHidden ?? false;
}

export function concealsAnswer(state: State): boolean {
  return isAnswerHidden(state) || matchOnShow(state) !== null;
}

/** The values of the moves would give a hidden answer away. */
export function viewName(state: State): View {
  const { name } = gameView(state);
  return matchOnShow(state) || (isAnswerHidden(state) && name === "values") ? "territory" : name;
}

/** Whether the cell in focus gets a preview of the move, the moves that would win it, or its way back to a castle. */
export function explains(state: State): boolean {
  if (state.passing.isDragging || isAnswerHidden(state)) return false;
  return matchOnShow(state) ? seatToMove(state) === "person" : toolInHand(state) === gameRow(state).tools[0];
}

export function previews(state: State): boolean {
  return explains(state) && viewName(state) !== "distances";
}

/** A lesson may say who wins. */
export function lessonOnShow(state: State): string | null {
  return matchOnShow(state) || isAnswerHidden(state) ? null : gameView(state).lesson;
}
