// Earlier work: listing it, giving each entry its title and picture, and opening one.

import { Scene, type Study } from "../engine/bindings";
import { isCrash } from "../engine/errors";
import type { Sheet } from "../storage/format";
import type { Entry } from "../storage/storage";
import { counted } from "../words";
import { identityOf, STAGES, type Stage } from "./document";
import { GAME_TABLE } from "./games";
import { type Context, job, runOf } from "./jobs";
import { arriveStored } from "./linking";
import { warn } from "./notices";
import { ask, dropRequest, requestOf } from "./requests";
import { resultOf } from "./seats";
import { isReady } from "./selectors";
import { openWork, stageIn } from "./sheets";
import type { State } from "./state";
import { setPassing } from "./update";

export function listEarlier(state: State, isListingEarlier: boolean): State {
  return setPassing(state, { isListingEarlier });
}

export const listingEarlier = job({
  name: "list earlier",
  task: (state) => state.passing.isListingEarlier && { isUpToDate: state.saving.unkept.length === 0 },
  run: (_, { storage }) => storage.list(),
  // The user has already been told if storage does not work.
  failure: (state) => state,
});

function titleOf({ size, scoreTable, summary, symbols }: Study, match: Sheet["match"]): string {
  const board = `${size.rows}×${size.columns}`;
  if (match && summary.game === "influence") {
    const isOver = !summary.played?.toMove;
    return `Game ${board}, ${isOver ? resultOf(match.seats, summary) : counted(match.cells.length, "move")}`;
  }
  const count =
    scoreTable.scores.length > 1 ? counted(scoreTable.scores.length, "data set") : counted(symbols.length, "player");
  return `${GAME_TABLE[summary.game].name} ${board}, ${count}`;
}

async function describe(
  { id, revision }: Entry,
  { engine, storage, signal }: Context<unknown>,
): Promise<Partial<Entry>> {
  const { work } = await storage.load(id);
  const sheet = work[work.game];
  const match = sheet.isPlaying ? sheet.match : null;
  const moves = match ? { piecesEach: match.piecesEach, cells: match.cells, ply: match.cells.length } : undefined;
  const { study, subject } = await engine.run(
    "study",
    { text: match?.start ?? sheet.text, game: work.game, dataSet: 0, moves },
    signal,
  );
  const scene = new Scene(subject);
  const description = { title: titleOf(study, match), picture: engine.thumbnail(scene) };
  scene.free();
  await storage.describe(id, revision, description);
  return description;
}

/** Done when the list is first looked at, since it means solving each board. An entry opens without it too. */
export const describingEarlier = job({
  name: "describe earlier",
  task(state) {
    const entries = runOf(state, listingEarlier)?.result;
    return isReady(state) && entries && { entries };
  },
  async run({ entries }, context: Context<Record<string, Partial<Entry>>>) {
    const bare = entries.filter((entry) => !entry.picture && !isOnShow(context.state, entry));
    let descriptions = {};
    for (const entry of bare.sort((one, other) => (one.bytes ?? 0) - (other.bytes ?? 0))) {
      descriptions = { ...descriptions, [entry.id]: await describe(entry, context).catch(passOver) };
      context.signal.throwIfAborted();
      context.report(descriptions);
    }
  },
});

function passOver(error: unknown): Partial<Entry> {
  if (isCrash(error)) throw error;
  return {};
}

function isOnShow({ document }: State, entry: Entry): boolean {
  return (
    entry.revision !== undefined && STAGES.some((stage) => identityOf(document, stage)?.revision === entry.revision)
  );
}

/** The latest first. */
export function earlierWorkOf(state: State): Entry[] {
  const descriptions = runOf(state, describingEarlier)?.news;
  const entries = runOf(state, listingEarlier)?.result ?? [];
  return entries.filter((entry) => !isOnShow(state, entry)).map((entry) => ({ ...entry, ...descriptions?.[entry.id] }));
}

export function openEarlier(state: State, id: string): State {
  return ask(state, { kind: "earlier", id });
}

function only<Parts extends object>(parts: Parts, stage: Stage | undefined): Partial<Parts> {
  return Object.fromEntries(Object.entries(parts).filter(([key]) => !stage || key === stage)) as Partial<Parts>;
}

export const openingEarlier = job({
  name: "open earlier",
  task: (state) => requestOf(state, "earlier"),
  run: ({ request }, { storage }) => storage.load(request.id),
  timeLimit: 30_000,
  // A record without a stage is a tab's whole work, as version 1 kept it.
  done(state, { work, stage }) {
    const [next, { document, view }] = openWork(state, work, "the user");
    return arriveStored(
      next,
      { document: only(document, stage), view: only(view, stage) },
      stageIn(work.game, work[work.game]),
    );
  },
  refused: (state) => warn(dropRequest(state), "That saved work can no longer be opened."),
  failure: "The saved work was not opened",
  cancel: dropRequest,
});
