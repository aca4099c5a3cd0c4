import type { Clock } from "../store/jobs";

function waitFor<Handle>(
  signal: AbortSignal,
  begin: (done: () => void) => Handle,
  cancel: (handle: Handle) => void,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return;
    const abort = () => cancel(handle);
    const handle = begin(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    });
    signal.addEventListener("abort", abort);
  });
}

export const browserClock: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  sleep: (millis, signal) => waitFor(signal, (done) => setTimeout(done, millis), clearTimeout),
  frame: (signal) => waitFor(signal, requestAnimationFrame, cancelAnimationFrame),
};
