// Run, Test and Stop. They share the toolchains, so starting one ends whatever is under way.

import { chooseTool } from "../../board/pointing";
import { docOf } from "../../document/doc";
import { pictureLacks } from "../../document/selectors";
import { gameOnShow } from "../../document/view";
import type { State } from "../../store/state";
import { warn } from "../../ui/notices";
import { chooseInput, failingOnShow, inputNameOf } from "./inputs";
import type { Program } from "./runner/types";
import { changeRun, setLatestRun, sourceOf } from "./runs";
import { hasCode, solutionOf } from "./solution";
import { editCode, languageOfCode } from "./source";
import { endTest, setTests, testsOf } from "./tests";

const OTHER_LANGUAGE = { kind: "beyond", reason: "The page runs only C++ and Python, and this is neither." } as const;
const STOPPED = { kind: "stopped" } as const;

export function stop(state: State): State {
  return changeRun(endTest(state, STOPPED), { result: STOPPED });
}

function start(state: State, verb: string, begin: (state: State, program: Program) => State): State {
  const { language, code } = solutionOf(state);
  if (language === "other") return state;
  if (!hasCode(state)) return warn(state, `There is nothing to ${verb} yet. Paste your solution first.`);
  const next = chooseTool(chooseInput(stop(state), inputNameOf(state)), "inspect");
  return begin(next, { game: gameOnShow(state), language, code });
}

const refusalOf = (state: State, { code }: Program) =>
  languageOfCode(state, code) === "other" ? OTHER_LANGUAGE : undefined;

export function startRun(state: State): State {
  if (pictureLacks(state).text) return warn(state, "The input has not been accepted, so there is nothing to run on.");
  return start(state, "run", (next, program) =>
    setLatestRun(next, { program, source: sourceOf(next), result: refusalOf(next, program) }),
  );
}

/** After an edit, it starts with the input that last failed. */
export function startTest(state: State): State {
  return start(state, "test", (next, program) => {
    const { request: last, evidence } = failingOnShow(next) ?? {};
    const isRepeat = testsOf(next)[program.game]?.result?.kind === "report" && last?.code === program.code;
    const retry = last && !isRepeat && isEditOf(last.code, program.code) ? evidence?.retry : undefined;
    const test = { request: { ...program, retry }, own: docOf(next)[program.game], result: refusalOf(next, program) };
    return setTests(setLatestRun(next, undefined), { [program.game]: test });
  });
}

/** Another program altogether is tested from the first rule on. */
function isEditOf(before: string, after: string): boolean {
  const known = new Set(before.split("\n"));
  const lines = after.split("\n");
  return lines.filter((line) => known.has(line)).length >= lines.length / 2;
}

export function tryExample(state: State, code: string): State {
  return startTest(editCode(state, code));
}
