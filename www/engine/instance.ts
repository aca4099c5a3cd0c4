// The page's own wasm instance: loading it, and replacing it after a panic.

import { signal } from "@preact/signals";
import { compileWasm } from "./assets";
import { __wbg_reset_state, instantiate } from "./bindings";
import { describe, isCrash } from "./errors";

/** Crashes closer together than this are taken to be one that would repeat for ever. */
const CALM_MILLIS = 3000;
const MAX_CRASHES_IN_A_ROW = 3;

/** What is running. It is a new object after each restart, and anything made by the one before is then void. */
export const instance = signal<{ module: WebAssembly.Module } | null>(null);
/** What to tell the user about the solver itself. */
export const fault = signal<string | null>(null);

let module: WebAssembly.Module | undefined;
let lastCrash = { at: Number.NEGATIVE_INFINITY, inARow: 0 };

export async function start(): Promise<void> {
  try {
    if (module) __wbg_reset_state();
    else {
      const compiled = await compileWasm();
      await instantiate({ module_or_path: compiled });
      module = compiled;
    }
    instance.value = { module };
  } catch (error) {
    fault.value = `The solver could not be loaded (${describe(error)}). Your text is safe.`;
  }
}

export function retry(): Promise<void> {
  fault.value = null;
  return start();
}

/** Calls into wasm. Gives nothing while no instance runs or if this one crashes; other errors pass through. */
export function guarded<T>(call: () => T): T | undefined {
  const running = instance.value;
  try {
    return running ? call() : undefined;
  } catch (error) {
    if (!isCrash(error)) throw error;
    // Later, because this may be the middle of a render.
    queueMicrotask(() => instance.peek() === running && recover());
    return undefined;
  }
}

export function recover(): void {
  const at = performance.now();
  lastCrash = { at, inARow: at - lastCrash.at < CALM_MILLIS ? lastCrash.inARow + 1 : 1 };
  instance.value = null;
  const givesUp = lastCrash.inARow >= MAX_CRASHES_IN_A_ROW;
  fault.value = `The solver ${givesUp ? "keeps crashing" : "crashed and was restarted"}. Your text is safe.`;
  if (!givesUp) void start();
}
