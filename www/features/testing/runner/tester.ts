// Drives the judge, which says which input to run next and is told the outcome. No test is decided here.

import type { CallJudge, Engine } from "../../../engine/engine";
import type { Programs } from "./programs";
import type { Program } from "./protocol";
import type { Runtimes, Wait } from "./runtime";
import { type Runnable, SEED, type TestRequest, type TestResult, type TestStatus, type Toolchain } from "./types";

/** Progress is reported when a rule is ticked off, and otherwise this often. */
const PROGRESS_MILLIS = 100;
const CHECKED_RUN = { limitMillis: 3000, maxOutputBytes: 2 ** 20 };

interface TestContext {
  engine: Engine;
  signal: AbortSignal;
  report(status: TestStatus): void;
}

export class Tester {
  readonly #runtimes: Runtimes;
  readonly #references: Programs;

  constructor(runtimes: Runtimes, references: Programs) {
    this.#runtimes = runtimes;
    this.#references = references;
  }

  findToolchain(language: Runnable, signal: AbortSignal): Promise<Toolchain | null> {
    return this.#runtimes.find(language, signal);
  }

  async test(request: TestRequest, context: TestContext): Promise<TestResult> {
    const { engine, signal, report } = context;
    const wait: Wait = { signal, report: (phase) => report({ phase }) };
    const build = await this.#runtimes[request.language].build({ code: request.code, isChecked: false }, wait);
    if (build.kind !== "built") return build;
    return engine.withJudge(signal, (callJudge) => this.#drive(callJudge, request, build.program, context));
  }

  async #drive(
    callJudge: CallJudge,
    { game, language, retry }: TestRequest,
    program: Program,
    { signal, report }: TestContext,
  ): Promise<TestResult> {
    const runtime = this.#runtimes[language];
    const quietly: Wait = { signal, report() {} };
    const buildReference = async () => {
      const build = await runtime.build({ code: this.#references[game][language], isChecked: false }, quietly);
      if (build.kind !== "built") throw new Error("the reference solution did not compile");
      return build.program;
    };
    let step = await callJudge("beginTest", { game, driver: "browser", seed: SEED, retry });
    let reported = { at: 0, summary: "" };
    while (step.request) {
      const { progress, maxOutputBytes, request } = step;
      const summary = [progress.activity, ...progress.checklist.map(({ state }) => state)].join();
      if (summary !== reported.summary || performance.now() - reported.at > PROGRESS_MILLIS) {
        reported = { at: performance.now(), summary };
        report({ phase: { name: "testing" }, progress });
      }
      const { input, limitMillis, isReference } = request;
      const chosen = isReference ? await buildReference() : program;
      const { ending, ...rest } = await runtime.run(chosen, { input, limitMillis, maxOutputBytes }, quietly);
      if (ending.kind === "beyond") return ending;
      step = await callJudge("continueTest", { ending, ...rest });
    }
    if (!step.report) throw new Error("the test ended without a report");
    return { kind: "report", report: step.report };
  }

  /** What a checked build says of the failing input, if it meets an index out of bounds. */
  async checkIndices({ language, code }: TestRequest, input: string, signal: AbortSignal): Promise<string | undefined> {
    const runtime = this.#runtimes[language];
    const quietly: Wait = { signal, report() {} };
    const build = await runtime.build({ code, isChecked: true }, quietly);
    if (build.kind !== "built") return undefined;
    const { errors } = await runtime.run(build.program, { ...CHECKED_RUN, input }, quietly);
    return errors.match(/^checked: (?:\.\/)?(.*)$/m)?.[1];
  }
}
