// Jobs: everything that takes time. A job says which task the state calls for, and is never started or stopped by hand.

import type { Engine } from "../engine/engine";
import { isRefusal, messageOf } from "../engine/errors";
import type { Tester } from "../solution/tester";
import type { Storage } from "../storage/storage";
import type { Event, Run, State } from "./state";
import { isAlike } from "./update";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Neither of these ends once `signal` is aborted. */
  sleep(millis: number, signal: AbortSignal): Promise<void>;
  frame(signal: AbortSignal): Promise<void>;
}

export interface Services {
  engine: Engine;
  storage: Storage;
  clock: Clock;
  tester?(): Promise<Tester>;
}

export interface Context<News> extends Services {
  /** The state in which the run began. */
  state: State;
  /** Aborted when nobody waits for the run any more. */
  signal: AbortSignal;
  report(news: News): void;
}

export interface Job<Task extends object = object, Result = unknown, News = unknown> {
  name: string;
  /** What is to be done now, if anything. A run is cancelled as soon as this gives other values. */
  task: (state: State) => Task | undefined | false | null;
  run(task: Task, context: Context<News>): Result | Promise<Result>;
  /** For work that can hang without failing. */
  timeLimit?: number;
  onProgress?(state: State, news: News, task: Task): State;
  done?(state: State, result: Result, task: Task): State;
  /** Without this, a refusal counts as a failure. */
  refused?(state: State, reason: string, task: Task): State;
  /** How a failure is told, before its reason and beside "Try again". Or else the job's own way to go on. */
  failure?: string | ((state: State, reason: string) => State);
  /** Makes the task unwanted. */
  cancel?: Event;
}

/** Only there to infer the types. */
export function job<Task extends object, Result, News = never>(definition: Job<Task, Result, News>) {
  return definition;
}

/** A run leaves the state with its task, so its news and its result are never stale. */
export function runOf<Task extends object, Result, News>(state: State, { name }: Job<Task, Result, News>) {
  return state.runs[name] as Run<Task, Result, News> | undefined;
}

/** Goes on from a value at once if it is there, so that quick work ends within its event. */
export function after<T, U>(value: T | Promise<T>, next: (value: T) => U | Promise<U>): U | Promise<U> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Brings the runs into line with what the state calls for. */
export function reconcile(state: State, jobs: readonly Job[]): State {
  return jobs.reduce((next, job) => {
    const task = job.task(next) || undefined;
    return isAlike(task, next.runs[job.name]?.task)
      ? next
      : withRun(next, job.name, task && { task, status: "running" });
  }, state);
}

function withRun(state: State, name: string, run: Run | undefined): State {
  const { [name]: _, ...others } = state.runs;
  return { ...state, runs: run ? { ...others, [name]: run } : others };
}

export type Outcome = { news: unknown } | { result: unknown } | { error: unknown };

/** The one place where what a run gives is taken, or dropped if nobody waits for it any more. */
export function deliver(state: State, job: Job, task: object, outcome: Outcome): State {
  const run = state.runs[job.name];
  if (run?.task !== task || run.status !== "running") return state;
  const changed = (change: Partial<Run>) => withRun(state, job.name, { ...run, ...change });
  if ("news" in outcome) return job.onProgress ? job.onProgress(state, outcome.news, task) : changed(outcome);
  if ("result" in outcome) {
    const next = changed({ status: "done", ...outcome });
    return job.done?.(next, outcome.result, task) ?? next;
  }
  const reason = messageOf(outcome.error);
  if (isRefusal(outcome.error) && job.refused) return job.refused(changed({ status: "refused", reason }), reason, task);
  const next = changed({ status: "failed", reason });
  return typeof job.failure === "function" ? job.failure(next, reason) : next;
}

/** Forgets a run that failed, so that it starts afresh. */
export function tryAgain(state: State, name: string): State {
  return state.runs[name]?.status === "failed" ? withRun(state, name, undefined) : state;
}
