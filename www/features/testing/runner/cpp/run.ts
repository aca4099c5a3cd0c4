// One run of a compiled program, in an instance of its own.

import { type Ending, MAX_MEMORY_BYTES, type RunTask, type SandboxResult } from "../protocol";
import { endingOfStatus, isStackOverflow, Stop, TOO_DEEP, Transcript } from "../transcript";
import { Recorder } from "./recorder";
import { prepare } from "./wasi";

const UNCAUGHT: Ending = { kind: "crashed", how: "threw an exception that nothing catches" };
const UNCATCHABLE: Ending = {
  kind: "unsupported",
  reason: "The program throws an exception, and C++ cannot catch one in this page.",
};

/** `support.h`, `checks.h` and libc++ say why they trap, in the last line of standard error. */
function endingOfTrap(error: unknown, errors: string, memoryBytes: number, catches: boolean): Ending {
  if (error instanceof Stop) return error.ending;
  if (isStackOverflow(error)) return TOO_DEEP;
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const last = errors.trimEnd().replace(/.*\n/s, "");
  const [, check, line, what = ""] = /^(undefined|too narrow) at (\d+):? ?(.*)/.exec(last) ?? [];
  if (check === "undefined") return { kind: "undefined", line: Number(line) || undefined, what };
  if (check) return { kind: "tooNarrow", line: Number(line) };
  if (/thread constructor failed/.test(last))
    return { kind: "unsupported", reason: "Threads cannot run in this page." };
  const isAbort = /unreachable/i.test(error.message);
  if (isAbort && (/bad_alloc/.test(last) || memoryBytes > MAX_MEMORY_BYTES)) {
    return { kind: "crashed", how: "ran out of memory, with 1 GB to use" };
  }
  if (isAbort && / was thrown/.test(last)) return catches ? UNCATCHABLE : UNCAUGHT;
  return { kind: "crashed", how: isAbort ? "aborted" : `crashed: ${error.message}` };
}

export async function run(module: WebAssembly.Module, request: RunTask): Promise<SandboxResult<"run">> {
  const recorder = new Recorder(request.window ?? 0);
  const { start, exports } = await prepare(module, {
    args: ["solution"],
    root: new Map(),
    input: new TextEncoder().encode(request.input),
    maxFileBytes: request.maxOutputBytes,
    writeStdout: (bytes) => transcript.writeStdout(bytes),
    writeStderr: (bytes) => transcript.writeStderr(bytes),
    imports: { recorder: recorder.imports },
    onYield() {
      if (transcript.isOverdue) throw new Stop({ kind: "timedOut" });
    },
  });
  const transcript = new Transcript(request);
  recorder.attach(exports);
  let ending: Ending;
  try {
    ending = endingOfStatus(start());
  } catch (error) {
    const catches = WebAssembly.Module.exports(module).some(({ name }) => name === "catches");
    ending = endingOfTrap(error, transcript.errors, exports.memory.buffer.byteLength, catches);
  }
  if (request.window) transcript.log = recorder.finish();
  return transcript.end(ending);
}
