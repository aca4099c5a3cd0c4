// Drives the judge, which says which input to run next and is told the outcome. No test is decided here.

import type { Replay, ReplayRequest, RunOutcome, RunRequest, TestBuild } from "../../../engine/bindings";
import type { CallJudge, Engine } from "../../../engine/engine";
import { doubtfulLine } from "./cpp/narrow";
import type { Programs } from "./programs";
import type { Build } from "./protocol";
import { replay } from "./replay";
import type { Runtimes, Wait } from "./runtime";
import {
  type Phase,
  type Program,
  type Runnable,
  type RunResult,
  SEED,
  type TestRequest,
  type TestResult,
  type TestStatus,
  type Toolchain,
} from "./types";

/** Progress is reported when a rule is ticked off, and otherwise this often. */
const PROGRESS_MILLIS = 100;
/** The test goes on without a checked build or a reference. */
const NOT_BUILT: RunOutcome = { ending: { kind: "unsupported", reason: "It could not be built." }, output: "" };

/** Run has no reference to go by, so a small input gets a judge's time, and a large one several times that. */
const RUN = { smallLength: 10_000, smallMillis: 2000, largeMillis: 20_000, maxOutputBytes: 2 ** 20 };

interface TestContext<Progress = TestStatus> {
  engine: Engine;
  signal: AbortSignal;
  report(progress: Progress): void;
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

  async run({ language, code }: Program, input: string, wait: TestContext<Phase>): Promise<RunResult> {
    const runtime = this.#runtimes[language];
    const build = await runtime.build({ code, isChecked: false }, wait);
    if (build.kind !== "built") return build;
    wait.report({ name: "testing" });
    const limitMillis = input.length > RUN.smallLength ? RUN.largeMillis : RUN.smallMillis;
    const outcome = await runtime.run(build.program, { input, limitMillis, maxOutputBytes: RUN.maxOutputBytes }, wait);
    return { kind: "ran", input, outcome };
  }

  replay({ language, code }: Program, request: ReplayRequest, context: TestContext<never>): Promise<Replay> {
    return replay(this.#runtimes[language], code, request, context);
  }

  async test(request: TestRequest, context: TestContext): Promise<TestResult> {
    const { engine, signal, report } = context;
    const wait: Wait = { signal, report: (phase) => report({ phase }) };
    const build = await this.#runtimes[request.language].build({ code: request.code, isChecked: false }, wait);
    if (build.kind !== "built") return build;
    return engine.withJudge(signal, (callJudge) => this.#drive(callJudge, request, build, context));
  }

  async #drive(
    callJudge: CallJudge,
    { game, language, code, retry }: TestRequest,
    built: Build,
    { signal, report }: TestContext,
  ): Promise<TestResult> {
    const runtime = this.#runtimes[language];
    const quietly: Wait = { signal, report() {} };
    const builds: Partial<Record<TestBuild, Build>> = { plain: built };
    const run = async ({ build: name, input, limitMillis }: RunRequest, maxOutputBytes: number) => {
      const source = name === "reference" ? this.#references[game][language] : code;
      builds[name] ??= await runtime.build({ code: source, isChecked: name === "checked" }, quietly);
      const build = builds[name];
      if (build.kind !== "built") return NOT_BUILT;
      const outcome = await runtime.run(build.program, { input, limitMillis, maxOutputBytes }, quietly);
      const line = name === "checked" && outcome.ending.kind !== "undefined" ? doubtfulLine(code) : undefined;
      return line ? { ...outcome, ending: { kind: "tooNarrow", line } as const } : outcome;
    };
    const options = { game, driver: "browser", seed: SEED, retry, hasCheckedBuild: language === "cpp" } as const;
    let step = await callJudge("beginTest", options);
    let reported = { at: 0, summary: "" };
    while (step.request) {
      const { progress, maxOutputBytes, request } = step;
      const summary = [progress.activity, ...progress.checklist.map(({ state }) => state)].join();
      if (summary !== reported.summary || performance.now() - reported.at > PROGRESS_MILLIS) {
        reported = { at: performance.now(), summary };
        report({ phase: { name: "testing" }, progress });
      }
      step = await callJudge("continueTest", await run(request, maxOutputBytes));
    }
    if (!step.report) throw new Error("the test ended without a report");
    return { kind: "report", report: step.report };
  }
}
