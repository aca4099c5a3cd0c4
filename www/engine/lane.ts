import { startWorker } from "./assets";
import { instance } from "./instance";
import type { JobName, Listener, Order, Reply, Result, Task } from "./jobs";

/** A worker's memory never shrinks, so an idle one is let go. */
const IDLE_MILLIS = 10_000;

/** Runs one job at a time in a worker. A newer job cancels the one before, which then gives nothing. */
export class Lane {
  #worker: Promise<Worker> | undefined;
  #abandon: (() => void) | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  run<Name extends JobName>(
    name: Name,
    task: Task<Name>,
    listener?: Listener<Name>,
  ): Promise<Result<Name> | undefined> {
    this.cancel();
    const module = instance.peek()?.module;
    if (!module) return Promise.resolve(undefined);
    clearTimeout(this.#idleTimer);
    this.#worker ??= startWorker();
    const started = this.#worker;

    return new Promise((resolve, reject) => {
      const abandon = () => resolve(undefined);
      const isWanted = () => this.#abandon === abandon;
      const fail = (error: unknown) => {
        if (!isWanted()) return;
        reject(error);
        this.cancel();
      };
      const hear = (reply: Reply) => {
        if ("failure" in reply) fail(new Error(reply.isCrash ? "the solver crashed on it" : reply.failure));
        else if ("news" in reply) (listener as ((news: unknown) => void) | undefined)?.(reply.news);
        else {
          this.#abandon = undefined;
          this.#idleTimer = setTimeout(() => this.#endWorker(), IDLE_MILLIS);
          resolve(reply.result as Result<Name>);
        }
      };
      this.#abandon = abandon;
      started.then((worker) => {
        if (!isWanted()) return;
        worker.onmessage = ({ data }: MessageEvent<Reply>) => isWanted() && hear(data);
        worker.onerror = () => fail(new Error("the background worker could not run"));
        worker.postMessage({ module, name, task } satisfies Order);
      }, fail);
    });
  }

  /** Wasm cannot be interrupted, so this ends the worker. */
  cancel(): void {
    if (!this.#abandon) return;
    this.#abandon();
    this.#abandon = undefined;
    this.#endWorker();
  }

  #endWorker(): void {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = undefined;
  }
}
