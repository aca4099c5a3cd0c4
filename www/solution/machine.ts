// The testing machine's orders. Each takes and gives plain data, since it runs in a worker.

import * as wasm from "../../build/search-judge/landgrab_search_judge.js";
import type { Game } from "../engine/bindings";

type Output = { text: string; game: Game; output: string };

export function machineOrders() {
  let session: wasm.Session | undefined;
  return {
    /** Starts a test, and takes it past the runs that have been made. */
    begin({ options, outcomes }: { options: wasm.TestOptions; outcomes: readonly wasm.RunOutcome[] }) {
      session?.free();
      session = new wasm.Session(options);
      for (const outcome of outcomes) session.tell(outcome);
      return session.step();
    },
    tell(outcome: wasm.RunOutcome) {
      if (!session) throw new Error("no test has begun");
      session.tell(outcome);
      return session.step();
    },
    firstDifference: ({ text, game, output }: Output) => wasm.firstDifference(text, game, output),
    diagnose: ({ text, game, output }: Output) => wasm.diagnose(text, game, output),
  };
}

type Orders = ReturnType<typeof machineOrders>;

export type Machine = <Name extends keyof Orders>(
  name: Name,
  order: Parameters<Orders[Name]>[0],
) => Promise<ReturnType<Orders[Name]>>;

/** Lends a machine for as long as `use` takes, since a test keeps its state there. */
export type WithMachine = <T>(signal: AbortSignal, use: (machine: Machine) => Promise<T>) => Promise<T>;

export type {
  Contrast,
  Diagnosis,
  Difference,
  Evidence,
  Item as ChecklistItem,
  Retry,
  RunOutcome,
  TestProgress,
  TestReport,
  TestStep,
} from "../../build/search-judge/landgrab_search_judge.js";
