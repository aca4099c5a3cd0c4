// Building and running programs in one language, in sandboxes that are started again whenever one has been ended.

import cppSource from "../../../../build/cpp-worker.js?source";
import pythonSource from "../../../../build/python-worker.js?source";
import { Overdue } from "../../../engine/channel";
import { DAMAGED } from "./pack";
import type { Build, Program, RunTask, SandboxRequests, SandboxResult } from "./protocol";
import { loadFrame, Sandbox } from "./sandbox";
import { Toolchains } from "./toolchains";
import type { Phase, Runnable, Toolchain } from "./types";

/** Generous, for a slow phone. */
const START_MILLIS = 180_000;
const BUILD_MILLIS = 90_000;
/** A recorded run that is ended from outside loses its log, which also takes a while to hand over. */
const RECORDED_GRACE_MILLIS = 5000;
/** A toolchain holds hundreds of megabytes, so one that is no longer used is let go. */
const IDLE_MILLIS = 10 * 60_000;
/** Wasm's memory never shrinks, so a runtime that a large input has swollen is let go as soon as its test is over. */
const LARGE = { bytes: 200 * 2 ** 20, idleMillis: 10_000 };

interface Traits {
  source: string;
  /** Whether a program runs in the worker that built it, and needs the toolchain to run. */
  isInterpreted: boolean;
  /** How long past its limit a run is given to stop by itself, which spares starting the runtime again. */
  graceMillis: number;
}

const TRAITS: Record<Runnable, Traits> = {
  cpp: { source: cppSource, isInterpreted: false, graceMillis: 100 },
  python: { source: pythonSource, isInterpreted: true, graceMillis: 1500 },
};

export interface Wait {
  signal: AbortSignal;
  report(phase: Phase): void;
}

export interface Runtimes extends Record<Runnable, Pick<Runtime, "build" | "run">> {
  find(language: Runnable, signal: AbortSignal): Promise<Toolchain | null>;
}

class Runtime {
  readonly #language: Runnable;
  readonly #toolchains: Toolchains;
  #builder: Sandbox | undefined;
  #runner: Sandbox | undefined;
  /** The program that each sandbox would run. */
  readonly #loaded = new WeakMap<Sandbox, Program>();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(language: Runnable, toolchains: Toolchains) {
    this.#language = language;
    this.#toolchains = toolchains;
  }

  async build(request: SandboxRequests["build"], wait: Wait): Promise<Build> {
    const builder = await this.#readyBuilder(wait);
    wait.report({ name: "compiling" });
    this.#loaded.delete(builder);
    try {
      const build = await builder.call("build", request, wait.signal, BUILD_MILLIS);
      if (build.kind === "built") this.#loaded.set(builder, build.program);
      return build;
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
      return { kind: "beyond", reason: `The compiler was stopped after ${BUILD_MILLIS / 1000} s.` };
    }
  }

  async run(program: Program, request: RunTask, wait: Wait): Promise<SandboxResult<"run">> {
    const { isInterpreted, graceMillis } = TRAITS[this.#language];
    const runner = await (isInterpreted ? this.#readyBuilder(wait) : this.#readyRunner(wait));
    if (this.#loaded.get(runner) !== program) await runner.call("load", { program }, wait.signal, START_MILLIS);
    this.#loaded.set(runner, program);
    const limitMillis = request.limitMillis + (request.window ? RECORDED_GRACE_MILLIS : graceMillis);
    try {
      const result = await runner.call("run", request, wait.signal, limitMillis);
      if ((result.heldBytes ?? 0) > LARGE.bytes) this.#keepAlive(LARGE.idleMillis);
      return result;
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
      return { ending: { kind: "timedOut" }, output: "", errors: "", millis: request.limitMillis };
    }
  }

  async #readyBuilder({ signal, report }: Wait): Promise<Sandbox> {
    this.#keepAlive();
    if (this.#builder?.isEnded === false) return this.#builder;
    const packs = await this.#toolchains.packs(this.#language, signal, (fraction) =>
      report({ name: "fetching", fraction }),
    );
    report({ name: "starting" });
    const builder = await this.#open(signal);
    await builder.call("start", { packs }, signal, START_MILLIS).catch(async (error) => {
      if (error instanceof Error && error.message === DAMAGED) await this.#toolchains.forget(packs);
      throw error;
    });
    this.#builder = builder;
    return builder;
  }

  async #readyRunner({ signal }: Wait): Promise<Sandbox> {
    this.#keepAlive();
    if (this.#runner?.isEnded !== false) this.#runner = await this.#open(signal);
    return this.#runner;
  }

  #open(signal: AbortSignal): Promise<Sandbox> {
    return Sandbox.open(TRAITS[this.#language].source, signal);
  }

  #keepAlive(millis = IDLE_MILLIS): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      this.#builder?.end();
      this.#runner?.end();
    }, millis);
  }
}

export function createRuntimes(): Runtimes {
  const toolchains = new Toolchains();
  return {
    async find(language, signal) {
      const toolchain = await toolchains.find(language, signal);
      if (toolchain) void loadFrame();
      return toolchain;
    },
    cpp: new Runtime("cpp", toolchains),
    python: new Runtime("python", toolchains),
  };
}
