// Undo and Redo. A step holds only the parts that its action changed, and shares or packs their texts.

import type { Cell } from "../engine/bindings";
import { follow } from "./camera";
import { type Document, GAMES, identityOf, STAGES, type Stage } from "./document";
import { stageOnShow } from "./selectors";
import { lengthBeside, packed, unpacked } from "./splices";
import type { Notice, State, Step } from "./state";
import { setGameView, setMatchView, setPassing, setView } from "./update";
import { showing } from "./view";

const MAX_BYTES = 160 * 2 ** 20;
/** Roughly what a step takes apart from its texts. */
const STEP_BYTES = 2 ** 10;

export interface Action {
  /** Where the change shows, and where the user was when they asked for it. */
  to: Stage;
  from?: Stage;
  dataSet?: number;
  cell?: Cell;
  /** Undo takes it back together with the step before. */
  joinsLast?: boolean;
}

/** A change to the content that Undo takes back. */
export function commit(state: State, change: Partial<Document>, action: Action): State {
  const changed = STAGES.filter((stage) => stage in change && change[stage] !== state.document[stage]);
  if (changed.length === 0) return state;
  const { to, from = to, dataSet = state.view.influence.dataSet, cell } = action;
  const { past } = state.history;
  const step: Step = { document: partsOf(state.document, changed), view: state.view, from, to, dataSet, cell };
  const last = past.at(-1);
  const replacesUnseen = identityOf({ ...state.document, ...change }, to)?.id !== state.unseen && isUnseen(state, to);
  const steps = last && (action.joinsLast || replacesUnseen) ? past.with(-1, joined(last, step)) : [...past, step];
  const history = { past: withinBudget(steps), future: [] };
  return setPassing(
    { ...state, document: { ...state.document, ...change }, history },
    {
      typedAt: undefined,
      notice: action.joinsLast && !state.passing.notice?.problem ? state.passing.notice : lastingNotice(state),
    },
  );
}

function lastingNotice({ passing: { notice } }: State): Notice | undefined {
  return notice?.problem === "lasting" ? notice : undefined;
}

/** Whether the last step brought a board to this stage that has not been drawn yet. */
export function isUnseen({ history, document, unseen }: State, stage: Stage): boolean {
  const last = history.past.at(-1);
  if (last?.to !== stage || identityOf(document, stage)?.id !== unseen) return false;
  return identityOf({ ...document, ...last.document }, stage)?.id !== unseen;
}

function partsOf(document: Document, stages: readonly Stage[]): Partial<Document> {
  const part = (stage: Stage) =>
    stage === "match" ? document.match : { ...document[stage], board: packed(document[stage].board) };
  return Object.fromEntries(stages.map((stage) => [stage, part(stage)]));
}

/** The document on the other side of a step. */
function across(document: Document, { document: parts }: Step): Document {
  const next = { ...document, ...parts };
  for (const game of GAMES) {
    const { board, draft } = next[game];
    const present = document[game].board;
    if (game in parts) next[game] = { board: board.revision === present.revision ? present : unpacked(board), draft };
  }
  return next;
}

function joined(first: Step, second: Step): Step {
  return { ...first, document: { ...second.document, ...first.document }, to: second.to };
}

export function canUndo({ request, gestures, history }: State): boolean {
  return request !== null || gestures.length > 0 || history.past.length > 0;
}

export function canRedo(state: State): boolean {
  return state.history.future.length > 0;
}

/** The latest action may still be under way, and is then simply called off. */
export function undo(state: State): State {
  if (state.request) return { ...state, request: null };
  if (state.gestures.length > 0) return { ...state, gestures: state.gestures.slice(0, -1) };
  const { past, future } = state.history;
  const step = past.at(-1);
  if (!step) return state;
  // Going back to where the user was shows nothing if they are there already and it did not change.
  const stage = stageOnShow(state) === step.from && !(step.from in step.document) ? step.to : step.from;
  return {
    ...cross(state, step, stage),
    history: { past: past.slice(0, -1), future: [reversed(state, step), ...future] },
  };
}

export function redo(state: State): State {
  const { past, future } = state.history;
  const [step, ...later] = future;
  return step
    ? { ...cross(state, step, step.to), history: { past: [...past, reversed(state, step)], future: later } }
    : state;
}

function stagesOf(step: Step): Stage[] {
  return STAGES.filter((stage) => stage in step.document);
}

function reversed(state: State, step: Step): Step {
  return { ...step, document: partsOf(state.document, stagesOf(step)), view: state.view };
}

/** Goes to the other side of a step, with its change in sight. */
function cross(state: State, step: Step, target: Stage): State {
  const document = across(state.document, step);
  const { selected, hasCursor } = state.passing;
  let next = setPassing(
    { ...state, document, request: null, gestures: [] },
    {
      typedAt: undefined,
      selected: hasCursor ? selected : undefined,
      notice: lastingNotice(state),
    },
  );
  for (const stage of stagesOf(step)) {
    const isSame = identityOf(document, stage)?.id === identityOf(state.document, stage)?.id;
    next = isSame ? atChange(next, step, stage) : withViewOf(next, step, stage);
  }
  // With no match left, Play would start another.
  const view = document.match || next.view.influence.mode !== "play" ? next.view : showing(next.view, "influence");
  next = setView(next, showing(view, target === "match" && !document.match ? "influence" : target));
  return step.cell ? follow(next, step.cell) : next;
}

function withViewOf(state: State, { view }: Step, stage: Stage): State {
  if (stage === "match") {
    return setMatchView(state, {
      ...view.match,
      verdicts: [...new Set([...state.view.match.verdicts, ...view.match.verdicts])],
    });
  }
  return setGameView(state, { ...view[stage], mode: state.view[stage].mode }, stage);
}

function atChange(state: State, { dataSet }: Step, stage: Stage): State {
  switch (stage) {
    case "match":
      return setMatchView(state, { ply: state.document.match?.cells.length ?? 0 });
    case "influence":
      return state.view[stage].dataSet === dataSet ? state : setGameView(state, { dataSet, camera: null }, stage);
    case "kilani":
      return state;
  }
}

/** Drops the oldest steps, but never the latest. */
function withinBudget(past: readonly Step[]): readonly Step[] {
  let bytes = 0;
  let newer: Partial<Document> = {};
  const lastToDrop = past.findLastIndex(({ document }, index) => {
    bytes += STEP_BYTES;
    for (const game of GAMES) {
      const { board, draft } = document[game] ?? {};
      bytes += (board ? lengthBeside(board, newer[game]?.board) : 0) + (draft?.text.length ?? 0);
    }
    newer = { ...newer, ...document };
    return bytes > MAX_BYTES && index < past.length - 1;
  });
  return past.slice(lastToDrop + 1);
}
