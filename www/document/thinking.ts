// The search at work, always in the worker: the computer's moves, hints and the review.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Advice, Strength, Verdict } from "../engine/bindings";
import { describe } from "../engine/errors";
import { Lane } from "../engine/lane";
import { isAtLatest, match, move, played, seatToMove } from "./match";
import { warn } from "./notices";
import type { Match } from "./work";

const HINT_MILLIS = 2500;
const REVIEW_MILLIS_A_MOVE = 600;
/** An instant reply would hide what the player's own move did. */
const MIN_REPLY_MILLIS = 450;

const lane = new Lane();
const reviewLane = new Lane();

/** The search under way and its best move so far. */
export const thought = signal<{ purpose: "move" | "hint"; best?: Advice } | null>(null);
export const hint = signal<Advice | null>(null);

const reviewed = signal<{ cells: Match["cells"]; verdicts: Verdict[] } | null>(null);
export const isReviewing = signal(false);
/** One for each move reviewed so far. */
export const verdicts = computed(
  () => (reviewed.value?.cells === match.value?.cells && reviewed.value?.verdicts) || [],
);

function complain(error: unknown): undefined {
  warn(`The search failed: ${describe(error)}.`);
}

async function reply(position: Match, strength: Strength): Promise<void> {
  thought.value = { purpose: "move" };
  const task = { start: position.start, moves: position, strength, seed: (position.seed + position.shown) >>> 0 };
  const choice = lane.run("chooseMove", task, (best) => {
    thought.value = { purpose: "move", best };
  });
  const [advice] = await Promise.all([
    choice.catch(complain),
    new Promise((done) => setTimeout(done, MIN_REPLY_MILLIS)),
  ]);
  if (advice && match.value === position) move(advice.finding.cell ?? null, "itself");
}

export async function askForHint(): Promise<void> {
  const position = match.value;
  if (!position) return;
  thought.value = { purpose: "hint" };
  const task = { start: position.start, moves: position, millis: HINT_MILLIS };
  const search = lane.run("advise", task, (best) => {
    thought.value = { purpose: "hint", best };
    hint.value = best;
  });
  const advice = await search.catch(complain);
  if (match.value !== position) return;
  thought.value = null;
  if (advice) hint.value = advice;
}

/** Ends the search and makes do with the best move so far. */
export function stopThinking(): void {
  const { purpose, best } = thought.value ?? {};
  lane.cancel();
  thought.value = null;
  if (purpose === "move" && best) move(best.finding.cell ?? null, "itself");
}

export async function review(): Promise<void> {
  const whole = match.value;
  if (!whole) return;
  isReviewing.value = true;
  for (let shown = verdicts.value.length; shown < whole.cells.length; shown++) {
    const task = { start: whole.start, moves: { ...whole, shown }, millis: REVIEW_MILLIS_A_MOVE };
    const verdict = await reviewLane.run("review", task).catch(complain);
    if (!verdict || match.value?.cells !== whole.cells) break;
    reviewed.value = { cells: whole.cells, verdicts: [...verdicts.value, verdict] };
  }
  isReviewing.value = false;
}

export function stopReviewing(): void {
  reviewLane.cancel();
}

export function keepThinking(): void {
  effect(() => {
    const [position, seat, isLive] = [match.value, seatToMove.value, isAtLatest.value];
    untracked(() => {
      lane.cancel();
      thought.value = null;
      hint.value = null;
      if (!position || !seat || !isLive) return;
      if (played.value?.mustPass) queueMicrotask(() => match.value === position && move(null, "itself"));
      else if (seat !== "person") void reply(position, seat);
    });
  });
}
