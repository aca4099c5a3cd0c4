// Undo and Redo. A step holds only the parts that it changed, and shares or packs their texts.

import type { Cell } from "../engine/bindings";
import { field, type State } from "../store/state";
import { addToNotice, dismissUnlessLasting, noticeOf, notify } from "../ui/notices";
import { type Doc, docOf, GAMES, gameOf, identityOf, STAGES, type Stage, setDoc } from "./doc";
import { pendingEditsOf, setPendingEdits } from "./pending-edits";
import { dropRequest, requestOf } from "./requests";
import { lengthBeside, packed, unpacked } from "./splices";
import { reveal, setViewOf, showStage, stageOnShow, type ViewState, viewOf } from "./view";

const MAX_BYTES = 160 * 2 ** 20;
/** Roughly what a step takes apart from its texts. */
const STEP_BYTES = 2 ** 10;

/** A change outside the document, such as to a solution. It brings itself into sight, and gives its own opposite. */
export type Swap = (state: State) => [State, Swap];

/** One change, as what it takes to undo or redo it. */
interface Step {
  /** The parts that it changed, as they are on its other side. */
  doc: Partial<Doc>;
  /** How those parts were being looked at. It comes back only with a board that was replaced. */
  view: ViewState;
  from: Stage;
  to: Stage;
  dataSet: number;
  cell?: Cell;
  /** In place of any change to the document. */
  swap?: Swap;
}

interface UndoHistory {
  past: readonly Step[];
  future: readonly Step[];
  /** The step that Undo or Redo took last. */
  crossed?: Step;
  /** When the last key of the latest step was typed, if that step is typing. */
  typedAt?: number;
  /** The board that arrived last, until it has been drawn. */
  unseenId?: string;
}

export const [historyOf, setHistory] = field<UndoHistory>({ past: [], future: [] });

export interface ChangePlace {
  /** Where the change shows, and where the user was when they asked for it. */
  to: Stage;
  from?: Stage;
  dataSet?: number;
  cell?: Cell;
  /** Undo takes it back together with the step before. */
  joinsLast?: boolean;
}

/** A change to the document that Undo takes back. */
export function commit(state: State, change: Partial<Doc>, place: ChangePlace): State {
  const doc = docOf(state);
  const changed = STAGES.filter((stage) => stage in change && change[stage] !== doc[stage]);
  if (changed.length === 0) return state;
  const { to, from = to, dataSet = viewOf(state).influence.dataSet, cell, joinsLast } = place;
  const { past, unseenId } = historyOf(state);
  const step: Step = { doc: partsOf(doc, changed), view: viewOf(state), from, to, dataSet, cell };
  const last = past.at(-1);
  // Undo must not stop at a board that the user left before it was drawn.
  const isLeft = (stage: Stage) => isUnseen(state, stage) && identityOf({ ...doc, ...change }, to)?.id !== unseenId;
  const steps = last && (joinsLast || isLeft(from) || isLeft(to)) ? past.with(-1, joined(last, step)) : [...past, step];
  const next = setHistory(setDoc(state, change), { past: withinBudget(steps), future: [], typedAt: undefined });
  return joinsLast && !noticeOf(state)?.problem ? next : dismissUnlessLasting(next);
}

export function commitSwap(state: State, change: Swap): State {
  const [next, swap] = change(dismissUnlessLasting(state));
  const stage = stageOnShow(next);
  const step: Step = { doc: {}, view: viewOf(state), from: stage, to: stage, dataSet: 0, swap };
  return setHistory(next, { past: withinBudget([...historyOf(state).past, step]), future: [], typedAt: undefined });
}

/** Says what the latest step has cost the user, with a button that undoes it. */
export function tellOfLoss(state: State, before: State, loss: string): State {
  const next = addToNotice(state, before, loss);
  return notify(next, {
    text: loss,
    ...noticeOf(next),
    button: { label: "Take it back", onClick: (send) => send(undo) },
  });
}

/** Whether the last step brought a board to this stage that has not been drawn yet. */
export function isUnseen(state: State, stage: Stage): boolean {
  const { past, unseenId } = historyOf(state);
  const last = past.at(-1);
  if (!unseenId || last?.to !== stage || identityOf(docOf(state), stage)?.id !== unseenId) return false;
  return identityOf({ ...docOf(state), ...last.doc }, stage)?.id !== unseenId;
}

export function markSeen(state: State, id: string): State {
  return historyOf(state).unseenId === id ? setHistory(state, { unseenId: undefined }) : state;
}

function partsOf(doc: Doc, stages: readonly Stage[]): Partial<Doc> {
  const part = (stage: Stage) => (stage === "match" ? doc.match : { ...doc[stage], board: packed(doc[stage].board) });
  return Object.fromEntries(stages.map((stage) => [stage, part(stage)]));
}

/** The document on the other side of a step. */
function across(doc: Doc, { doc: parts }: Step): Doc {
  const next = { ...doc, ...parts };
  for (const game of GAMES) {
    const { board, draft } = next[game];
    const present = doc[game].board;
    if (game in parts) next[game] = { board: board.revision === present.revision ? present : unpacked(board), draft };
  }
  return next;
}

function joined(first: Step, second: Step): Step {
  return { ...first, doc: { ...second.doc, ...first.doc }, to: second.to };
}

export function canUndo(state: State): boolean {
  return requestOf(state) !== null || pendingEditsOf(state).length > 0 || historyOf(state).past.length > 0;
}

export function canRedo(state: State): boolean {
  return historyOf(state).future.length > 0;
}

/** The latest change may still be under way, and is then simply called off. */
export function undo(state: State): State {
  if (requestOf(state)) return dismissUnlessLasting(dropRequest(state));
  if (pendingEditsOf(state).length > 0) return setPendingEdits(state, pendingEditsOf(state).slice(0, -1));
  const { past, future } = historyOf(state);
  const step = past.at(-1);
  if (!step) return state;
  // Going back to where the user was shows nothing if they are there already and it did not change.
  const stage = stageOnShow(state) === step.from && !(step.from in step.doc) ? step.to : step.from;
  const [next, back] = cross(state, step, stage);
  return setHistory(next, { past: past.slice(0, -1), future: [back, ...future] });
}

export function redo(state: State): State {
  const { past, future } = historyOf(state);
  const [step, ...later] = future;
  if (!step) return state;
  const [next, back] = cross(state, step, step.to);
  return setHistory(next, { past: [...past, back], future: later });
}

function stagesOf(step: Step): Stage[] {
  return STAGES.filter((stage) => stage in step.doc);
}

/** Goes to the other side of a step, with its change in sight. Also gives the step that leads back. */
function cross(state: State, step: Step, target: Stage): [State, Step] {
  const next = dismissUnlessLasting(setHistory(state, { crossed: step, typedAt: undefined }));
  if (step.swap) {
    const [swapped, swap] = step.swap(next);
    return [swapped, { ...step, swap }];
  }
  const back = { ...step, doc: partsOf(docOf(state), stagesOf(step)), view: viewOf(state) };
  return [crossDocument(next, step, target), back];
}

function crossDocument(state: State, step: Step, target: Stage): State {
  const doc = across(docOf(state), step);
  let next = setPendingEdits(dropRequest(setDoc(state, doc)), []);
  for (const stage of stagesOf(step)) {
    const isSame = identityOf(doc, stage)?.id === identityOf(docOf(state), stage)?.id;
    next = isSame ? atChange(next, step, stage) : withViewOf(next, step, stage);
  }
  if (doc.match) return reveal(next, target);
  // With no match left, Play would start another.
  if (viewOf(next).influence.mode === "play") next = showStage(next, "influence");
  return reveal(next, gameOf(target));
}

function withViewOf(state: State, { view }: Step, stage: Stage): State {
  if (stage !== "match") return setViewOf(state, stage, { ...view[stage], mode: viewOf(state)[stage].mode });
  const verdicts = [...new Set([...viewOf(state).match.verdicts, ...view.match.verdicts])];
  return setViewOf(state, stage, { ...view.match, verdicts });
}

function atChange(state: State, { dataSet }: Step, stage: Stage): State {
  switch (stage) {
    case "match":
      return setViewOf(state, stage, { ply: docOf(state).match?.cells.length ?? 0 });
    case "influence":
      return viewOf(state).influence.dataSet === dataSet ? state : setViewOf(state, stage, { dataSet, camera: null });
    case "kilani":
      return state;
  }
}

/** Drops the oldest steps, but never the latest. */
function withinBudget(past: readonly Step[]): readonly Step[] {
  let bytes = 0;
  let newer: Partial<Doc> = {};
  const lastToDrop = past.findLastIndex(({ doc }, index) => {
    bytes += STEP_BYTES;
    for (const game of GAMES) {
      const { board, draft } = doc[game] ?? {};
      bytes += (board ? lengthBeside(board, newer[game]?.board) : 0) + (draft?.text.length ?? 0);
    }
    newer = { ...newer, ...doc };
    return bytes > MAX_BYTES && index < past.length - 1;
  });
  return past.slice(lastToDrop + 1);
}
