// The sentences that say when it is, and what has just happened.

import { viewName } from "../../board/options";
import { kilaniSummary, solvedOnShow } from "../../document/selectors";
import { viewOnShow } from "../../document/view";
import type { KilaniSummary, SearchState, StrideSummary } from "../../engine/bindings";
import type { State } from "../../store/state";
import { capitalised, counted, formatNumber, playersNamed } from "../../ui/words";
import { momentOf, searchAt, visitsOf } from "./time";

/** A whole round is several players' doing, which the table shows better. */
function deedsOf(state: State, latest: StrideSummary, { speeds, isTraced }: KilaniSummary): string[] {
  const { gains, player, step, steps, frontier } = latest;
  const { stride } = viewOnShow(state).kilani;
  if (stride === "round") return [];
  const claim = `Player ${player} (speed ${formatNumber(speeds[player - 1] ?? 0)}) claims ${counted(gains[player - 1] ?? 0, "cell")}`;
  const inStep = stride === "step" && steps > 1 ? ` in step ${formatNumber(step)} of ${formatNumber(steps)}` : "";
  const showsFrontier = viewName(state) === "search" && !isTraced;
  return [`${claim}${inStep}.`, ...(showsFrontier ? [`The frontier has ${counted(frontier, "cell")}.`] : [])];
}

/** The queues may need one round more than the game, only to run empty. */
function storyOfVisit({ latest, visits, allVisits }: SearchState): string[] {
  if (!latest) return ["Round 0.", "The castles stand in the queues."];
  const { round, step, cell, player, taken } = latest;
  const joining = `Its ${counted(taken.length, "empty neighbour")} ${taken.length === 1 ? "joins" : "join"} the back.`;
  return [
    `Round ${formatNumber(round)}, step ${formatNumber(step)}.`,
    `Row ${cell.row + 1}, column ${cell.column + 1} leaves player ${player}'s queue.`,
    visits === allVisits ? "Every queue is empty." : taken.length === 0 ? "No neighbour is empty." : joining,
  ];
}

export function storyOf(state: State): string[] {
  const visits = visitsOf(state);
  const search = visits !== undefined && searchAt(state, visits);
  if (search) return storyOfVisit(search);
  const kilani = kilaniSummary(state);
  const now = solvedOnShow(state)?.scene.moment(momentOf(state), viewOnShow(state).kilani.stride);
  if (!kilani || !now) return [];
  const { round, isRoundOver, moment, latest, justShutIn } = now;
  const story = [
    `Round ${formatNumber(round)} of ${formatNumber(kilani.rounds)}${isRoundOver ? "" : ", unfinished"}.`,
    ...(latest ? deedsOf(state, latest, kilani) : []),
  ];
  if (moment === kilani.lastMoment) return [...story, "Nobody can take more."];
  if (justShutIn.length === 0) return story;
  return [
    ...story,
    `${capitalised(playersNamed(justShutIn))} ${justShutIn.length === 1 ? "is" : "are"} shut in for good.`,
  ];
}
