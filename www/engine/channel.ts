// The one way to call a worker: a request at a time, each answered by reports of progress and then an outcome.

import { isCrash, isRefusal, messageOf, Refused } from "./errors";

type Reply = { progress: unknown } | { result: unknown } | { refusal: string } | { failure: string };

/** A worker, or a port to one. */
interface Endpoint {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
}

/** A long file reports a fraction for each of its data sets, far more often than a progress bar can show. */
const FRACTION_MILLIS = 50;

/** The worker's side: each request calls the handler of its name. */
export function answerRequests(port: Endpoint, handlers: Partial<Record<string, (...args: never) => unknown>>): void {
  const reply = (message: Reply) => port.postMessage(message, { transfer: buffersIn(message) });
  let lastFractionAt = 0;
  function report(progress: unknown): void {
    if (typeof progress === "number") {
      if (performance.now() - lastFractionAt < FRACTION_MILLIS) return;
      lastFractionAt = performance.now();
    }
    reply({ progress });
  }
  port.onmessage = async ({ data: { name, argument } }: MessageEvent<{ name: string; argument: unknown }>) => {
    try {
      reply({ result: await handlers[name]?.(...([argument, report] as never)) });
    } catch (error) {
      if (isRefusal(error)) reply({ refusal: error.message });
      else
        reply({ failure: isCrash(error) ? "the background worker crashed, or ran out of memory" : messageOf(error) });
    }
  };
}

/** Per-cell data is handed over, not copied. It never lies inside a list. */
function buffersIn(value: unknown): Transferable[] {
  if (value instanceof Uint8Array) return [value.buffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(buffersIn) : [];
}

export class Overdue extends Error {}

interface CallOptions extends StructuredSerializeOptions {
  signal: AbortSignal;
  limitMillis?: number;
  onProgress?: (progress: never) => void;
}

/** The page's side. Wasm cannot be interrupted, so a call that is aborted, overdue or fails ends the worker. */
export class Channel {
  readonly #port: Endpoint;
  readonly #endWorker: () => void;
  #reject: ((error: unknown) => void) | undefined;
  isEnded = false;

  constructor(port: Endpoint, endWorker: () => void) {
    this.#port = port;
    this.#endWorker = endWorker;
  }

  /** A classic script from a blob is the only kind of worker that starts from `file://`. */
  static toWorker(source: string): Channel {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    // Some browsers fetch the script only after the constructor has returned.
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    const worker = new Worker(url);
    const channel = new Channel(worker, () => worker.terminate());
    worker.onerror = () => channel.end(new Error("the background worker could not run"));
    worker.onmessageerror = () => channel.end(new Error("the background worker's result did not arrive"));
    return channel;
  }

  async call(name: string, argument: unknown, options: CallOptions): Promise<unknown> {
    const { signal, limitMillis, onProgress, transfer } = options;
    signal.throwIfAborted();
    if (this.isEnded) throw new Error("the background worker has ended");
    const abort = () => this.end(signal.reason);
    const timer = limitMillis && setTimeout(() => this.end(new Overdue("it took too long")), limitMillis);
    signal.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#reject = reject;
        this.#port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          if ("progress" in reply) onProgress?.(reply.progress as never);
          else if ("result" in reply) resolve(reply.result);
          else this.end("refusal" in reply ? new Refused(reply.refusal) : new Error(reply.failure));
        };
        this.#port.postMessage({ name, argument }, { transfer });
      });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }

  end(reason?: unknown): void {
    this.isEnded = true;
    this.#endWorker();
    this.#reject?.(reason);
  }
}
