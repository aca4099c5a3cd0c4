// From the document and its view to their stored form, and back.

import { arrive } from "../../document/arrival";
import {
  type Doc,
  GAMES,
  type GameState,
  gameOf,
  type Identity,
  type Match,
  newId,
  type Stage,
} from "../../document/doc";
import { EXAMPLES } from "../../document/examples";
import {
  type BoardView,
  INFLUENCE_VIEWS,
  type InfluenceView,
  KILANI_VIEWS,
  type KilaniView,
  type MatchView,
  setView,
  showStage,
  stageOnShow,
  type ViewState,
} from "../../document/view";
import type { Game, View } from "../../engine/bindings";
import type { State } from "../../store/state";
import type { Sheet, Work } from "./format";

function identityIn({ id, revision, isOwn }: Identity): Identity {
  return { id, revision, isOwn };
}

/** The match is stored in the sheet of its game. */
const holdsMatch = (game: Game) => game === gameOf("match");

/** The format has one shape for both games, so each fills in the other's fields. */
function storedPlace(view: ViewState, game: Game): Pick<Sheet, "dataSet" | "moment" | "stride"> & Partial<Sheet> {
  switch (game) {
    case "influence": {
      const { dataSet, step } = view.influence;
      return { dataSet, moment: 0, stride: "round", ...(step !== null && { step }) };
    }
    case "kilani": {
      const { time, stride, isByCell, storedVisits } = view.kilani;
      const byCell = storedVisits === null ? isByCell && { isByCell } : { visits: storedVisits };
      return { dataSet: 0, ...("moment" in time ? time : { moment: 0, time }), stride, ...byCell };
    }
  }
}

function openView(game: Game, sheet: Sheet, common: BoardView): InfluenceView | KilaniView {
  const nameAmong = <Name extends View>(names: readonly Name[]) =>
    names.find((name) => name === sheet.view) ?? "territory";
  const { dataSet, moment, time = { moment }, stride, visits = null, step = null } = sheet;
  switch (game) {
    case "influence":
      return { ...common, name: nameAmong(INFLUENCE_VIEWS), dataSet, step };
    case "kilani":
      return {
        ...common,
        name: nameAmong(KILANI_VIEWS),
        time,
        stride,
        isByCell: sheet.isByCell ?? visits !== null,
        storedVisits: visits,
      };
  }
}

export function sheetOf(doc: Doc, view: ViewState, game: Game): Sheet {
  const { board, draft } = doc[game];
  const { mode, name, camera, player, input } = view[game];
  const match = holdsMatch(game) ? doc.match : null;
  const isPlaying = mode === "play" && match !== null;
  return {
    text: board.text,
    identity: identityIn(board),
    draft: draft && { text: draft.text, game: null, keepsView: !draft.isNewBoard, isTyped: draft.isTyped },
    view: name,
    camera: isPlaying ? view.match.camera : camera,
    otherCamera: isPlaying ? camera : match && view.match.camera,
    player,
    input,
    ...storedPlace(view, game),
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

export function workOf(doc: Doc, view: ViewState): Work {
  return {
    game: view.game,
    influence: sheetOf(doc, view, "influence"),
    kilani: sheetOf(doc, view, "kilani"),
  };
}

/**
 * Whose a stored sheet is. Only the tab that wrote it may go on under its ids: any other would overwrite that tab's
 * entries in Earlier work.
 */
export type Provenance = "this tab" | "the user" | "a link";

export interface Opened {
  doc: Partial<Doc>;
  view: Partial<ViewState>;
}

export function openSheet(state: State, game: Game, sheet: Sheet, provenance: Provenance): [State, Opened] {
  const [next, id] = newId(state);
  const identity = (stored: Identity | undefined, id: string, isOwn: boolean): Identity => {
    if (provenance === "a link") return { id, revision: id, isOwn: false };
    return stored ? { ...stored, id: provenance === "this tab" ? stored.id : id } : { id, revision: id, isOwn };
  };
  const { text, draft, player, input = 0, camera, otherCamera = null } = sheet;
  const stored = holdsMatch(game) ? sheet.match : null;
  const isPlaying = sheet.isPlaying && stored !== null;
  const isExample = EXAMPLES[game].some((example) => example.text === text);
  const content: GameState = {
    board: { ...identity(sheet.identity, id, !isExample), text },
    draft: draft && { text: draft.text, isNewBoard: !draft.keepsView, isTyped: draft.isTyped ?? draft.keepsView },
  };
  const view = openView(game, sheet, {
    mode: isPlaying ? "play" : "analyse",
    camera: isPlaying ? otherCamera : camera,
    player,
    input,
  });
  if (!stored) return [next, { doc: { [game]: content }, view: { [game]: view } }];

  const { shown, verdicts = [], identity: storedIdentity, ...rest } = stored;
  const match: Match = { ...rest, ...identity(storedIdentity, `${id}.match`, true) };
  const matchView: MatchView = {
    camera: isPlaying ? camera : otherCamera,
    ply: Math.min(shown, match.cells.length),
    verdicts,
  };
  return [next, { doc: { [game]: content, match }, view: { [game]: view, match: matchView } }];
}

export function openWork(state: State, work: Work, provenance: Provenance): [State, Opened] {
  return GAMES.reduce<[State, Opened]>(
    ([before, { doc, view }], game) => {
      const [next, opened] = openSheet(before, game, work[game], provenance);
      return [next, { doc: { ...doc, ...opened.doc }, view: { ...view, ...opened.view } }];
    },
    [state, { doc: {}, view: {} }],
  );
}

/** Leaves out the other stages. */
export function only({ doc, view }: Opened, stage: Stage): Opened {
  return { doc: { [stage]: doc[stage] }, view: { [stage]: view[stage] } };
}

/** Where a stored sheet opens. */
export function stageIn(game: Game, sheet: Sheet) {
  return holdsMatch(game) && sheet.isPlaying && sheet.match ? "match" : game;
}

/** Meets the request with stored content, seen as it was stored. */
export function arriveStored(state: State, { doc, view }: Opened, to: Stage): State {
  const next = arrive(state, doc, { to });
  return showStage(setView(next, view), stageOnShow(next));
}
