// The page's own wasm instance: loading it, freeing what the state held in it, and replacing it after a panic.

import { addFailures, addJobs, type Failure, job } from "./jobs";
import { type Feature, field, type State, slot } from "./state";

/** Crashes closer together than this are taken to be one that would repeat for ever. */
const CALM_MILLIS = 3000;
const MAX_CRASHES_IN_A_ROW = 3;

interface Solver {
  status: "starting" | "ready" | "stopped";
  /** Counts crashes. */
  generation: number;
  lastCrash?: { at: number; inARow: number };
}

export const [solverOf, setSolver] = field<Solver>({ status: "starting", generation: 0 });

/** Selectors of the wasm objects in the state. The store frees each object when it leaves the state. */
export const [wasmHoldersOf, addWasmHolders] = slot<(state: State) => { free(): void }[]>();

export function wasmObjectsOf(state: State): { free(): void }[] {
  return wasmHoldersOf(state).flatMap((objectsOf) => objectsOf(state));
}

export function freeWasmObjects(before: State, state: State): void {
  // A crash takes the objects with the instance.
  if (solverOf(before).generation !== solverOf(state).generation) return;
  const kept = wasmObjectsOf(state);
  for (const object of wasmObjectsOf(before)) if (!kept.includes(object)) object.free();
}

export function crashed(state: State, generation: number, at: number): State {
  const { generation: present, lastCrash } = solverOf(state);
  if (generation !== present) return state;
  const inARow = lastCrash && at - lastCrash.at < CALM_MILLIS ? lastCrash.inARow + 1 : 1;
  const status = inARow < MAX_CRASHES_IN_A_ROW ? "starting" : "stopped";
  return setSolver(state, { status, generation: generation + 1, lastCrash: { at, inARow } });
}

const startJob = job({
  task(state) {
    const { status, generation } = solverOf(state);
    return status === "starting" && { generation };
  },
  run: (_, { engine }) => engine.start(),
  done: (state) => setSolver(state, { status: "ready" }),
  failure: "Your text is safe, but the solver could not be loaded",
});

const isStopped = (state: State) => solverOf(state).status === "stopped";

const STOPPED: Failure = {
  text: "The solver keeps crashing. Your text is safe.",
  retry: (state) => (isStopped(state) ? setSolver(state, { status: "starting", lastCrash: undefined }) : state),
};

export const solverFeature: Feature = [
  addJobs(startJob),
  addFailures((state) => (isStopped(state) ? STOPPED : undefined)),
];
