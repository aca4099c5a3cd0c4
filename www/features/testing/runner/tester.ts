// Drives the judge, which says which input to run next and is told the outcome. No test is decided here.

import type { Replay, ReplayRequest, RunOutcome, RunRequest, TestBuild } from "../../../engine/bindings";
import type { CallJudge, Engine } from "../../../engine/engine";
import { doubtfulLine, mayDependOnWidth } from "./cpp/narrow";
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

/** Run has no reference to go by. Its limit grows with the input, and one full board of Influence gets the most. */
const RUN = { leastMillis: 3000, mostMillis: 20_000, millisPerCharacter: 15, maxOutputBytes: 2 ** 20 };
/** What sends a loop astray happens before the loop has run for long. */
const CHECKED_HANG_MILLIS = 500;

/** A checked build cannot see all that depends on a width, so the code is read too. */
function withDoubt(checked: RunOutcome, code: string): RunOutcome {
  const line = checked.ending.kind === "undefined" ? undefined : doubtfulLine(code);
  return line ? { ...checked, ending: { kind: "tooNarrow", line } } : checked;
}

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

  async run({ game, language, code }: Program, input: string, wait: TestContext<Phase>): Promise<RunResult> {
    const runtime = this.#runtimes[language];
    const build = await runtime.build({ code, isChecked: false }, wait);
    if (build.kind !== "built") return build;
    wait.report({ name: "testing" });
    const limitMillis = Math.min(Math.max(RUN.leastMillis, RUN.millisPerCharacter * input.length), RUN.mostMillis);
    const task = { input, limitMillis, maxOutputBytes: RUN.maxOutputBytes };
    const outcome = await runtime.run(build.program, task, wait);
    const ran = { kind: "ran", input, outcome } as const;
    const { kind } = outcome.ending;
    if (language !== "cpp" || kind === "unsupported" || !mayDependOnWidth(code)) return ran;

    // As in a test, a failure that 32 bits may explain is not held against the program.
    const toMark = { text: input, game, output: outcome.output };
    if (kind === "exited" && !(await wait.engine.run("markOutput", toMark, wait.signal)).difference) return ran;
    const checked = await runtime.build({ code, isChecked: true }, wait);
    if (checked.kind !== "built") return ran;
    const shorter = kind === "timedOut" ? { ...task, limitMillis: CHECKED_HANG_MILLIS } : task;
    const { ending } = withDoubt(await runtime.run(checked.program, shorter, wait), code);
    return ending.kind === "tooNarrow" ? { ...ran, outcome: { ...outcome, ending } } : ran;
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
      return name === "checked" ? withDoubt(outcome, code) : outcome;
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
