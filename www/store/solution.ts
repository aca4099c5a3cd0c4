// The user's solution to each game. It is saved, but the editor has its own Undo, and no link or export carries it.

import type { Game } from "../engine/bindings";
import { Refused } from "../engine/errors";
import type { Runnable } from "../solution/test";
import type { Work } from "../storage/format";
import { GAMES } from "./document";
import { textOf } from "./intake";
import { job } from "./jobs";
import { warn } from "./notices";
import { isReady } from "./selectors";
import type { State } from "./state";
import { setGameView, setPassing } from "./update";

export type Language = Runnable | "other";

export interface Solution {
  language: Language;
  code: string;
  /** What the program printed for the user's own board. */
  output: string;
}

export const MAX_CODE_BYTES = 256 * 2 ** 10;
export const CODE_TOO_LONG = "A solution may be at most 256 KiB long.";

export function solutionOf({ solutions, view }: State): Solution {
  return solutions[view.game];
}

export function setSolution(state: State, change: Partial<Solution>, game: Game = state.view.game): State {
  return { ...state, solutions: { ...state.solutions, [game]: { ...state.solutions[game], ...change } } };
}

export function hasSolution({ solutions }: State): boolean {
  return GAMES.some((game) => solutions[game].code !== "");
}

export function storedSolutions({ solutions, view }: State): Work["solutions"] {
  const stored = (game: Game) => ({ ...solutions[game], isOnShow: view[game].mode === "test" });
  return { influence: stored("influence"), kilani: stored("kilani") };
}

export function withStoredSolutions(state: State, { solutions }: Work): State {
  if (!solutions) return state;
  return GAMES.reduce((next, game) => {
    const { isOnShow, ...solution } = solutions[game];
    return setSolution(isOnShow ? setGameView(next, { mode: "test" }, game) : next, solution, game);
  }, state);
}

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
export function replaceCode(state: State, code: string, game: Game = state.view.game): State {
  if (!fitsLimit(code)) return warn(state, CODE_TOO_LONG);
  const next = setSolution(state, { code, language: languageOf(code) ?? state.solutions[game].language }, game);
  const { tests } = state.passing;
  const isOtherLanguage = tests[game]?.request.language !== next.solutions[game].language;
  return isOtherLanguage ? setPassing(next, { tests: { ...tests, [game]: undefined } }) : next;
}

export function openSource(state: State, file: File | undefined): State {
  return setPassing(state, { sourceFile: file && { file, game: state.view.game } });
}

export const readingSource = job({
  name: "source file",
  task: (state) => isReady(state) && state.passing.sourceFile,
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
