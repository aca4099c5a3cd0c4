// The calls that search a game of Influence. They are in the wasm file that is loaded on demand, and run in a worker.

import * as wasm from "../../build/search-judge/landgrab_search_judge.js";
import type { Advice, GameStart, MoveHistory, MoveVerdict, ReviewRequest, Strength } from "./bindings";

type Position = { start: string; moves: MoveHistory };

export const searches = {
  chooseMove: (task: Position & { strength: Strength; seed: number }, report: (best: Advice) => void) =>
    wasm.chooseMove(task.start, task.moves, task.strength, task.seed, report),
  advise: (task: Position & { millis: number }, report: (best: Advice) => void) =>
    wasm.advise(task.start, task.moves, task.millis, report),
  review: (request: ReviewRequest, report: (verdict: MoveVerdict) => void) => wasm.review(request, report),
  fairOpening: ({ game, seed }: { game: GameStart; seed: number }) => wasm.fairOpening(game, seed) ?? game,
};
