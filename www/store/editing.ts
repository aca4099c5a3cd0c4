// Edits to the board on show. Rust applies them; a gesture's edits become one change of the text when it ends.

import type { Cell, Edit, Game } from "../engine/bindings";
import { isShort } from "../engine/solver-calls";
import { counted } from "../words";
import { commit, undo } from "./history";
import { job } from "./jobs";
import { tell, warn } from "./notices";
import { revise } from "./requests";
import { isReady, sourceOf, stageOnShow, studyOnShow } from "./selectors";
import { derivationOf, spliced } from "./splices";
import type { Gesture, State } from "./state";
import { isAlike, setGameView } from "./update";

/** Long enough for a frame to begin. Unlike a wait for that frame, it also ends in a hidden tab. */
const FRAME_MILLIS = 20;

/** The user acts on the picture, so it must be of this board, if not of its very latest edit. */
function begin(state: State, edit: Edit, isFinished: boolean): State {
  const game = stageOnShow(state);
  if (game === "match" || isDrawing(state)) return state;
  const drawn = studyOnShow(state)?.source;
  const wanted = sourceOf(state, game);
  if (
    state.request ||
    !drawn ||
    drawn.id !== wanted?.id ||
    drawn.input !== wanted.input ||
    drawn.dataSet !== wanted.dataSet
  ) {
    return tell(state, { text: "Another board is on its way, so this one cannot be changed." });
  }
  const alone = studyOnShow(state)?.study.surroundings.text;
  const { input, dataSet } = drawn;
  return { ...state, gestures: [...state.gestures, { game, alone, input, dataSet, edits: [edit], isFinished }] };
}

export function edit(state: State, change: Edit): State {
  return begin(state, change, true);
}

export function beginDrag(state: State, first: Edit): State {
  return begin(state, first, false);
}

function changeDrag(state: State, change: (drag: Gesture) => Gesture[]): State {
  const drag = state.gestures.at(-1);
  return drag && !drag.isFinished ? { ...state, gestures: [...state.gestures.slice(0, -1), ...change(drag)] } : state;
}

export function dragTo(state: State, to: Cell): State {
  return changeDrag(state, (drag) => {
    const last = drag.edits.at(-1);
    if (isAlike(cellOf(last), to)) return [drag];
    if (last && "carry" in last) return [{ ...drag, edits: [{ carry: { ...last.carry, to } }] }];
    if (last && "draw" in last)
      return [{ ...drag, edits: [...drag.edits, { draw: { ...last.draw, from: last.draw.to, to } }] }];
    return [drag];
  });
}

export function isDrawing(state: State): boolean {
  return state.gestures.at(-1)?.isFinished === false;
}

export function finishDrag(state: State): State {
  return commitIfDone(changeDrag(state, (drag) => [{ ...drag, isFinished: true }]));
}

export function cancelDrag(state: State): State {
  return changeDrag(state, () => []);
}

function dropFirst(state: State): State {
  return { ...state, gestures: state.gestures.slice(1) };
}

function cellOf(edit: Edit | undefined): Cell | undefined {
  if (edit && "draw" in edit) return edit.draw.to;
  return edit && "carry" in edit ? edit.carry.to : undefined;
}

/** The picture may have moved on to another input or data set while a gesture waited. */
function editsInSight({ studies, view }: State, { game, input, dataSet, edits }: Gesture): readonly Edit[] {
  return view[game].input === input && studies[game]?.source.dataSet === dataSet ? edits : [];
}

function unsolvedEdits({ unsolved, studies, document }: State, game: Game): readonly Edit[] {
  const holds = unsolved?.scene === studies[game]?.scene && unsolved?.revision === document[game].board.revision;
  return (holds && unsolved?.edits) || [];
}

/** The edits that the picture on show lacks, oldest first. They are sketched over it. */
export function sketchOf(state: State): readonly Edit[] {
  const game = stageOnShow(state);
  if (game === "match") return [];
  const unwritten = state.gestures.flatMap((gesture) => (gesture.game === game ? editsInSight(state, gesture) : []));
  return [...unsolvedEdits(state, game), ...unwritten];
}

function commitIfDone(state: State): State {
  const [gesture] = state.gestures;
  if (!gesture?.isFinished || gesture.result?.edits !== gesture.edits) return state;
  const { game, dataSet, edits, result } = gesture;
  if (!result.splice) return dropFirst(state);
  // The edits that wait behind this one go on from its text.
  const gestures = state.gestures
    .slice(1)
    .map((later) => (later.game === game ? { ...later, alone: undefined, input: 0 } : later));
  // A board that leaves its surroundings is a new one, so that Earlier work keeps the whole text.
  const isNewBoard = gesture.alone !== undefined || result.dropsOutput;
  const action = { to: game, dataSet, cell: cellOf(edits.at(-1)) };
  const derivation = gesture.alone === undefined ? derivationOf(state.document[game].board, result.splice) : undefined;
  const written = commit(
    ...revise({ ...state, gestures }, game, { text: result.text, derivation }, isNewBoard),
    action,
  );
  const scene = state.studies[game]?.scene;
  const { revision } = written.document[game].board;
  const unsolved = scene && {
    scene,
    revision,
    edits: [...unsolvedEdits(state, game), ...editsInSight(state, gesture)],
  };
  const next = setGameView({ ...written, unsolved }, { input: 0 }, game);
  const losses = [
    isNewBoard && "The edited board has replaced the whole text that it stood in.",
    result.piecesLost > 0 && `That removed ${counted(result.piecesLost, "piece")}.`,
    state.document[game].draft && "The text now follows the board, in place of what you had typed.",
  ].filter(Boolean);
  return losses.length > 0
    ? tell(next, { text: losses.join(" "), action: { label: "Take it back", run: (send) => send(undo) } })
    : next;
}

export const editing = job({
  name: "edit",
  task(state) {
    const [gesture] = state.gestures;
    if (!gesture || !isReady(state) || gesture.result?.edits === gesture.edits) return undefined;
    // A board that takes longer than a frame is solved once, when the drag ends.
    if (!gesture.isFinished && !state.studies[gesture.game]?.study.isLight) return undefined;
    const text = gesture.alone ?? state.document[gesture.game].board.text;
    return { text, dataSet: gesture.dataSet, edits: gesture.edits };
  },
  run(request, { engine, clock, signal }) {
    const apply = () => engine.run("edit", request, signal);
    // Even handing the longest texts to a worker takes a few frames, so the sketch goes first.
    return isShort(request.text) ? apply() : clock.sleep(FRAME_MILLIS, signal).then(apply);
  },
  done(state, edited, { text: old, edits }) {
    const text = edited.splice ? spliced(old, edited.splice) : old;
    const gestures = state.gestures.map((gesture, index) =>
      index === 0 ? { ...gesture, result: { ...edited, text, edits } } : gesture,
    );
    return commitIfDone({ ...state, gestures });
  },
  refused: (state, reason) => warn(dropFirst(state), `That change was not made: ${reason}.`),
  failure: "That change has not been made",
  cancel: (state) => ({ ...state, gestures: [] }),
});
