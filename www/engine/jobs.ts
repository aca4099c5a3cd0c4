// The computations that may take long. Each takes and gives plain data, so it runs the same in place or in a worker.

import type { Advice, Game, Moves, Recipe, Strength, StudyRequest } from "./bindings";
import * as wasm from "./bindings";

type Position = { start: string; moves: Moves };

export const jobs = {
  study: (request: StudyRequest, report: (fraction: number) => void) => wasm.study(request, false, report),
  generate: (recipe: Recipe) => wasm.generate(recipe),
  check: ({ text, game, output }: { text: string; game: Game; output: string }) => wasm.check(text, game, output),
  chooseMove: (task: Position & { strength: Strength; seed: number }, report: (best: Advice) => void) =>
    wasm.chooseMove(task.start, task.moves, task.strength, task.seed, report),
  advise: (task: Position & { millis: number }, report: (best: Advice) => void) =>
    wasm.advise(task.start, task.moves, task.millis, report),
  review: (task: Position & { millis: number }) => wasm.review(task.start, task.moves, task.millis),
};

export type JobName = keyof typeof jobs;
export type Task<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Result<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
export type Listener<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];

export type Order = { module: WebAssembly.Module; name: JobName; task: unknown };
export type Reply = { news: unknown } | { result: unknown } | { failure: string; isCrash: boolean };
