// The solution's code: changed in the editor, or replaced by a whole program.

import { continues } from "../../document/typing";
import { gameOnShow } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { solverCalls } from "../../engine/solver-calls";
import { solverOf } from "../../store/solver";
import type { State } from "../../store/state";
import { warn } from "../../ui/notices";
import type { Runnable } from "./runner/types";
import { isLostTo, type Language, replaceInSolution, setSolution, showTesting, solutionsOf } from "./solution";

export const MAX_CODE_BYTES = 256 * 2 ** 10;
export const CODE_TOO_LONG = "A solution may be at most 256 KiB long.";

export function fitsLimit(code: string): boolean {
  return code.length <= MAX_CODE_BYTES && new TextEncoder().encode(code).length <= MAX_CODE_BYTES;
}

export function languageOfCode(state: State, code: string): Language | undefined {
  const kind = solverOf(state).status === "ready" ? solverCalls.kindOf({ text: code }) : undefined;
  return kind?.kind === "program" ? kind.language : undefined;
}

/** The code's own if it leaves no doubt, and otherwise the present one, provided that has an editor. */
function languageFor(state: State, code: string, game: Game): Runnable {
  const candidates = [languageOfCode(state, code), solutionsOf(state)[game].language];
  return candidates.find((language) => language !== undefined && language !== "other") ?? "python";
}

/** Code that is mostly new may be in another language than the last. */
export function editCode(state: State, code: string, game: Game = gameOnShow(state)): State {
  const old = solutionsOf(state)[game].code;
  const isMostlyNew = !continues(code, old) || !continues(old, code);
  return setSolution(state, isMostlyNew ? { code, language: languageFor(state, code, game) } : { code }, game);
}

export function replaceCode(state: State, text: string, game: Game = gameOnShow(state)): State {
  if (text.includes("\0")) return warn(state, "That is not source code.");
  const code = text.replace(/\r\n?/g, "\n");
  if (!fitsLimit(code)) return warn(state, CODE_TOO_LONG);
  return replaceInSolution(state, {
    game,
    change: { code, language: languageFor(state, code, game) },
    show: showTesting,
    lost: isLostTo(solutionsOf(state)[game].code, code) && "your code",
  });
}
