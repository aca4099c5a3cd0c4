// Jobs: everything that takes time. A job says which task the state calls for, and is never started or stopped by hand.

import type { Engine } from "../engine/engine";
import { isRefusal, messageOf } from "../engine/errors";
import { type Action, isAlike, type State, slot, variable } from "./state";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Neither of these ends once `signal` is aborted. */
  sleep(millis: number, signal: AbortSignal): Promise<void>;
  frame(signal: AbortSignal): Promise<void>;
}

export interface Services {
  engine: Engine;
  clock: Clock;
}

export interface Context<Progress = never> extends Services {
  /** The state in which the run began. */
  state: State;
  /** Aborted when nobody waits for the run any more. */
  signal: AbortSignal;
  report(progress: Progress): void;
}

export interface Job<Task extends object = object, Result = unknown, Progress = unknown> {
  /** What is to be done now, if anything. A run is cancelled as soon as this gives other values. */
  task: (state: State) => Task | undefined | false | null;
  run(task: Task, context: Context<Progress>): Result | Promise<Result>;
  /** For work that can hang without failing. */
  timeLimit?: number;
  /** Whether the board on show waits for it. Its progress, if it reports any, is then a fraction. */
  delaysBoard?: boolean;
  /** Without this, the latest progress is kept in the run. */
  onProgress?(state: State, progress: Progress, task: Task): State;
  done?(state: State, result: Result, task: Task): State;
  /** Without this, a refusal counts as a failure. */
  refused?(state: State, reason: string, task: Task): State;
  /** The words for a failure, which is shown with its reason and "Try again". Or else the job's own way to go on. */
  failure?: string | ((state: State, reason: string) => State);
  /** Makes the task unwanted. */
  cancel?: Action;
}

/** A cancelled run leaves the state at once, so it has no status. */
export interface Run<Task = object, Result = unknown, Progress = unknown> {
  task: Task;
  status: "running" | "done" | "refused" | "failed";
  progress?: Progress;
  result?: Result;
  /** Why it was refused, or failed. */
  reason?: string;
}

export interface Failure {
  text: string;
  retry: Action;
  cancel?: Action;
}

/** A job's task may depend on the runs of those that were added before it. */
export const [jobsOf, addJobs] = slot<Job>();
/** For failures that outlast a run. */
export const [failureSourcesOf, addFailures] = slot<(state: State) => Failure | undefined>();
const [runsOf, setRuns] = variable<ReadonlyMap<Job, Run>>(new Map());

/** Only there to infer the types. */
export function job<Task extends object, Result, Progress = never>(definition: Job<Task, Result, Progress>) {
  return definition;
}

/** A run leaves the state with its task, so its progress and its result are never stale. */
export function runOf<Task extends object, Result, Progress>(state: State, job: Job<Task, Result, Progress>) {
  return runsOf(state).get(job) as Run<Task, Result, Progress> | undefined;
}

export function isRunning(state: State, job: Job): boolean {
  return runOf(state, job)?.status === "running";
}

function setRun(state: State, job: Job, run: Run | undefined): State {
  const runs = new Map(runsOf(state));
  if (run) runs.set(job, run);
  else runs.delete(job);
  return setRuns(state, runs);
}

/** Goes on from a value at once if it is there, so that quick work ends within its action. */
export function after<T, U>(value: T | Promise<T>, next: (value: T) => U | Promise<U>): U | Promise<U> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Brings the runs into line with what the state calls for. */
export function reconcile(state: State): State {
  return jobsOf(state).reduce((next, job) => {
    const task = job.task(next) || undefined;
    if (isAlike(task, runOf(next, job)?.task)) return next;
    // A copy, since a run is told from an earlier run of the same task by this object's identity.
    return setRun(next, job, task && { task: { ...task }, status: "running" });
  }, state);
}

export type Outcome = { progress: unknown } | { result: unknown } | { error: unknown };

/** The one place where what a run gives is taken, or dropped if nobody waits for it any more. */
export function deliver(state: State, job: Job, task: object, outcome: Outcome): State {
  const run = runOf(state, job);
  if (run?.task !== task || run.status !== "running") return state;
  const changed = (change: Partial<Run>) => setRun(state, job, { ...run, ...change });
  if ("progress" in outcome) return job.onProgress ? job.onProgress(state, outcome.progress, task) : changed(outcome);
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
export function tryAgain(state: State, job: Job): State {
  return runOf(state, job)?.status === "failed" ? setRun(state, job, undefined) : state;
}

export function failuresOf(state: State): Failure[] {
  const ofRuns = [...runsOf(state)].flatMap(([job, { status, reason }]): Failure[] =>
    status === "failed" && typeof job.failure === "string"
      ? [{ text: `${job.failure}: ${reason}.`, retry: (later) => tryAgain(later, job), cancel: job.cancel }]
      : [],
  );
  return [...ofRuns, ...failureSourcesOf(state).flatMap((failureOf) => failureOf(state) ?? [])];
}
