// What a test is asked to do, how far it has come, and how it ends.

import type { Game, Retry, RunOutcome, TestProgress, TestReport } from "../../../engine/bindings";

/** The command line's default, so that both try the same boards. */
export const SEED = 1;

/** The languages that the page can run. */
export type Runnable = "cpp" | "python";

export interface Toolchain {
  title: string;
  /** 0 once this browser has it. */
  bytesToFetch: number;
}

export interface Program {
  game: Game;
  language: Runnable;
  code: string;
}

export interface TestRequest extends Program {
  /** The last failing input, to be tried first. */
  retry?: Retry;
}

export type Phase = { name: "fetching"; fraction: number } | { name: "starting" | "compiling" | "testing" };
export type TestStatus = { phase: Phase; progress?: TestProgress };

export type TestResult = { kind: "report"; report: TestReport } | NotRun;
export type RunResult = { kind: "ran"; input: string; outcome: RunOutcome } | NotRun;

export type NotRun =
  | { kind: "uncompilable"; errors: string }
  /** The program does not build here, and the page may be why. */
  | { kind: "beyond"; reason: string; errors?: string }
  /** The page failed, and the program is not at fault. */
  | { kind: "failed"; reason: string }
  | { kind: "stopped" };
