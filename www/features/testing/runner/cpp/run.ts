// One run of a compiled program, in an instance of its own.

import { type Ending, MAX_MEMORY_BYTES, type RunTask, type SandboxResult } from "../protocol";
import { endingOfStatus, isStackOverflow, Stop, TOO_DEEP, Transcript } from "../transcript";
import { prepare } from "./wasi";

function endingOfTrap(error: unknown, errors: string, memoryBytes: number): Ending {
  if (error instanceof Stop) return error.ending;
  if (isStackOverflow(error)) return TOO_DEEP;
  if (/thread constructor failed/.test(errors)) return { kind: "beyond", reason: "Threads cannot run in this page." };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  const isAbort = /unreachable/i.test(error.message);
  if (isAbort && (/bad_alloc/.test(errors) || memoryBytes > MAX_MEMORY_BYTES)) {
    return { kind: "crashed", how: "ran out of memory, with 1 GB to use" };
  }
  return { kind: "crashed", how: isAbort ? "aborted" : `crashed: ${error.message}` };
}

export async function run(module: WebAssembly.Module, request: RunTask): Promise<SandboxResult<"run">> {
  const { start, memory } = await prepare(module, {
    args: ["solution"],
    root: new Map(),
    input: new TextEncoder().encode(request.input),
    maxFileBytes: request.maxOutputBytes,
    writeStdout: (bytes) => transcript.writeStdout(bytes),
    writeStderr: (bytes) => transcript.writeStderr(bytes),
  });
  const transcript = new Transcript(request);
  try {
    return transcript.end(endingOfStatus(start()));
  } catch (error) {
    return transcript.end(endingOfTrap(error, transcript.errors, memory.buffer.byteLength));
  }
}
