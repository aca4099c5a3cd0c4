// The tester as the page has it. All of this is loaded when a solution is first tested.

import machineSource from "../../build/machine-worker.js?source";
import { compileMachine, loaded, workerFrom } from "../engine/assets";
import { Channel } from "./channel";
import type { Machine, WithMachine } from "./machine";
import { REFERENCES } from "./programs";
import { Tester } from "./tester";

/** Keeps one idle worker for the next order. */
function machines(): WithMachine {
  let idle: Channel | undefined;

  async function start(signal: AbortSignal): Promise<Channel> {
    const module = await compileMachine();
    signal.throwIfAborted();
    const worker = workerFrom(machineSource);
    const channel = new Channel(worker, () => worker.terminate());
    worker.onerror = () => channel.end(new Error("the background worker could not run"));
    await channel.ask("start", module, signal);
    return channel;
  }

  return async (signal, use) => {
    const ready = idle;
    idle = undefined;
    const channel = ready ?? (await start(signal));
    try {
      return await use(((name, order) => channel.ask(name, order, signal)) as Machine);
    } finally {
      if (idle || channel.isEnded) channel.end();
      else idle = channel;
    }
  };
}

export async function createTester(): Promise<Tester> {
  return new Tester(
    machines(),
    IS_ONE_FILE ? undefined : (await loaded(import("./runtime"))).createRuntimes(),
    REFERENCES,
  );
}
