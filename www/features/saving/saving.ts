// Where the work comes from when the page opens, and keeping storage up to date with it.

import { docOf, gameOf, isRestored, setDoc, setRestored } from "../../document/doc";
import { isEmbedded } from "../../document/embedding";
import { canRedo, canUndo } from "../../document/history";
import { ask, dropRequest, requestOf, requestOfKind, setRequest, TEXT_REQUEST } from "../../document/requests";
import { placeOf } from "../../document/routes";
import { setView, stageOnShow, viewOf } from "../../document/view";
import { type Context, type Failure, job, tryAgain } from "../../store/jobs";
import { isAlike, type State, slot } from "../../store/state";
import { notify } from "../../ui/notices";
import type { Work } from "./format";
import { openWork, workOf } from "./sheets";
import { savingOf, setSaving, storageOf } from "./state";
import type { Snapshot } from "./storage";
import { textsOf } from "./texts";

/** New text waits only for the picture of it, and a moving camera or timeline until it rests. */
const CONTENT_MILLIS = 50;
const VIEW_MILLIS = 400;
/** A browser's storage can hang without failing. */
const RESTORE_LIMIT_MILLIS = 10_000;
const SAVE_LIMIT_MILLIS = 60_000;

/** Something that a feature saves beside the document. */
export interface SavedPart {
  /** Another value whenever there is something new to save. */
  contentOf(state: State): unknown;
  store(state: State): Partial<Work>;
  restore(state: State, work: Work): State;
}

export const [savedPartsOf, addSavedParts] = slot<SavedPart>();

const hasTexts = (state: State) => textsOf(state).length > 0;

function storageFailed(state: State): State {
  const failure = savingOf(state).failure ?? { isDismissed: false, missedRestore: !isRestored(state) };
  return setSaving(setRestored(state, true), { failure });
}

/** The saved work could not be read and the user has made none since, so saving would overwrite it with an example. */
function isStandIn(state: State): boolean {
  const hasMadeNothing = !canUndo(state) && !canRedo(state) && !hasTexts(state);
  return savingOf(state).failure?.missedRestore === true && hasMadeNothing;
}

const STORAGE_FAILED: Failure = {
  text: "This browser's storage is full or switched off, so your work may not survive a reload.",
  retry: (state) =>
    isStandIn(state) ? setSaving(setRestored(state, false), { failure: undefined }) : tryAgain(state, saveJob),
  cancel(state) {
    const { failure } = savingOf(state);
    return setSaving(state, { failure: failure && { ...failure, isDismissed: true } });
  },
};

export function storageFailureOf(state: State): Failure | undefined {
  return savingOf(state).failure?.isDismissed === false ? STORAGE_FAILED : undefined;
}

export function hasWorkToSave(state: State): boolean {
  return isRestored(state) && !isEmbedded(state) && !isStandIn(state);
}

/** A request that was made meanwhile goes on, from where the saved work was. Otherwise the saved one does. */
function withRestoredRequest(state: State, { unread }: Work): State {
  const request = requestOf(state);
  if (request && !request.yieldsToSaved) return setRequest(state, { ...request, from: stageOnShow(state) });
  if (!unread) return dropRequest(state);
  const { from, ...details } = unread;
  // A paste may be code or a link, so it is routed again.
  return ask(state, TEXT_REQUEST, { ...details, place: details.isTyped ? undefined : placeOf(state) }, { from });
}

export const restoreJob = job({
  task: (state) => !isRestored(state) && {},
  run: (_, { state, signal }) => storageOf(state).restore(signal),
  timeLimit: RESTORE_LIMIT_MILLIS,
  done(state, restored) {
    if (!restored) return setRestored(state, true);
    const { work, pending, isOwnRecord } = restored;
    const [next, { doc, view }] = openWork(setRestored(state, true), work, isOwnRecord ? "this tab" : "the user");
    const opened = setSaving(setView(setDoc(next, doc), { ...view, game: work.game }), { pending });
    const withParts = savedPartsOf(state).reduce((each, part) => part.restore(each, work), opened);
    return withRestoredRequest(withParts, work);
  },
  refused(state) {
    const text = "Your saved work is damaged or from a newer Landgrab. It was left as it is.";
    return notify(setRestored(state, true), { text, problem: "lasting" });
  },
  failure: storageFailed,
});

export function snapshotOf(state: State): Snapshot {
  const work = workOf(docOf(state), viewOf(state));
  const request = requestOfKind(state, TEXT_REQUEST);
  if (request) {
    const { text, isTyped, isNewBoard } = request.details;
    work.unread = { text, isTyped, isNewBoard, from: gameOf(request.from) };
  }
  for (const part of savedPartsOf(state)) Object.assign(work, part.store(state));
  return { work, pending: savingOf(state).pending };
}

export function contentOf(state: State): unknown[] {
  return [
    docOf(state),
    requestOfKind(state, TEXT_REQUEST),
    ...savedPartsOf(state).map((part) => part.contentOf(state)),
  ];
}

function isContentSaved(state: State): boolean {
  const { saved, pending } = savingOf(state);
  return isAlike(saved?.content, contentOf(state)) && pending.length === 0;
}

/** Whether something that the user made is in this page alone. */
export function hasUnsavedWork(state: State): boolean {
  if (isEmbedded(state) || isContentSaved(state)) return false;
  return savingOf(state).pending.length > 0 || requestOfKind(state, TEXT_REQUEST) !== undefined || hasTexts(state);
}

export const saveJob = job({
  task(state) {
    if (!hasWorkToSave(state)) return undefined;
    const { saved, pending, isInDoubt, isHidden } = savingOf(state);
    if (!isContentSaved(state)) return { millis: isHidden ? 0 : CONTENT_MILLIS, pending, ...contentOf(state) };
    const view = viewOf(state);
    return (isInDoubt || saved?.view !== view) && { millis: isHidden ? 0 : VIEW_MILLIS, view };
  },
  async run({ millis }, { clock, signal, state, report }: Context<"writing">) {
    if (millis > 0) await clock.sleep(millis, signal);
    report("writing");
    await storageOf(state).save(snapshotOf(state), signal);
    return { content: contentOf(state), view: viewOf(state) };
  },
  timeLimit: SAVE_LIMIT_MILLIS,
  onProgress: (state) => setSaving(state, { isInDoubt: true }),
  done(state, saved) {
    const next = setSaving(state, { saved, pending: [], isInDoubt: false, failure: undefined });
    const text = "Your saved work could not be read when the page opened. Look for it under New → Earlier work.";
    return savingOf(state).failure?.missedRestore ? notify(next, { text, problem: "lasting" }) : next;
  },
  failure: storageFailed,
});
