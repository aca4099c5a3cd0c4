// A whole game of Influence: starting it, moving, and stepping through its moves.

import { computed, signal } from "@preact/signals";
import { type Cell, generate } from "../engine/bindings";
import { guarded } from "../engine/instance";
import { randomSeed } from "./creating";
import { adjust, amend, commit, sheet, submit, work } from "./store";
import { askScene, influence, isCurrent } from "./studies";
import { type Match, type Seat, withSheet } from "./work";

export const QUICK_GAME = { side: 7, piecesEach: 5, seats: ["person", "easy"] satisfies Seat[] };

/** The game on show, if one is. */
export const match = computed(
  () => (sheet.value.isPlaying && work.value.game === "influence" && sheet.value.match) || null,
);
export const played = computed(() => (match.value ? influence.value?.played : undefined));
export const isAtLatest = computed(() => match.value !== null && match.value.shown >= match.value.cells.length);

/** Who is to move in the position on show, once that is known. */
export const seatToMove = computed(() => {
  const player = isCurrent.value ? played.value?.toMove : undefined;
  return player ? (match.value?.seats[player - 1] ?? "person") : undefined;
});

export function emptyBoard(side: number, players: number): string | undefined {
  const size = { rows: side, columns: side };
  return guarded(() => generate({ game: "influence", kind: "empty", seed: 0, size, players, dataSets: 1 }));
}

export function startMatch({ start, seats, piecesEach }: Pick<Match, "start" | "seats" | "piecesEach">): void {
  const fresh = { start, seats, piecesEach, seed: randomSeed(), cells: [], shown: 0 };
  commit(withSheet(work.value, { match: fresh, isPlaying: true, view: "territory", camera: null }));
}

/** The board that was being analysed when play began, which a new game may start from. */
export const leftBehind = signal<{ text: string; players: number } | undefined>(undefined);

export function boardOnShow(): { text: string; players: number } | undefined {
  return askScene((scene) => ({ text: scene.text(), players: influence.value?.standings.length ?? 0 }));
}

/** Goes back to the game in progress, or starts the quick one. */
export function play(): void {
  leftBehind.value = boardOnShow();
  if (sheet.value.match) adjust({ isPlaying: true, view: "territory", camera: null });
  else {
    const start = emptyBoard(QUICK_GAME.side, QUICK_GAME.seats.length);
    if (start) startMatch({ ...QUICK_GAME, start });
  }
}

export function analyse(): void {
  adjust({ isPlaying: false, camera: null });
}

export function analysePosition(): void {
  const text = askScene((scene) => scene.text());
  if (text) submit(text, { game: "influence" });
}

/** Plays from the position on show, dropping any moves after it. Undo takes a person's move back with its replies. */
export function move(cell: Cell | null, by: "person" | "itself"): void {
  if (!match.value) return;
  const cells = [...match.value.cells.slice(0, match.value.shown), cell];
  const next = withSheet(work.value, { match: { ...match.value, cells, shown: cells.length } });
  if (by === "person") commit(next);
  else amend(next);
}

export function showMove(count: number): void {
  if (!match.value) return;
  const shown = Math.max(0, Math.min(count, match.value.cells.length));
  if (shown !== match.value.shown) adjust({ match: { ...match.value, shown } });
}
