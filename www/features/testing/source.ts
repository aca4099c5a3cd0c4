// A whole program that arrives: pasted, dropped, or from a file.

import { isReady } from "../../document/doc";
import { textOf } from "../../document/intake";
import { gameOnShow } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { Refused } from "../../engine/errors";
import { job } from "../../store/jobs";
import { type State, variable } from "../../store/state";
import { warn } from "../../ui/notices";
import type { Runnable } from "./runner/types";
import { setSolution, solutionsOf } from "./solution";
import { setTest, testsOf } from "./tests";

export const MAX_CODE_BYTES = 256 * 2 ** 10;
export const CODE_TOO_LONG = "A solution may be at most 256 KiB long.";

const [sourceFileOf, setSourceFile] = variable<{ file: File; game: Game } | undefined>(undefined);

export function fitsLimit(code: string): boolean {
  return new TextEncoder().encode(code).length <= MAX_CODE_BYTES;
}

/** Only where the code leaves no doubt. */
function languageOf(code: string): Runnable | undefined {
  if (/^\s*#\s*include\s*[<"]/m.test(code)) return "cpp";
  return /^(import \w+\s*(,|#|$)|from \w+ import |def \w+\(.*\):)|\bmap\(int\b|\bint\(input\(\)\)/m.test(code)
    ? "python"
    : undefined;
}

/** A whole program, which may be in another language than the last. */
export function replaceCode(state: State, code: string, game: Game = gameOnShow(state)): State {
  if (!fitsLimit(code)) return warn(state, CODE_TOO_LONG);
  const next = setSolution(state, { code, language: languageOf(code) ?? solutionsOf(state)[game].language }, game);
  const isOtherLanguage = testsOf(state)[game]?.request.language !== solutionsOf(next)[game].language;
  return isOtherLanguage ? setTest(next, game, undefined) : next;
}

export function openSource(state: State, file: File | undefined): State {
  return setSourceFile(state, file && { file, game: gameOnShow(state) });
}

export const sourceFileJob = job({
  task: (state) => isReady(state) && sourceFileOf(state),
  run({ file }) {
    // In UTF-16 the same text takes twice the bytes.
    if (file.size > 2 * MAX_CODE_BYTES + 2) throw new Refused(CODE_TOO_LONG);
    return textOf(file);
  },
  done(state, text, { game }) {
    const next = openSource(state, undefined);
    return text.includes("\0")
      ? warn(next, "That file is not source code.")
      : replaceCode(next, text.replace(/\r\n?/g, "\n"), game);
  },
  refused: (state, reason) => warn(openSource(state, undefined), reason),
  failure: "The file was not opened",
  cancel: (state) => openSource(state, undefined),
});
