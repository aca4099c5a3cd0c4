// The store: it takes actions, gives the next state, and starts and cancels the jobs that this state calls for.

import { isCrash } from "../engine/errors";
import { deliver, type Job, jobsOf, type Outcome, reconcile, runOf, type Services } from "./jobs";
import { crashed, freeWasmObjects, solverFeature, solverOf } from "./solver";
import { type Action, reactionsOf, type Send, type State } from "./state";

export interface Store {
  state(): State;
  send: Send;
  /** The listener is called after each action, once all that follows from it at once has been done. */
  subscribe(listener: (state: State) => void): () => void;
  /** For calls into wasm from outside the store. Gives nothing while the solver is not running, or if it crashes. */
  guarded<T>(call: () => T): T | undefined;
}

/** Made once: a moving mouse cancels a run at every report, and a new exception records the call stack. */
const UNWANTED = new DOMException("nobody waits for this any more", "AbortError");

/** The state after an action and its consequences. */
function advance(before: State, action: Action): State {
  const next = action(before);
  if (next === before) return before;
  return reconcile(reactionsOf(next).reduce((state, react) => react(state, before), next));
}

/** `setUp` makes the first state, before any reaction or job runs. */
export function createStore(services: Services, setUp: readonly Action[]): Store {
  let state = [...solverFeature, ...setUp].reduce<State>((first, action) => action(first), {});
  const queue: Action[] = [];
  const controllers = new Map<Job, AbortController>();
  const listeners = new Set<(state: State) => void>();

  const isSolverReady = () => solverOf(state).status === "ready";

  function crash(): Action {
    const { generation } = solverOf(state);
    const at = services.clock.now();
    return (later) => crashed(later, generation, at);
  }

  function start(job: Job, task: object): void {
    const controller = new AbortController();
    const { signal } = controller;
    controllers.set(job, controller);
    const give = (outcome: Outcome) => send(deliver, job, task, outcome);
    const fail = (error: unknown) => (isCrash(error) && isSolverReady() ? send(crash()) : give({ error }));
    try {
      const result = job.run(task, { ...services, state, signal, report: (progress) => give({ progress }) });
      if (result instanceof Promise) result.then((result) => give({ result }), fail);
      else give({ result });
    } catch (error) {
      fail(error);
    }
    if (job.timeLimit) void services.clock.sleep(job.timeLimit, signal).then(() => fail(new Error("it took too long")));
  }

  function abort(job: Job): void {
    controllers.get(job)?.abort(UNWANTED);
    controllers.delete(job);
  }

  function take(action: Action): void {
    const before = state;
    try {
      state = advance(before, action);
    } catch (error) {
      if (!isCrash(error)) throw error;
      state = advance(before, crash());
    }
    for (const job of jobsOf(state)) {
      const run = runOf(state, job);
      const isNew = run?.task !== runOf(before, job)?.task;
      if (isNew || run?.status !== "running") abort(job);
      if (isNew && run) start(job, run.task);
    }
    freeWasmObjects(before, state);
  }

  const send: Send = (action, ...details) => {
    // An action that is sent while another is being taken waits for its turn.
    if (queue.push((present) => action(present, ...details)) > 1) return;
    const before = state;
    try {
      for (const each of queue) take(each);
    } finally {
      queue.length = 0;
    }
    if (state !== before) for (const listener of listeners) listener(state);
  };

  send(reconcile);
  return {
    state: () => state,
    send,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    guarded(call) {
      try {
        return isSolverReady() ? call() : undefined;
      } catch (error) {
        if (!isCrash(error)) throw error;
        // Later, because this may be the middle of a render.
        void Promise.resolve(crash()).then(send);
        return undefined;
      }
    },
  };
}
