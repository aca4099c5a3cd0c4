// New boards: generated ones, ready shapes and examples.

import { signal } from "@preact/signals";
import { type Game, type Recipe, type Shape, shape } from "../engine/bindings";
import { describe } from "../engine/errors";
import { guarded } from "../engine/instance";
import { Lane } from "../engine/lane";
import type { Example } from "./examples";
import { tell, warn } from "./notices";
import { commit, submit, watchForChange, work } from "./store";
import { FRESH_VIEW, withSheet } from "./work";

const lane = new Lane();

export const isGenerating = signal(false);

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** Gives the reason if the recipe is refused. */
export async function createFrom(recipe: Recipe): Promise<string | undefined> {
  const isOvertaken = watchForChange();
  isGenerating.value = true;
  try {
    const text = await lane.run("generate", recipe);
    if (text !== undefined && !isOvertaken()) submit(text, { game: recipe.game });
    return undefined;
  } catch (error) {
    return describe(error);
  } finally {
    isGenerating.value = false;
  }
}

export async function create(recipe: Omit<Recipe, "seed">): Promise<void> {
  const reason = await createFrom({ ...recipe, seed: randomSeed() });
  if (reason) warn(`No board was made: ${reason}.`);
}

export function createShape(name: Shape): void {
  const text = guarded(() => shape(name));
  if (text) submit(text, { game: "influence" });
}

export function openExample(game: Game, example: Example): void {
  const { text, view = "territory", stride = "round", player = 1, lesson } = example;
  const sheet = { ...FRESH_VIEW, text, view, stride, player, draft: null, isPlaying: false };
  commit({ ...withSheet(work.value, sheet, game), game });
  if (lesson) tell({ text: lesson });
}
