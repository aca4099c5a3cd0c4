// The one copy of the user's work, and the ways in which it changes.

import { batch, computed, signal } from "@preact/signals";
import type { Edit, Game } from "../engine/bindings";
import { type History, pushed, redone, undone } from "./history";
import { clearProblem } from "./notices";
import { firstWork, type Sheet, type Work, withSheet } from "./work";

/** Edits that are not in the text yet, because the gesture goes on or the board is still being studied. */
export interface Pending {
  game: Game;
  dataSet: number;
  edits: Edit[];
  isFinished: boolean;
  /** Kilani: where to stay while the timeline changes. */
  time: Time | undefined;
}

/** So many steps into a round, or else at its end. */
export interface Time {
  round: number;
  steps?: number;
}

const history = signal<History>({ past: [], present: firstWork(), future: [] });
let lastGesture: object | undefined;
let commits = 0;

export const pending = signal<Pending | null>(null);
export const work = computed(() => history.value.present);
export const game = computed(() => work.value.game);
export const sheet = computed(() => work.value[work.value.game]);
export const canUndo = computed(() => history.value.past.length > 0 || pending.value !== null);
export const canRedo = computed(() => history.value.future.length > 0);

/** One part of the sheet on show, so that a moving camera or timeline does not wake what does not use it. */
export function part<Key extends keyof Sheet>(key: Key) {
  return computed(() => sheet.value[key]);
}

/** A change that Undo takes back. Changes that follow each other with the same `gesture` are taken back together. */
export function commit(next: Work, gesture?: object): void {
  batch(() => {
    pending.value = null;
    if (gesture && gesture === lastGesture) amend(next);
    else history.value = pushed(history.value, next);
    lastGesture = gesture;
    commits++;
    clearProblem();
  });
}

/** For something slow that ends in a change: the function tells whether the user has made another since. */
export function watchForChange(): () => boolean {
  const before = commits;
  return () => commits !== before;
}

/** A change that is no step of its own for Undo. */
export function amend(present: Work): void {
  history.value = { ...history.value, present };
}

/** Changes how the sheet on show is looked at. */
export function adjust(change: Partial<Sheet>): void {
  amend(withSheet(work.value, change));
}

export function switchGame(to: Game): void {
  amend({ ...work.value, game: to });
}

/** Hands new text to the reader, which settles its game unless that is given. */
export function submit(text: string, options: { game?: Game; keepsView?: boolean; gesture?: object } = {}): void {
  const draft = { text, game: options.game ?? null, keepsView: options.keepsView ?? false };
  commit(withSheet(work.value, { draft, isPlaying: false }), options.gesture);
}

export function undo(): void {
  lastGesture = undefined;
  if (pending.value) pending.value = null;
  else history.value = undone(history.value);
}

export function redo(): void {
  lastGesture = undefined;
  batch(() => {
    pending.value = null;
    history.value = redone(history.value);
  });
}
