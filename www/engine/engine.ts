// What the store knows of wasm. The page's engine is in `browser.ts`; tests supply their own.

import type { Scene } from "./bindings";
import type { searchJudgeCalls } from "./search-judge-calls";
import type { solverCalls } from "./solver-calls";

type Calls = typeof solverCalls & ReturnType<typeof searchJudgeCalls>;
type Argument<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
type Result<Name extends keyof Calls> = ReturnType<Calls[Name]>;

export type CallJudge = <Name extends "beginTest" | "continueTest">(
  name: Name,
  argument: Argument<Name>,
) => Promise<Result<Name>>;

export interface Engine {
  /** Loads the solver, or replaces it after a crash. Scenes made before are then void. */
  start(): Promise<void>;
  /** Gives the result at once if the call is quick. Throws a refusal if the argument is at fault. */
  run<Name extends keyof Calls>(
    name: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
    onProgress?: Parameters<Calls[Name]>[1],
  ): Result<Name> | Promise<Result<Name>>;
  /** Lends one worker for as long as `use` takes, since a test keeps its state there. */
  withJudge<T>(signal: AbortSignal, use: (call: CallJudge) => Promise<T>): Promise<T>;
  /** A small picture of a scene, as a `data:` address. */
  thumbnail(scene: Scene): string;
}
