// Records a program on the boards that the judge asks for, and has the judge explain the logs.

import type { Recording, Replay, ReplayRequest } from "../../../engine/bindings";
import type { Engine } from "../../../engine/engine";
import type { Runtimes, Wait } from "./runtime";
import type { Runnable } from "./types";

const MAX_OUTPUT_BYTES = 2 ** 20;

export async function replay(
  runtime: Runtimes[Runnable],
  code: string,
  request: ReplayRequest,
  { engine, signal }: { engine: Pick<Engine, "run">; signal: AbortSignal },
): Promise<Replay> {
  const quietly: Wait = { signal, report() {} };
  const tasks = await engine.run("planReplay", request, signal);
  const build = tasks.length > 0 ? await runtime.build({ code, isRecorded: true }, quietly) : undefined;
  const recordings: Recording[] = [];
  for (const task of tasks) {
    if (build?.kind !== "built") break;
    const outcome = await runtime.run(build.program, { ...task, maxOutputBytes: MAX_OUTPUT_BYTES }, quietly);
    recordings.push({ task, ending: outcome.ending, output: outcome.output, log: outcome.log ?? "" });
  }
  return engine.run("explainRecordings", { request, recordings }, signal);
}
