// What is on show, and how far the picture has caught up with it.

import type { Cell, Content, InfluenceSummary, KilaniSummary, MoveHistory, Scene, Study } from "../engine/bindings";
import { field, isAlike, type State, slot } from "../store/state";
import { boxTextOf, type Draft, docOf, gameOf, type Match, type Stage } from "./doc";
import { pendingEditsOf } from "./pending-edits";
import { type NewText, requestOfKind, TEXT_REQUEST } from "./requests";
import { dataSetOf, exhibitOf, gameOnShow, stageOnShow, viewOf, viewOnShow } from "./view";

/** All that a study depends on. */
export interface Source {
  stage: Stage;
  id: string;
  /** Before the text, so that telling two sources apart seldom compares megabytes. */
  revision?: string;
  text: string;
  input: number;
  dataSet: number;
  cells?: MoveHistory["cells"];
  ply?: number;
}

export interface SolvedBoard {
  source: Source;
  /** What the panels show. */
  study: Study;
  /** What the painter shows. It lives in wasm memory. */
  scene: Scene;
}

/** The latest of each stage, and of an exhibit. While the next is being solved, it lags behind the document. */
export const [solvedBoardsOf, setSolvedBoards] = field<Partial<Record<Stage | "exhibit", SolvedBoard>>>({});

/** Moves that are on show in place of the match's own. */
export const [variationsOf, addVariations] = slot<(state: State) => Pick<MoveHistory, "cells" | "ply"> | undefined>();

export function solvedOnShow(state: State): SolvedBoard | undefined {
  const stage = stageOnShow(state);
  const solved = solvedBoardsOf(state)[exhibitOf(state) ? "exhibit" : stage];
  // The last exhibit may have been of the other game.
  return solved?.source.stage === stage ? solved : undefined;
}

export function studyOnShow(state: State): Study | undefined {
  return solvedOnShow(state)?.study;
}

export function matchOnShow(state: State): Match | null {
  return stageOnShow(state) === "match" ? docOf(state).match : null;
}

export function movesOf({ piecesEach, first, cells }: Omit<MoveHistory, "ply">, ply: number): MoveHistory {
  return { piecesEach, first, cells, ply };
}

export function movesOnShow(state: State): MoveHistory | undefined {
  const match = matchOnShow(state);
  if (!match) return undefined;
  const [variation] = variationsOf(state).flatMap((variationOf) => variationOf(state) ?? []);
  return variation
    ? movesOf({ ...match, cells: variation.cells }, variation.ply)
    : movesOf(match, viewOf(state).match.ply);
}

/** What the picture should be of. A drag is solved as it goes. */
export function sourceOnShow(state: State): Source | undefined {
  const stage = stageOnShow(state);
  if (stage === "match") {
    const { match } = docOf(state);
    const { cells, ply } = movesOnShow(state) ?? {};
    return match ? { stage, id: match.id, text: match.start, input: 0, dataSet: 0, cells, ply } : undefined;
  }
  const exhibit = exhibitOf(state);
  if (exhibit) {
    const { input } = viewOnShow(state)[stage];
    return { stage, id: exhibit.id, text: exhibit.text, input, dataSet: dataSetOf(state, stage) };
  }
  const [pending] = pendingEditsOf(state);
  const { id, revision, text } = docOf(state)[stage].board;
  const dragged = pending?.game === stage && pending.result?.splice ? pending.result.text : undefined;
  const input = dragged ? 0 : viewOf(state)[stage].input;
  return { stage, id, revision, text: dragged ?? text, input, dataSet: dataSetOf(state, stage) };
}

/** Each way in which the picture, the table and the answer can be behind the user. */
export interface Lack {
  /** There is no picture yet, or it is of another board, input or data set. */
  board: boolean;
  /** The document has changed since it was solved. True whenever `board` is. */
  change: boolean;
  /** It shows the regions alone, and the answer is an earlier board's. */
  bestMoves: boolean;
  /** An edit is not in the text yet. */
  edit: boolean;
  /** The box holds text that has been refused, or not read yet. */
  text: boolean;
}

export function pictureLacks(state: State): Lack {
  const { source, study } = solvedOnShow(state) ?? {};
  const wanted = sourceOnShow(state);
  const stage = stageOnShow(state);
  const board = !source || !wanted || (["id", "input", "dataSet"] as const).some((key) => source[key] !== wanted[key]);
  return {
    board,
    change: board || !isAlike(source, wanted),
    // A match shows no best moves, so it never waits for them.
    bestMoves: study?.isWhole === false && stage !== "match",
    edit: pendingEditsOf(state).some(({ game }) => game === stage),
    text: draftOnShow(state) !== null || unreadText(state) !== undefined,
  };
}

/** Text that was handed over in the game on show, and has not been read yet. */
export function unreadText(state: State): NewText | undefined {
  const request = requestOfKind(state, TEXT_REQUEST);
  return request && gameOf(request.from) === gameOnShow(state) ? request.details : undefined;
}

export function draftOnShow(state: State): Draft | null {
  return matchOnShow(state) || exhibitOf(state) || unreadText(state) ? null : docOf(state)[gameOnShow(state)].draft;
}

export function textInBox(state: State): string {
  return unreadText(state)?.text ?? exhibitOf(state)?.text ?? boxTextOf(docOf(state)[gameOnShow(state)]);
}

/** The accepted text that the board on show stands in. */
export function textOnShow(state: State): string {
  return (exhibitOf(state) ?? docOf(state)[gameOnShow(state)].board).text;
}

/** The input on show, as a file of its own. */
export function inputText(state: State): string {
  const text = textOnShow(state);
  const solved = solvedOnShow(state);
  return (solved?.source.text === text && solved.study.surroundings.text) || text;
}

export function contentAt(state: State, cell: Cell): Content | undefined {
  return solvedOnShow(state)?.scene.content(cell);
}

export function holdsPiece(state: State, cell: Cell): boolean {
  return typeof contentAt(state, cell) === "object";
}

export function playerCount(state: State): number {
  return studyOnShow(state)?.symbols.length ?? 0;
}

export function influenceSummary(state: State): InfluenceSummary | undefined {
  const summary = studyOnShow(state)?.summary;
  return summary?.game === "influence" ? summary : undefined;
}

export function kilaniSummary(state: State): KilaniSummary | undefined {
  const summary = studyOnShow(state)?.summary;
  return summary?.game === "kilani" ? summary : undefined;
}
