// The worker's side of the sandbox.

import { answerRequests } from "../../../engine/channel";
import { type Ending, type Handlers, MAX_LOG_LENGTH, type RunTask, type SandboxResult } from "./protocol";

/** Enough for the end of a traceback. */
const MAX_ERROR_LENGTH = 4000;

/** Answers requests on the port that the frame hands over. */
export function serve(handlers: Handlers): void {
  self.onmessage = ({ ports: [port] }) => port && answerRequests(port, handlers);
}

/** Thrown through a running program to end it. The program cannot catch it. */
export class Stop {
  constructor(readonly ending: Ending) {}
}

/** What one run prints, and how long it takes. */
export class Transcript {
  readonly #request: RunTask;
  readonly #begun = performance.now();
  readonly #decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  #output = "";
  #outputBytes = 0;
  errors = "";
  log: string | undefined;

  constructor(request: RunTask) {
    this.#request = request;
  }

  get isOverdue(): boolean {
    return performance.now() - this.#begun > this.#request.limitMillis;
  }

  writeStdout(bytes: Uint8Array): void {
    // A recorded run goes on to its time limit, so that it is seen which loop prints without end.
    if (this.#outputBytes > this.#request.maxOutputBytes) return;
    this.#output += this.#decoders.output.decode(bytes.subarray(0, this.#request.maxOutputBytes), { stream: true });
    this.#outputBytes += bytes.length;
    if (this.#outputBytes > this.#request.maxOutputBytes && !this.#request.window) throw new Stop({ kind: "flooded" });
  }

  writeStderr(bytes: Uint8Array): void {
    const text = this.#decoders.errors.decode(bytes.subarray(-MAX_ERROR_LENGTH), { stream: true });
    this.errors = (this.errors + text).slice(-MAX_ERROR_LENGTH);
  }

  end(ending: Ending): SandboxResult<"run"> {
    const millis = performance.now() - this.#begun;
    return { ending, output: this.#output, errors: this.errors, millis, log: this.log?.slice(0, MAX_LOG_LENGTH) };
  }
}

export function endingOfStatus(status: number): Ending {
  return status === 0 ? { kind: "exited" } : { kind: "crashed", how: `exited with status ${status}` };
}

export const TOO_DEEP: Ending = {
  kind: "unsupported",
  reason:
    "The program recursed deeper than this page allows, and such inputs are left out. " +
    "The stress command gives a program a judge's stack. On a small input, though, suspect recursion without end.",
};

/** Chromium and Safari throw a RangeError, and Firefox an InternalError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
