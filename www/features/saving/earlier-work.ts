// Earlier work: listing it, giving each entry its title and picture, and opening one.

import { docOf, GAME_NAMES, identityOf, isReady, STAGES } from "../../document/doc";
import { ask, dropRequest, type RequestKind, requestJob } from "../../document/requests";
import { movesOf } from "../../document/selectors";
import { Scene, type Study } from "../../engine/bindings";
import { isCrash } from "../../engine/errors";
import { type Context, job, runOf } from "../../store/jobs";
import type { State } from "../../store/state";
import { warn } from "../../ui/notices";
import { counted } from "../../ui/words";
import { resultOf } from "../play";
import type { Sheet } from "./format";
import type { Label } from "./records";
import { arriveStored, only, openWork, stageIn } from "./sheets";
import { savingOf, setSaving, storageOf } from "./state";
import { savedTextsOf, textIdsOf } from "./texts";

export function listEarlier(state: State, isListingEarlier: boolean): State {
  return setSaving(state, { isListingEarlier });
}

export const listEarlierJob = job({
  task: (state) => savingOf(state).isListingEarlier && { isUpToDate: savingOf(state).pending.length === 0 },
  async run(_, { state }) {
    const onShow = textIdsOf(state);
    return (await storageOf(state).list()).filter(({ id }) => !onShow.includes(id));
  },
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
  return `${GAME_NAMES[summary.game]} ${board}, ${count}`;
}

async function describe({ id, revision }: Label, { engine, state, signal }: Context<unknown>): Promise<Partial<Label>> {
  const storage = storageOf(state);
  const record = await storage.load(id);
  if (!("work" in record)) return {};
  const { work } = record;
  const sheet = work[work.game];
  const match = sheet.isPlaying ? sheet.match : null;
  const moves = match ? movesOf(match, match.cells.length) : undefined;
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
export const describeEarlierJob = job({
  task(state) {
    const entries = runOf(state, listEarlierJob)?.result;
    return isReady(state) && entries && { entries };
  },
  async run({ entries }, context: Context<Record<string, Partial<Label>>>) {
    const bare = entries.filter((entry) => !entry.picture && !entry.excerpt && !isOnShow(context.state, entry));
    let descriptions = {};
    for (const entry of bare.sort((one, other) => (one.bytes ?? 0) - (other.bytes ?? 0))) {
      descriptions = { ...descriptions, [entry.id]: await describe(entry, context).catch(passOver) };
      context.signal.throwIfAborted();
      context.report(descriptions);
    }
  },
});

function passOver(error: unknown): Partial<Label> {
  if (isCrash(error)) throw error;
  return {};
}

function isOnShow(state: State, entry: Label): boolean {
  return (
    entry.revision !== undefined && STAGES.some((stage) => identityOf(docOf(state), stage)?.revision === entry.revision)
  );
}

/** The latest first. */
export function earlierWorkOf(state: State): Label[] {
  const descriptions = runOf(state, describeEarlierJob)?.progress;
  const entries = runOf(state, listEarlierJob)?.result ?? [];
  return entries.filter((entry) => !isOnShow(state, entry)).map((entry) => ({ ...entry, ...descriptions?.[entry.id] }));
}

const EARLIER_REQUEST: RequestKind<{ id: string }> = {};

export function openEarlier(state: State, id: string): State {
  return ask(state, EARLIER_REQUEST, { id });
}

export const openEarlierJob = requestJob(EARLIER_REQUEST, {
  run: ({ details }, { state }) => storageOf(state).load(details.id),
  timeLimit: 30_000,
  done(state, record) {
    if ("text" in record) {
      const savedText = savedTextsOf(state).find(({ kind }) => kind === record.kind);
      return savedText?.open(dropRequest(state), record.text, record.game) ?? dropRequest(state);
    }
    const { work, stage } = record;
    const [next, opened] = openWork(state, work, "the user");
    // A record without a stage is a tab's whole work, as the first release kept it.
    return arriveStored(next, stage ? only(opened, stage) : opened, stageIn(work.game, work[work.game]));
  },
  refused: (state) => warn(dropRequest(state), "That saved work can no longer be opened."),
  failure: "The saved work was not opened",
});
