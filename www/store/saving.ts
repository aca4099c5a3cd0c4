// Where the work comes from when the page opens, and keeping storage up to date with it.

import type { ArchiveEntry, Snapshot } from "../storage/storage";
import { GAMES, gameOf, identityOf, STAGES, type Stage } from "./document";
import { GAME_TABLE } from "./games";
import { type Context, job, tryAgain } from "./jobs";
import { tell } from "./notices";
import { reportOf } from "./selectors";
import { openWork, workOf } from "./sheets";
import { hasSolution, storedSolutions, withStoredSolutions } from "./solution";
import { firstDocument, type State } from "./state";
import { setSaving, setView } from "./update";
import { showing, stageOf } from "./view";

/** New text waits only for the picture of it, and a moving camera or timeline until it rests. */
const CONTENT_MILLIS = 50;
const VIEW_MILLIS = 400;
/** A browser's storage can hang without failing. */
const RESTORE_LIMIT_MILLIS = 10_000;
const SAVE_LIMIT_MILLIS = 60_000;

function storageFailed(state: State): State {
  const { failure, isRestored } = state.saving;
  return setSaving(state, { isRestored: true, failure: failure ?? { isDismissed: false, missedRestore: !isRestored } });
}

export function dismissStorageFailure(state: State): State {
  const { failure } = state.saving;
  return setSaving(state, { failure: failure && { ...failure, isDismissed: true } });
}

/** The saved work could not be read and the user has made none since, so there is only an example to overwrite it with. */
function isStandIn(state: State): boolean {
  const { saving, history, request } = state;
  const hasMadeNothing = history.past.length + history.future.length === 0 && !request && !hasSolution(state);
  return saving.failure?.missedRestore === true && hasMadeNothing;
}

export function trySavingAgain(state: State): State {
  return isStandIn(state) ? setSaving(state, { isRestored: false, failure: undefined }) : tryAgain(state, "save");
}

export function hasWorkToSave(state: State): boolean {
  return state.saving.isRestored && !state.embedding && !isStandIn(state);
}

export const restoring = job({
  name: "restore",
  task: (state) => !state.saving.isRestored && {},
  run: (_, { storage, signal }) => storage.restore(signal),
  timeLimit: RESTORE_LIMIT_MILLIS,
  done(state, restored) {
    const ready = setSaving(state, { isRestored: true });
    if (!restored) return ready;
    const [next, { document, view }] = openWork(ready, restored.work, restored.isOwnRecord ? "this tab" : "the user");
    const opened = withStoredSolutions(
      setView({ ...next, document: { ...next.document, ...document } }, { ...view, game: restored.work.game }),
      restored.work,
    );
    const { request } = opened;
    const { unread } = restored.work;
    const yields = !request || (request.kind === "link" && request.yieldsToSaved);
    return {
      ...setSaving(opened, { unkept: restored.unkept }),
      request: yields ? (unread ? { kind: "text", ...unread } : null) : { ...request, from: stageOf(opened.view) },
    };
  },
  refused(state) {
    const text = "Your saved work is damaged or from a newer Landgrab. It was left as it is.";
    return tell(setSaving(state, { isRestored: true }), { text, problem: "lasting" });
  },
  failure: storageFailed,
});

function archiveEntryOf({ document, view }: State, stage: Stage): ArchiveEntry[] {
  const identity = identityOf(document, stage);
  if (!identity?.isOwn || (stage === "match" && document.match?.cells.length === 0)) return [];
  const part = stage === "match" ? document.match : { board: document[stage].board, draft: null };
  const work = workOf({ ...firstDocument(""), [stage]: part }, showing(view, stage));
  const title = stage === "match" ? "Game" : GAME_TABLE[stage].name;
  return [{ id: identity.id, revision: identity.revision, stage, title, work }];
}

/** Earlier work follows every board of the user's own, so it holds the last state of one that is replaced. */
export function archiveOwnWork(before: State, state: State): State {
  const hasEnded = before.report !== state.report && Boolean(reportOf(state)?.winners.length) && !reportOf(before);
  if ((before.document === state.document && !hasEnded) || !before.saving.isRestored || state.embedding) return state;
  const fresh = STAGES.flatMap((stage) => {
    // Under an id of its own, so that a finished game stays though its last move is undone.
    if (stage === "match" && hasEnded)
      return archiveEntryOf(state, stage).map((game) => ({ ...game, id: `end.${game.revision}` }));
    const old = identityOf(before.document, stage);
    const now = identityOf(state.document, stage);
    if (old?.id === now?.id) return old?.revision === now?.revision ? [] : archiveEntryOf(state, stage);
    return [...archiveEntryOf(before, stage), ...archiveEntryOf(state, stage)];
  });
  if (fresh.length === 0) return state;
  const older = state.saving.unkept.filter(({ id }) => fresh.every((entry) => entry.id !== id));
  return setSaving(state, { unkept: [...older, ...fresh] });
}

function textRequestOf({ request }: State) {
  return request?.kind === "text" ? request : null;
}

export function snapshotOf(state: State): Snapshot {
  const request = textRequestOf(state);
  const unread = request
    ? { text: request.text, isTyped: request.isTyped, isNewBoard: request.isNewBoard, from: gameOf(request.from) }
    : undefined;
  return {
    work: { ...workOf(state.document, state.view), unread, solutions: storedSolutions(state) },
    unkept: state.saving.unkept,
  };
}

function isContentSaved(state: State): boolean {
  const { saved, unkept } = state.saving;
  const isSame = saved?.document === state.document && saved.solutions === state.solutions;
  return isSame && saved.request === textRequestOf(state) && unkept.length === 0;
}

/** Whether something that the user made is in this page alone. */
export function hasUnsavedWork(state: State): boolean {
  if (state.embedding || isContentSaved(state)) return false;
  const hasDraft = GAMES.some((game) => state.document[game].draft);
  return state.saving.unkept.length > 0 || hasDraft || hasSolution(state) || textRequestOf(state) !== null;
}

export function setHidden(state: State, isHidden: boolean): State {
  return setSaving(state, { isHidden });
}

export const saving = job({
  name: "save",
  task(state) {
    const { saved, unkept, isInDoubt, isHidden } = state.saving;
    if (!hasWorkToSave(state)) return undefined;
    const { document, solutions, view } = state;
    if (!isContentSaved(state))
      return { millis: isHidden ? 0 : CONTENT_MILLIS, document, solutions, unkept, request: textRequestOf(state) };
    return (isInDoubt || saved?.view !== view) && { millis: isHidden ? 0 : VIEW_MILLIS, view };
  },
  async run({ millis }, { storage, clock, signal, state, report }: Context<"writing">) {
    if (millis > 0) await clock.sleep(millis, signal);
    report("writing");
    await storage.save(snapshotOf(state), signal);
    return { document: state.document, solutions: state.solutions, view: state.view, request: textRequestOf(state) };
  },
  timeLimit: SAVE_LIMIT_MILLIS,
  onProgress: (state) => setSaving(state, { isInDoubt: true }),
  done(state, saved) {
    const next = setSaving(state, { saved, unkept: [], isInDoubt: false, failure: undefined });
    const text = "Your saved work could not be read when the page opened. Look for it under New → Earlier work.";
    return state.saving.failure?.missedRestore ? tell(next, { text, problem: "lasting" }) : next;
  },
  failure: storageFailed,
});
