// Drives the testing machine: it says which input to run next, and is told the outcome. No test is decided here.

import type { Game } from "../engine/bindings";
import type { Runnable } from "../store/solution";
import type { TestNews, TestOrder, TestResult, Toolchain } from "../store/testing";
import type { Machine, Retry, RunOutcome, WithMachine } from "./machine";
import type { Programs } from "./programs";
import type { Program } from "./protocol";
import type { Runtime, Wait } from "./runtime";

export interface Runtimes extends Record<Runnable, Pick<Runtime, "build" | "run">> {
  find(language: Runnable, signal: AbortSignal): Promise<Toolchain | null>;
}

/** The command line's default, so that both try the same boards. */
const SEED = 1;
/** Progress is told when a rule is ticked off, and otherwise this often. */
const PROGRESS_MILLIS = 100;
const CHECKED_RUN = { limitMillis: 3000, maxOutputBytes: 2 ** 20 };

export class Tester {
  readonly withMachine: WithMachine;
  readonly #runtimes: Runtimes | undefined;
  readonly #references: Programs;

  /** The one-file page has no runtimes. */
  constructor(withMachine: WithMachine, runtimes: Runtimes | undefined, references: Programs) {
    this.#references = references;
    this.withMachine = withMachine;
    this.#runtimes = runtimes;
  }

  async find(language: Runnable, signal: AbortSignal): Promise<Toolchain | null> {
    return this.#runtimes?.find(language, signal) ?? null;
  }

  /** Where a test by hand stands after these pastes. */
  byHand(game: Game, retry: Retry | undefined, outcomes: readonly RunOutcome[], signal: AbortSignal) {
    const options = { game, driver: "byHand", seed: SEED, retry } as const;
    return this.withMachine(signal, (machine) => machine("begin", { options, outcomes }));
  }

  async test(order: TestOrder, signal: AbortSignal, report: (news: TestNews) => void): Promise<TestResult> {
    const wait: Wait = { signal, report: (phase) => report({ phase }) };
    const build = await this.#runtime(order).build({ code: order.code, isChecked: false }, wait);
    if (build.kind !== "built") return build;
    return this.withMachine(signal, (machine) => this.#drive(machine, order, build.program, signal, report));
  }

  async #drive(
    machine: Machine,
    order: TestOrder,
    program: Program,
    signal: AbortSignal,
    report: (news: TestNews) => void,
  ): Promise<TestResult> {
    const { game, language, retry } = order;
    const runtime = this.#runtime(order);
    const quietly: Wait = { signal, report() {} };
    const buildReference = async () => {
      const build = await runtime.build({ code: this.#references[game][language], isChecked: false }, quietly);
      if (build.kind !== "built") throw new Error("the reference solution did not compile");
      return build.program;
    };
    let step = await machine("begin", { options: { game, driver: "browser", seed: SEED, retry }, outcomes: [] });
    let told = { at: 0, summary: "" };
    while (step.request) {
      const { progress, maxOutputBytes, request } = step;
      const summary = [progress.activity, ...progress.checklist.map(({ state }) => state)].join();
      if (summary !== told.summary || performance.now() - told.at > PROGRESS_MILLIS) {
        told = { at: performance.now(), summary };
        report({ phase: { name: "testing" }, progress });
      }
      const { input, limitMillis, isReference } = request;
      const chosen = isReference ? await buildReference() : program;
      const { ending, ...rest } = await runtime.run(chosen, { input, limitMillis, maxOutputBytes }, quietly);
      if (ending.kind === "beyond") return ending;
      step = await machine("tell", { ending, ...rest });
    }
    if (!step.report) throw new Error("the test ended without a report");
    return { kind: "report", report: step.report };
  }

  /** What a checked build says of the failing input, if it meets an index out of bounds. */
  async checkIndices(order: TestOrder, input: string, signal: AbortSignal): Promise<string | undefined> {
    const runtime = this.#runtime(order);
    const wait = { signal, report() {} };
    const build = await runtime.build({ code: order.code, isChecked: true }, wait);
    if (build.kind !== "built") return undefined;
    const { errors } = await runtime.run(build.program, { ...CHECKED_RUN, input }, wait);
    return errors.match(/^checked: (?:\.\/)?(.*)$/m)?.[1];
  }

  #runtime({ language }: TestOrder) {
    if (!this.#runtimes) throw new Error("this page has no toolchains");
    return this.#runtimes[language];
  }
}
