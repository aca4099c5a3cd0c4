// The search at work, always in a worker: the computer's moves, and hints.

import type { Advice } from "../engine/bindings";
import type { Seat } from "./document";
import { type Context, job, runOf, tryAgain } from "./jobs";
import { reply } from "./match";
import { influenceSummary, isReady, matchOnShow, movesOf, seatToMove } from "./selectors";
import type { State } from "./state";
import { setPassing } from "./update";

const HINT_MILLIS = 2500;
/** An instant reply would hide what the player's own move did. */
const MIN_REPLY_MILLIS = 450;

function replyAs(state: State, { finding }: Advice, strength: Seat | undefined): State {
  const next = reply(state, finding.cell ?? null);
  return strength === "perfect" && !finding.exact ? setPassing(next, { unproved: next.document.match?.cells }) : next;
}

export const replying = job({
  name: "reply",
  task(state) {
    const match = matchOnShow(state);
    const seat = seatToMove(state);
    if (!match || !seat || state.view.match.ply < match.cells.length) return undefined;
    if (influenceSummary(state)?.played?.mustPass) return { match, strength: undefined };
    return seat !== "person" && { match, strength: seat };
  },
  run({ match, strength }, { engine, clock, signal, report }: Context<Advice>) {
    if (!strength) return null;
    const ply = match.cells.length;
    const task = { start: match.start, moves: movesOf(match, ply), strength, seed: (match.seed + ply) >>> 0 };
    const both = Promise.all([engine.run("chooseMove", task, signal, report), clock.sleep(MIN_REPLY_MILLIS, signal)]);
    return both.then(([advice]) => advice);
  },
  done: (state, advice, { strength }) => (advice ? replyAs(state, advice, strength) : reply(state, null)),
  failure: "The computer could not choose its move",
});

export function askForHint(state: State): State {
  return seatToMove(state) ? setPassing(tryAgain(state, "hint"), { hint: { isSearching: true } }) : state;
}

export const hinting = job({
  name: "hint",
  task(state) {
    const match = matchOnShow(state);
    return isReady(state) && match && state.passing.hint?.isSearching && { match, ply: state.view.match.ply };
  },
  run: ({ match, ply }, { engine, signal, report }: Context<Advice>) =>
    engine.run("advise", { start: match.start, moves: movesOf(match, ply), millis: HINT_MILLIS }, signal, report),
  onProgress: (state, best) => setPassing(state, { hint: { isSearching: true, best } }),
  done: (state, best) => setPassing(state, { hint: { isSearching: false, best } }),
  failure: "No hint was found",
  cancel: (state) => setPassing(state, { hint: undefined }),
});

/** The search under way, and its best move so far. */
export function thoughtOf(state: State): { purpose: "move" | "hint"; best?: Advice } | undefined {
  const run = runOf(state, replying);
  if (run?.status === "running") return { purpose: "move", best: run.news };
  return runOf(state, hinting)?.status === "running" ? { purpose: "hint", best: state.passing.hint?.best } : undefined;
}

/** Ends the search and makes do with the best move so far. */
export function stopThinking(state: State): State {
  const { purpose, best } = thoughtOf(state) ?? {};
  if (purpose === "hint") return setPassing(state, { hint: best && { isSearching: false, best } });
  return best ? replyAs(state, best, seatToMove(state)) : state;
}
