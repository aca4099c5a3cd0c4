// A board that edits have made is also known as an earlier text and what changed since. Undo keeps only that.

import type { Splice } from "../engine/bindings";
import type { Board, Derivation } from "./document";

/** Each splice that Undo applies copies the text, so after this many the text itself becomes the base. */
const MAX_SPLICES = 16;

export function spliced(old: string, { start, end, text }: Splice): string {
  return old.slice(0, start) + text + old.slice(end);
}

/** How many characters `isSame` holds for, from an end of two texts. Long runs are compared many times faster. */
function runLength(most: number, isSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 2 ** 16; step >= 1; step /= 16) {
    while (length + step <= most && isSame(length, length + step)) length += step;
  }
  return length;
}

/** The shortest splice that makes `next` from `old`, if they are equally long. */
export function overwriteBetween(old: string, next: string): Splice | undefined {
  const { length } = old;
  if (next.length !== length) return undefined;
  const isSame = (from: number, to: number) => old.slice(from, to) === next.slice(from, to);
  const start = runLength(length, isSame);
  const end = length - runLength(length - start, (from, to) => isSame(length - to, length - from));
  return { start, end, text: next.slice(start, end) };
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
