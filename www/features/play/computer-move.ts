// The computer's moves and forced passes. The search runs in a worker.

import { docOf, type Seat } from "../../document/doc";
import { influenceSummary, matchOnShow, movesOf } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { Advice } from "../../engine/bindings";
import { type Context, job } from "../../store/jobs";
import type { State } from "../../store/state";
import { playReply } from "./match";
import { seatToMove, setPlay } from "./state";

/** An instant reply would hide what the player's own move did. */
const MIN_REPLY_MILLIS = 450;

export function replyAs(state: State, { finding }: Advice, strength: Seat | undefined): State {
  const next = playReply(state, finding.cell ?? null);
  return strength === "perfect" && !finding.exact ? setPlay(next, { unproved: docOf(next).match?.cells }) : next;
}

export const computerMoveJob = job({
  task(state) {
    const match = matchOnShow(state);
    const seat = seatToMove(state);
    if (!match || !seat || viewOf(state).match.ply < match.cells.length) return undefined;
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
  done: (state, advice, { strength }) => (advice ? replyAs(state, advice, strength) : playReply(state, null)),
  failure: "The computer could not choose its move",
});
