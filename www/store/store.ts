// The store: it takes events, gives the next state, and starts and cancels the jobs that this state calls for.

import { isCrash } from "../engine/errors";
import { JOBS } from "./all-jobs";
import { expire } from "./expiry";
import { deliver, type Job, type Outcome, reconcile, type Services } from "./jobs";
import { archiveOwnWork } from "./saving";
import { crashed } from "./solver";
import { type Event, firstState, type Send, type State } from "./state";

export interface Store {
  state(): State;
  send: Send;
  /** The listener hears of each event once all that follows from it at once has been done. */
  subscribe(listener: (state: State) => void): () => void;
  /** For calls into wasm from outside the store. Gives nothing while the solver is not running, or if it crashes. */
  guarded<T>(call: () => T): T | undefined;
  /** A store for a board that is only looked at. It shares this one's solver, and nothing of its state. */
  embed(first: Event): Store;
  /** Cancels every job. Later events are ignored. */
  close(options: { freesScenes: boolean }): void;
}

export interface Opening {
  embedding?: State["embedding"];
  /** What happens before any job starts, such as following the link in the address. */
  first?: Event;
}

/** Made once: a moving mouse cancels a run at every report, and a new exception records the call stack. */
const UNWANTED = new DOMException("nobody waits for this any more", "AbortError");

/** The state after an event and its consequences. */
function advance(before: State, event: Event): State {
  const next = event(before);
  return next === before ? before : reconcile(archiveOwnWork(before, expire(before, next)), JOBS);
}

export function createStore(services: Services, { embedding = null, first = (state) => state }: Opening = {}): Store {
  let state = firstState(services.storage.pageId, embedding);
  const queue: Event[] = [];
  const controllers = new Map<string, AbortController>();
  let isClosed = false;
  const listeners = new Set<(state: State) => void>();

  const crash = (): Event => {
    const { generation } = state.solver;
    const at = services.clock.now();
    return (later) => crashed(later, generation, at);
  };

  function start(job: Job, task: object): void {
    const controller = new AbortController();
    const { signal } = controller;
    controllers.set(job.name, controller);
    const give = (outcome: Outcome) => send(deliver, job, task, outcome);
    const fail = (error: unknown) =>
      isCrash(error) && state.solver.status === "ready" ? send(crash()) : give({ error });
    try {
      const result = job.run(task, { ...services, state, signal, report: (news) => give({ news }) });
      if (result instanceof Promise) result.then((result) => give({ result }), fail);
      else give({ result });
    } catch (error) {
      fail(error);
    }
    if (job.timeLimit) void services.clock.sleep(job.timeLimit, signal).then(() => fail(new Error("it took too long")));
  }

  function abort({ name }: Job): void {
    controllers.get(name)?.abort(UNWANTED);
    controllers.delete(name);
  }

  function take(event: Event): void {
    const before = state;
    try {
      state = advance(before, event);
    } catch (error) {
      if (!isCrash(error)) throw error;
      state = advance(before, crash());
    }
    for (const job of JOBS) {
      const old = before.runs[job.name];
      const run = state.runs[job.name];
      const isNew = run?.task !== old?.task;
      if (isNew || run?.status !== "running") abort(job);
      if (isNew && run) start(job, run.task);
    }
    freeScenes(before, state);
  }

  const send: Send = (event, ...details) => {
    if (isClosed) return;
    // An event that is sent while another is being taken waits for its turn.
    if (queue.push((present) => event(present, ...details)) > 1) return;
    const before = state;
    try {
      for (const each of queue) take(each);
    } finally {
      queue.length = 0;
    }
    if (state !== before) for (const listener of listeners) listener(state);
  };

  send((opening) => ({ ...first(opening) }));
  return {
    state: () => state,
    send,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    embed(first) {
      const engine = { ...services.engine, start: async () => {} };
      return createStore({ ...services, engine }, { embedding: { isAnswerHidden: false, isLocked: true }, first });
    },
    close({ freesScenes }) {
      isClosed = true;
      for (const controller of controllers.values()) controller.abort();
      if (freesScenes) freeScenes(state, { ...state, studies: {} });
    },
    guarded(call) {
      try {
        return state.solver.status === "ready" && !isClosed ? call() : undefined;
      } catch (error) {
        if (!isCrash(error)) throw error;
        // Later, because this may be the middle of a render.
        void Promise.resolve(crash()).then(send);
        return undefined;
      }
    },
  };
}

/** Scenes live in wasm memory, which a restart has already let go. */
function freeScenes(before: State, next: State): void {
  if (before.studies === next.studies || before.solver.generation !== next.solver.generation) return;
  const kept = Object.values(next.studies).map(({ scene }) => scene);
  for (const { scene } of Object.values(before.studies)) if (!kept.includes(scene)) scene.free();
}
