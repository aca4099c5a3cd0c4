// From the store's content and view to their stored form, and back.

import type { Game } from "../engine/bindings";
import type { Sheet, SheetLink, Work } from "../storage/format";
import { type Document, GAMES, type GameState, type Identity, type Match } from "./document";
import { EXAMPLES } from "./examples";
import { GAME_TABLE } from "./games";
import type { State } from "./state";
import { momentOf } from "./timeline";
import { newId } from "./update";
import type { GameView, MatchView, ViewState } from "./view";

function identityIn({ id, revision, isOwn }: Identity): Identity {
  return { id, revision, isOwn };
}

function canPlay(game: Game): boolean {
  return GAME_TABLE[game].modes.includes("play");
}

function sheetOf(document: Document, view: ViewState, game: Game): Sheet {
  const { board, draft } = document[game];
  const { mode, name, camera, player, input, dataSet, time, stride, isByCell, visits, lesson } = view[game];
  const match = canPlay(game) ? document.match : null;
  const isPlaying = mode === "play" && match !== null;
  const [cameraOnShow, otherCamera] = isPlaying ? [view.match.camera, camera] : [camera, match && view.match.camera];
  return {
    text: board.text,
    identity: identityIn(board),
    draft: draft && { text: draft.text, game: null, keepsView: !draft.isNewBoard, isTyped: draft.isTyped },
    view: name,
    camera: cameraOnShow,
    otherCamera,
    player,
    input,
    dataSet,
    ...("moment" in time ? time : { moment: 0, time }),
    stride,
    ...(isByCell && { visits }),
    ...(lesson && { lesson }),
    match: match && storedMatch(match, view.match),
    isPlaying,
  };
}

function storedMatch(
  { id, revision, isOwn, ...match }: Match,
  { ply, verdicts }: MatchView,
): NonNullable<Sheet["match"]> {
  return { ...match, shown: ply, verdicts, identity: { id, revision, isOwn } };
}

export function workOf(document: Document, view: ViewState): Work {
  return {
    game: view.game,
    influence: sheetOf(document, view, "influence"),
    kilani: sheetOf(document, view, "kilani"),
  };
}

/** What is on show, and nothing that is the user's alone. */
export function linkOf(state: State): SheetLink {
  const { game } = state.view;
  const { identity: _, otherCamera: __, ...sheet } = sheetOf(state.document, state.view, game);
  const moment = game === "kilani" && sheet.time ? momentOf(state) : sheet.moment;
  const match =
    sheet.isPlaying && sheet.match
      ? { ...sheet.match, identity: undefined, verdicts: undefined, original: undefined, tally: undefined }
      : null;
  // A game carries its own board, so a large one behind it need not come along.
  return {
    game,
    sheet: {
      ...sheet,
      draft: null,
      moment,
      match,
      ...(match && { text: match.start, input: 0, dataSet: 0, lesson: undefined }),
    },
  };
}

/**
 * Whose a stored sheet is. Only the tab that wrote it may go on under its ids: any other would overwrite that tab's
 * entries in Earlier work.
 */
export type Provenance = "this tab" | "the user" | "a link";

export interface Opened {
  document: Partial<Document>;
  view: Partial<ViewState>;
}

export function openSheet(state: State, game: Game, sheet: Sheet, provenance: Provenance): [State, Opened] {
  const [next, id] = newId(state);
  const identity = (stored: Identity | undefined, id: string, isOwn: boolean): Identity => {
    if (provenance === "a link") return { id, revision: id, isOwn: false };
    return stored ? { ...stored, id: provenance === "this tab" ? stored.id : id } : { id, revision: id, isOwn };
  };
  const { text, draft, player, input = 0, dataSet, stride, camera, otherCamera = null } = sheet;
  const stored = canPlay(game) ? sheet.match : null;
  const isPlaying = sheet.isPlaying && stored !== null;
  const isExample = EXAMPLES[game].some((example) => example.text === text);
  const content: GameState = {
    board: { ...identity(sheet.identity, id, !isExample), text },
    draft: draft && { text: draft.text, isNewBoard: !draft.keepsView, isTyped: draft.isTyped ?? draft.keepsView },
  };
  const view: GameView = {
    mode: isPlaying ? "play" : "analyse",
    name: GAME_TABLE[game].views.some(({ value }) => value === sheet.view) ? sheet.view : "territory",
    camera: isPlaying ? otherCamera : camera,
    time: sheet.time ?? { moment: sheet.moment },
    player,
    input,
    dataSet,
    stride,
    isByCell: sheet.visits !== undefined,
    visits: sheet.visits ?? 0,
    lesson: sheet.lesson ?? null,
  };
  if (!stored) return [next, { document: { [game]: content }, view: { [game]: view } }];

  const { shown, verdicts = [], identity: storedIdentity, ...rest } = stored;
  const match: Match = { ...rest, ...identity(storedIdentity, `${id}.match`, true) };
  const matchView: MatchView = {
    camera: isPlaying ? camera : otherCamera,
    ply: Math.min(shown, match.cells.length),
    verdicts,
  };
  return [next, { document: { [game]: content, match }, view: { [game]: view, match: matchView } }];
}

export function openWork(state: State, work: Work, provenance: Provenance): [State, Opened] {
  return GAMES.reduce<[State, Opened]>(
    ([before, { document, view }], game) => {
      const [next, opened] = openSheet(before, game, work[game], provenance);
      return [next, { document: { ...document, ...opened.document }, view: { ...view, ...opened.view } }];
    },
    [state, { document: {}, view: {} }],
  );
}

/** Where a stored sheet opens. */
export function stageIn(game: Game, sheet: Sheet) {
  return canPlay(game) && sheet.isPlaying && sheet.match ? "match" : game;
}
