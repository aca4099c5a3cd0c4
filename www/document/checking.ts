// Comparing a program's output with the answer on show.

import { computed, effect, signal } from "@preact/signals";
import type { Checked } from "../engine/bindings";
import { describe } from "../engine/errors";
import { instance } from "../engine/instance";
import { Lane } from "../engine/lane";
import { warn } from "./notices";
import { adjust, game, part } from "./store";
import { isCurrent, shown } from "./studies";
import { goToEnd } from "./timeline";

const TYPING_MILLIS = 200;

const lane = new Lane();
const text = part("text");
const isPlaying = part("isPlaying");

export const isChecking = signal(false);
export const output = signal("");
export const checked = signal<Checked | null>(null);
export const chosenCause = signal(0);

/** The first difference, while its data set is on show. */
export const difference = computed(() => {
  const found = checked.value?.difference;
  return isCurrent.value && !isPlaying.value && found?.dataSet === shown.value?.study.dataSet ? found : undefined;
});

/** The cells on which the chosen mistake and the true rule differ. */
export const markedCells = computed(() => difference.value && checked.value?.causes[chosenCause.value]?.cells);

export function showDifference(): void {
  const found = checked.value?.difference;
  if (!found) return;
  if (game.value === "kilani") goToEnd();
  else adjust({ dataSet: found.dataSet, player: found.player ?? 1 });
}

export function keepChecking(): void {
  let shownFor = "";
  effect(() => {
    const task = { text: text.value, game: game.value, output: output.value };
    checked.value = null;
    if (!instance.value || !isChecking.value || task.output.trim() === "") return;
    const timer = setTimeout(async () => {
      const result = await lane.run("check", task).catch((error) => warn(`The check failed: ${describe(error)}.`));
      if (!result) return;
      chosenCause.value = 0;
      checked.value = result;
      // Only new output moves the view; an edit to the board must leave the user where they are.
      if (shownFor !== task.output) showDifference();
      shownFor = task.output;
    }, TYPING_MILLIS);
    return () => {
      clearTimeout(timer);
      lane.cancel();
    };
  });
}
