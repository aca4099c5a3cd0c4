// A board that edits have made is also known as an earlier text and what changed since. Undo keeps only that.

import type { Splice } from "../engine/bindings";
import type { Board, Derivation } from "./doc";

/** Each splice that Undo applies copies the text, so after this many the text itself becomes the base. */
const MAX_SPLICES = 16;

export function spliced(old: string, { start, end, text }: Splice): string {
  return old.slice(0, start) + text + old.slice(end);
}

/** Of the text that `splice` makes from the board's. */
export function derivationOf({ text, derivation }: Board, splice: Splice): Derivation {
  return derivation && derivation.splices.length < MAX_SPLICES
    ? { base: derivation.base, splices: [...derivation.splices, splice] }
    : { base: text, splices: [splice] };
}

export function packed(board: Board): Board {
  return board.derivation ? { ...board, text: "" } : board;
}

export function unpacked(board: Board): Board {
  const { base = board.text, splices = [] } = board.derivation ?? {};
  return { ...board, text: splices.reduce(spliced, base) };
}

/** The characters that keeping a packed board takes, beyond what `newer` shares with it. */
export function lengthBeside(board: Board, newer: Board | undefined): number {
  if (board.revision === newer?.revision) return 0;
  // Comparing two long texts would take milliseconds, so the sharing is told by the splices.
  const own = board.derivation?.splices ?? [];
  const later = newer?.derivation?.splices ?? [];
  const isShared = own.length < later.length && own.at(-1) === later[own.length - 1];
  return isShared ? 0 : own.reduce((sum, { text }) => sum + text.length, (board.derivation?.base ?? board.text).length);
}
