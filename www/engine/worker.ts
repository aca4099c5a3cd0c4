import { instantiate } from "./bindings";
import { describe, isCrash } from "./errors";
import { jobs, type Order, type Reply } from "./jobs";

/** A long file reports for each of its data sets, far more often than a progress bar can show. */
const PROGRESS_MILLIS = 50;
let lastProgress = 0;

function reply(message: Reply): void {
  postMessage(message, { transfer: buffersIn(message) });
}

function report(news: unknown): void {
  if (typeof news === "number") {
    if (performance.now() - lastProgress < PROGRESS_MILLIS) return;
    lastProgress = performance.now();
  }
  reply({ news });
}

/** Per-cell data is handed over, not copied. It never lies inside a list. */
function buffersIn(value: unknown): Transferable[] {
  if (value instanceof Uint8Array) return [value.buffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(buffersIn) : [];
}

addEventListener("message", async ({ data: { module, name, task } }: MessageEvent<Order>) => {
  try {
    await instantiate({ module_or_path: module });
    const job = jobs[name] as (task: unknown, listener: typeof report) => unknown;
    reply({ result: job(task, report) });
  } catch (error) {
    reply({ failure: describe(error), isCrash: isCrash(error) });
  }
});
