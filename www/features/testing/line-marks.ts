// The lines of the code that the editor marks.

import type { State } from "../../store/state";
import { positionOf } from "./replay/watching";
import { attemptOnShow, runOnShow } from "./runs";
import { solutionOf } from "./solution";
import { isOutdated, reportOnShow, testOnShow } from "./tests";

const PLACES = [/^solution\.cpp:(\d+): error/m, /.*File "solution\.py", line (\d+)/s, /solution\.cpp:(\d+):/];

function lineIn(errors: string | undefined): number | undefined {
  const line = PLACES.map((place) => errors?.match(place)?.[1]).find(Boolean);
  return line ? Number(line) : undefined;
}

/** The line that a compiler's first error, the end of a traceback or a checked build points at. */
function blamedLine(state: State): number | undefined {
  const run = runOnShow(state);
  const { result } = run ?? testOnShow(state) ?? {};
  if (run ? run.program.code !== solutionOf(state).code : isOutdated(state)) return undefined;
  if (result && "errors" in result) return lineIn(result.errors);
  if (run) return lineIn(attemptOnShow(state)?.errors);
  const report = reportOnShow(state);
  return lineIn(report?.evidence?.errors) ?? report?.line;
}

export interface LineMark {
  line: number;
  /** A replay's line is lit, and is wrong if it is the one that the finding names. */
  kind: "blamed" | "lit" | "wrong";
  /** Stands after the line's code. */
  note?: string;
}

function replayMarks(state: State): LineMark[] {
  const position = positionOf(state);
  if (!position?.view || attemptOnShow(state)?.program?.code !== solutionOf(state).code) return [];
  const { replay, view, moment, line } = position;
  const marks = replay.lineNotes.map(({ line, text }): LineMark => ({ line, kind: "wrong", note: text }));
  if (!line) return marks;
  const access = replay.accesses[moment - 1];
  const isWrong =
    (moment === replay.finding.moment && line === replay.finding.line) ||
    view.steps.some((step) => step.moment === moment && step.isWrong);
  const notes = [access?.line === line && access.variables, marks.find((mark) => mark.line === line)?.note];
  const lit: LineMark = { line, kind: isWrong ? "wrong" : "lit", note: notes.filter(Boolean).join(" · ") };
  return [lit, ...marks.filter((mark) => mark.line !== line)];
}

/** The first is brought into sight. */
export function lineMarksOf(state: State): LineMark[] {
  const line = blamedLine(state);
  return [...replayMarks(state), ...(line ? [{ line, kind: "blamed" as const }] : [])];
}
