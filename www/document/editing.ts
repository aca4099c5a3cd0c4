// Edits to the board on show. Rust applies them; a gesture's edits become one change of the text when it ends.

import type { Edit } from "../engine/bindings";
import { game, pending } from "./store";
import { isReading, shown } from "./studies";
import { holdTime } from "./timeline";

/** Starts a gesture. The function that it gives takes all of the gesture's edits so far. */
export function beginGesture(): (edits: Edit[]) => void {
  const dataSet = shown.value?.study.dataSet ?? 0;
  const time = holdTime();
  // On a slow board the gesture before may still be under way, and must not be lost.
  const unfinished = pending.value;
  const isSameBoard = unfinished?.game === game.value && unfinished.dataSet === dataSet;
  const earlier = isSameBoard ? unfinished.edits : [];
  return (edits) => {
    if (isReading.value || (unfinished && !isSameBoard)) return;
    const all = earlier[0] && pending.value?.edits[0] === earlier[0] ? [...earlier, ...edits] : edits;
    pending.value = { game: game.value, dataSet, edits: all, isFinished: false, time };
  };
}

export function endGesture(): void {
  if (pending.value) pending.value = { ...pending.value, isFinished: true };
}

export function edit(change: Edit): void {
  beginGesture()([change]);
  endGesture();
}
