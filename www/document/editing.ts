// Edits to the board on show. Rust applies them; those of one click or drag become one change of the text.

import type { Cell, Edit, Game, Scene } from "../engine/bindings";
import { job } from "../store/jobs";
import { isAlike, type State, variable } from "../store/state";
import { notify, warn } from "../ui/notices";
import { counted } from "../ui/words";
import { adoptExhibit } from "./adoption";
import { revise } from "./arrival";
import { docOf, isReady } from "./doc";
import { commit, tellOfLoss } from "./history";
import { type Drag, isDrawing, type PendingEdit, pendingEditsOf, setPendingEdits } from "./pending-edits";
import { requestOf } from "./requests";
import { pictureLacks, solvedBoardsOf, solvedOnShow } from "./selectors";
import { derivationOf, spliced } from "./splices";
import { dataSetOf, exhibitOf, setViewOf, stageOnShow, viewOf } from "./view";

/** Long enough for a frame to begin. Unlike a wait for that frame, it also ends in a hidden tab. */
const FRAME_MILLIS = 20;

/** Edits that are in the text of that revision, but not in the picture of that scene. */
const [unsolvedOf, setUnsolved] = variable<{ scene: Scene; revision: string; edits: readonly Edit[] } | undefined>(
  undefined,
);

/** The user acts on the picture, so it must be of this board, if not of its very latest edit. */
function begin(state: State, edits: Edit[], drag?: Drag): State {
  const game = stageOnShow(state);
  if (game === "match" || isDrawing(state)) return state;
  const solved = solvedOnShow(state);
  if (!solved || requestOf(state) || pictureLacks(state).board) {
    return notify(state, { text: "Another board is on its way, so this one cannot be changed." });
  }
  const { input, dataSet } = solved.source;
  const next = adoptExhibit(state);
  const joinsLast = docOf(next) !== docOf(state);
  const pending = { game, alone: solved.study.surroundings.text, input, dataSet, edits, drag, joinsLast };
  return setPendingEdits(next, [...pendingEditsOf(next), pending]);
}

export function edit(state: State, change: Edit): State {
  return begin(state, [change]);
}

export function beginDrag(state: State, drag: Drag): State {
  return begin(state, [], drag);
}

function changeDrag(state: State, change: (pending: PendingEdit, drag: Drag) => PendingEdit[]): State {
  const pending = pendingEditsOf(state).at(-1);
  if (!pending?.drag) return state;
  return setPendingEdits(state, [...pendingEditsOf(state).slice(0, -1), ...change(pending, pending.drag)]);
}

/** The pointer has passed over the board from one cell to another. */
export function dragAlong(state: State, from: Cell, to: Cell): State {
  return changeDrag(state, (pending, drag) => {
    if (isAlike(from, to) && isAlike(cellOf(pending.edits.at(-1)), to)) return [pending];
    const edits =
      "carries" in drag
        ? [{ carry: { from: drag.carries, to } }]
        : [...pending.edits, { draw: { from, to, content: drag.draws } }];
    return [{ ...pending, edits }];
  });
}

export function finishDrag(state: State): State {
  return commitIfDone(
    changeDrag(state, (pending) => (pending.edits.length > 0 ? [{ ...pending, drag: undefined }] : [])),
  );
}

export function cancelDrag(state: State): State {
  return changeDrag(state, () => []);
}

/** A drag ends when another board is asked for, or comes on show. */
export function dropStrayDrag(state: State): State {
  const pending = pendingEditsOf(state).at(-1);
  if (!pending?.drag) return state;
  const { game, input, dataSet } = pending;
  const isOnShow =
    game === stageOnShow(state) && input === viewOf(state)[game].input && dataSet === dataSetOf(state, game);
  return isOnShow && !requestOf(state) ? state : cancelDrag(state);
}

function dropFirst(state: State): State {
  return setPendingEdits(state, pendingEditsOf(state).slice(1));
}

function cellOf(edit: Edit | undefined): Cell | undefined {
  if (edit && "draw" in edit) return edit.draw.to;
  return edit && "carry" in edit ? edit.carry.to : undefined;
}

/** The picture may have moved on to another input or data set while the edits waited. */
function editsInSight(state: State, { game, input, dataSet, edits }: PendingEdit): readonly Edit[] {
  return viewOf(state)[game].input === input && solvedBoardsOf(state)[game]?.source.dataSet === dataSet ? edits : [];
}

function unsolvedEdits(state: State, game: Game): readonly Edit[] {
  const { scene, revision, edits = [] } = unsolvedOf(state) ?? {};
  return scene === solvedBoardsOf(state)[game]?.scene && revision === docOf(state)[game].board.revision ? edits : [];
}

/** The edits that the picture on show lacks, oldest first. They are sketched over it. */
export function sketchedEdits(state: State): readonly Edit[] {
  const game = stageOnShow(state);
  if (game === "match" || exhibitOf(state)) return [];
  const unwritten = pendingEditsOf(state).flatMap((pending) =>
    pending.game === game ? editsInSight(state, pending) : [],
  );
  return [...unsolvedEdits(state, game), ...unwritten];
}

function commitIfDone(state: State): State {
  const [pending, ...later] = pendingEditsOf(state);
  if (!pending || pending.drag || pending.result?.edits !== pending.edits) return state;
  const { game, alone, dataSet, edits, result, joinsLast } = pending;
  if (!result.splice) return dropFirst(state);
  const { board, draft } = docOf(state)[game];
  // The edits that wait behind this one go on from its text.
  const waiting = later.map((each) => (each.game === game ? { ...each, alone: undefined, input: 0 } : each));
  // A board that leaves its surroundings is a new one, so that Earlier work keeps the whole text.
  const isNewBoard = alone !== undefined || result.dropsOutput;
  const derivation = alone === undefined ? derivationOf(board, result.splice) : undefined;
  const revised = revise(setPendingEdits(state, waiting), game, { text: result.text, derivation }, isNewBoard);
  let next = setViewOf(commit(...revised, { to: game, dataSet, cell: cellOf(edits.at(-1)), joinsLast }), game, {
    input: 0,
  });

  const scene = solvedBoardsOf(state)[game]?.scene;
  const unsolved = [...unsolvedEdits(state, game), ...editsInSight(state, pending)];
  next = setUnsolved(next, scene && { scene, revision: docOf(next)[game].board.revision, edits: unsolved });

  const losses = [
    isNewBoard && "The edited board has replaced the whole text that it stood in.",
    result.piecesLost > 0 && `That removed ${counted(result.piecesLost, "piece")}.`,
    draft && "The text now follows the board, in place of what you had typed.",
  ].filter(Boolean);
  return losses.length > 0 ? tellOfLoss(next, state, losses.join(" ")) : next;
}

export const editJob = job({
  task(state) {
    const [pending] = pendingEditsOf(state);
    if (!pending || !isReady(state) || pending.result?.edits === pending.edits) return undefined;
    const { game, alone, dataSet, edits, drag } = pending;
    // A board that takes longer than a frame is solved once, when the drag ends.
    if (drag && (edits.length === 0 || !solvedBoardsOf(state)[game]?.study.isLight)) return undefined;
    return { text: alone ?? docOf(state)[game].board.text, dataSet, edits };
  },
  // The hand is answered first, with the sketch. The solving and the rest of the page follow a frame later.
  run: (request, { engine, clock, signal }) =>
    clock.sleep(FRAME_MILLIS, signal).then(() => engine.run("edit", request, signal)),
  delaysBoard: true,
  done(state, edited, { text: old, edits }) {
    const result = { ...edited, text: edited.splice ? spliced(old, edited.splice) : old, edits };
    const all = pendingEditsOf(state).map((pending, index) => (index === 0 ? { ...pending, result } : pending));
    return commitIfDone(setPendingEdits(state, all));
  },
  refused: (state, reason) => warn(dropFirst(state), `That change was not made: ${reason}.`),
  failure: "That change has not been made",
  cancel: (state) => setPendingEdits(state, []),
});
