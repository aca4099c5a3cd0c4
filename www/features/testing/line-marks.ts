// The lines of the code that the editor marks.

import type { State } from "../../store/state";
import { attemptOnShow, runOnShow } from "./runs";
import { solutionOf } from "./solution";
import { isOutdated, reportOnShow, testOnShow } from "./tests";

const PLACES = [/^solution\.cpp:(\d+): error/m, /.*File "solution\.py", line (\d+)/s, /solution\.cpp:(\d+):/];

function lineIn(errors: string | undefined): number | undefined {
  const line = PLACES.map((place) => errors?.match(place)?.[1]).find(Boolean);
  return line ? Number(line) : undefined;
}

/** The line that a compiler's first error, the end of a traceback or a checked build points at. */
export function blamedLine(state: State): number | undefined {
  const run = runOnShow(state);
  const { result } = run ?? testOnShow(state) ?? {};
  if (run ? run.program.code !== solutionOf(state).code : isOutdated(state)) return undefined;
  if (result && "errors" in result) return lineIn(result.errors);
  if (run) return lineIn(attemptOnShow(state)?.errors);
  const report = reportOnShow(state);
  return lineIn(report?.evidence?.errors) ?? report?.line;
}
