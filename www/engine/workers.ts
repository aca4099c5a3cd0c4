import type { Call } from "./calls";
import { Refused } from "./errors";

export type Order = { module: WebAssembly.Module; name: Call; task: unknown };
export type Reply = { news: unknown } | { result: unknown } | { refusal: string } | { failure: string };

/** A worker's memory never shrinks, so an idle one is let go. */
const IDLE_MILLIS = 5000;

/** Runs each order in a worker of its own, and keeps one idle worker for the next. */
export class Workers {
  #idle: { worker: Worker; timer: ReturnType<typeof setTimeout> } | undefined;
  readonly #start: () => Promise<Worker>;

  constructor(start: () => Promise<Worker>) {
    this.#start = start;
  }

  /** Wasm cannot be interrupted, so aborting ends the worker. */
  async run(order: Order, signal: AbortSignal, listener: (news: unknown) => void): Promise<unknown> {
    const worker = this.#takeIdle() ?? (await this.#start());
    const end = () => worker.terminate();
    signal.addEventListener("abort", end);
    try {
      signal.throwIfAborted();
      const result = await ask(worker, order, listener);
      this.#keep(worker);
      return result;
    } catch (error) {
      end();
      throw error;
    } finally {
      signal.removeEventListener("abort", end);
    }
  }

  #takeIdle(): Worker | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.worker;
  }

  #keep(worker: Worker): void {
    this.#takeIdle()?.terminate();
    this.#idle = { worker, timer: setTimeout(() => this.#takeIdle()?.terminate(), IDLE_MILLIS) };
  }
}

function ask(worker: Worker, order: Order, listener: (news: unknown) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if ("news" in reply) listener(reply.news);
      else if ("result" in reply) resolve(reply.result);
      else reject("refusal" in reply ? new Refused(reply.refusal) : new Error(reply.failure));
    };
    worker.onerror = () => reject(new Error("the background worker could not run"));
    worker.onmessageerror = () => reject(new Error("the background worker's result did not arrive"));
    worker.postMessage(order);
  });
}
