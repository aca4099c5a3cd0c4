// The board's short animations. The state is at its end from the start: only the picture takes a moment to get there.

import type { Cell } from "../engine/bindings";
import { type Context, job, runOf } from "./jobs";
import { contentAt, holdsPiece, matchOnShow, studyOnShow } from "./selectors";
import type { State } from "./state";
import { isAlike, setPassing } from "./update";

const SPREAD_MILLIS = 260;
/** Cells change a whole layer at a time, so painting every frame would mostly repeat the last. */
const PICTURE_MILLIS = 33;

/** An animation is of one picture, and ends when any of these differs. */
function pictureOf(state: State) {
  const { time, stride } = state.view.kilani;
  return { ...studyOnShow(state)?.source, time, stride };
}

/** The piece that has just come onto the board on show, if the latest change placed one. */
function placedPiece(before: State, state: State): Cell | undefined {
  const old = studyOnShow(before);
  const present = studyOnShow(state);
  const isSameBoard = old?.source.id === present?.source.id && old?.source.dataSet === present?.source.dataSet;
  if (old === present || !isSameBoard || state.view.game !== "influence" || state.passing.isDragging) return undefined;
  const match = matchOnShow(state);
  const cell = match ? match.cells[state.view.match.ply - 1] : state.history.past.at(-1)?.cell;
  return cell && contentAt(before, cell) === "empty" && holdsPiece(state, cell) ? cell : undefined;
}

/** Runs after every event: it ends an animation whose picture is gone, and lets a new piece's territory spread. */
export function followAnimation(before: State, state: State): State {
  if (state.passing.animation !== before.passing.animation || isAlike(pictureOf(before), pictureOf(state)))
    return state;
  const placed = placedPiece(before, state);
  return setPassing(state, { animation: placed && { millis: SPREAD_MILLIS, placed } });
}

export const animating = job({
  name: "animation",
  task: ({ passing: { animation } }) => animation && { animation },
  async run({ animation }, { clock, signal, report }: Context<number>) {
    const begun = clock.now();
    const pictures = Math.ceil(animation.millis / PICTURE_MILLIS);
    for (let shown = 0; shown < pictures; ) {
      await clock.frame(signal);
      const due = Math.floor(((clock.now() - begun) / animation.millis) * pictures);
      if (due > shown && due < pictures) report(due / pictures);
      shown = due;
    }
  },
  done: (state) => setPassing(state, { animation: undefined }),
});

/** From 0 to 1 while an animation runs. */
export function progressOf(state: State): number | undefined {
  return state.passing.animation && (runOf(state, animating)?.news ?? 0);
}
