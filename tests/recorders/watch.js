// Replaying a program as the page does, with the real toolchains and the real judge, but without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import "tsx";
import * as searchJudge from "../../build/search-judge/landgrab_search_judge.js";
import { root } from "../../scripts/lib/shell.js";
import { TOOLCHAINS } from "../../scripts/lib/toolchains.js";

const RUNNER = "www/features/testing/runner";
const load = (name) => import(`../../${RUNNER}/${name}.ts`);
const text = (name) => readFileSync(path.join(root, RUNNER, name), "utf8");

searchJudge.initSync({ module: readFileSync(path.join(root, "build/search-judge/landgrab_search_judge_bg.wasm")) });
const calls = (await import("../../www/engine/search-judge-calls.ts")).searchJudgeCalls();
const engine = { run: (name, argument) => calls[name](argument) };
const { replay } = await load("replay");

export async function cppRuntime() {
  const { packs } = JSON.parse(readFileSync(path.join(TOOLCHAINS, "cpp.json"), "utf8"));
  const blobs = packs.map(({ name }) => new Blob([readFileSync(path.join(TOOLCHAINS, name))]));
  const [{ unpack }, { Builder }, { Clang }, { run }] = await Promise.all(
    ["pack", "cpp/build", "cpp/clang", "cpp/run"].map(load),
  );
  const builder = new Builder(await Clang.load(await unpack(blobs)), text("cpp/recorder.h"));
  return {
    build: (request) => builder.build(request),
    run: async (program, task) => run(await WebAssembly.compile(program), task),
  };
}

export async function pythonRuntime() {
  const { loadPyodide } = await import("pyodide");
  const { Interpreter } = await load("python/interpreter");
  const harness = ["harness", "stand_ins", "recorder"].map((name) => text(`python/${name}.py`));
  const python = new Interpreter(await loadPyodide(), harness.join("\n"));
  return { build: ({ code }) => python.load(code), run: (_, task) => python.run(task) };
}

/** Runs the untouched program first, unless `verdict` is given: nothing here could stop C++ that hangs. */
export async function watch(runtime, code, input, { game = "kilani", verdict } = {}) {
  let outcome = { output: "", errors: "" };
  if (!verdict) {
    const build = await runtime.build({ code });
    assert.equal(build.kind, "built", build.errors);
    outcome = await runtime.run(build.program, { input, limitMillis: 5000, maxOutputBytes: 2 ** 20 });
    verdict = { exited: "wrong-answer", crashed: "crash", timedOut: "hang" }[outcome.ending.kind];
  }
  const { output, errors } = outcome;
  return replay(runtime, code, { game, input, seed: 1, verdict, output, errors }, { engine });
}

/** What a view shows in each cell at a moment. */
export function looksAt({ changes }, moment = Number.POSITIVE_INFINITY) {
  const looks = [];
  for (const change of changes) if (change.moment <= moment) looks[change.cell] = change.look;
  return looks;
}

/** Who holds each cell of the program's own board at the end, in reading order. */
export function ownersOf({ views, notes }) {
  assert.equal(views[0]?.kind, "owners", notes.join(" "));
  return looksAt(views[0])
    .map(({ label }) => label || ".")
    .join("");
}
