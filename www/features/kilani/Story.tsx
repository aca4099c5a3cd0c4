// The line that says what just happened.

import { viewName } from "../../board/options";
import { kilaniSummary } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { KilaniSummary, Moment, RenderOptions, SearchState, StrideSummary } from "../../engine/bindings";
import { useSelect } from "../../ui/page";
import { counted, formatNumber, playersNamed } from "../../ui/words";
import { useTime } from "./signals";
import { isByCell } from "./time";

type StoryOptions = Pick<RenderOptions, "view" | "stride">;

const START = "only the castles stand";

function deeds(latest: StrideSummary, { speeds, isTraced }: KilaniSummary, { view, stride }: StoryOptions): string[] {
  const { gains, player, step, steps, frontier } = latest;
  const cells = counted(
    gains.reduce((sum, gain) => sum + gain),
    "cell",
  );
  const claimers = gains.filter((gain) => gain > 0).length;
  const stepOfTurn = `step ${formatNumber(step)} of ${formatNumber(steps)}`;
  if (view === "search" && !isTraced) return [`player ${player}`, stepOfTurn, `frontier ${counted(frontier, "cell")}`];
  if (claimers > 1) return [`${claimers} players claim ${cells}`];
  const claim = `player ${player} (speed ${formatNumber(speeds[player - 1] ?? 0)}) claims ${cells}`;
  return stride === "step" && steps > 1 ? [claim, stepOfTurn] : [claim];
}

/** The round, then what happened in it. */
export function storyOf(now: Moment, kilani: KilaniSummary, options: StoryOptions): string[] {
  const { round, isRoundOver, moment, latest, justShutIn } = now;
  const story = [
    `Round ${formatNumber(round)} of ${formatNumber(kilani.rounds)}${isRoundOver ? "" : ", unfinished"}`,
    latest ? deeds(latest, kilani, options).join(" · ") : START,
  ];
  if (moment === kilani.lastMoment) return [...story, "nobody can take more"];
  if (justShutIn.length === 0) return story;
  return [...story, `${playersNamed(justShutIn)} ${justShutIn.length === 1 ? "is" : "are"} shut in for good`];
}

/** The same for one cell's visit. The queues may need one round more than the game, only to run empty. */
export function storyOfVisit({ latest, visits, allVisits }: SearchState): string[] {
  if (!latest) return ["Round 0", START];
  const { round, player, step, place, layerSize } = latest;
  const visit = `player ${player} · step ${formatNumber(step)} · cell ${formatNumber(place)} of ${formatNumber(layerSize)}`;
  const heading = `Round ${formatNumber(round)}`;
  return visits === allVisits
    ? [heading, visit, "every queue is empty"]
    : [`${heading}${latest.endsRound ? "" : ", unfinished"}`, visit];
}

export function useStory(): string[] {
  const { now, search } = useTime();
  const kilani = useSelect(kilaniSummary);
  const byCell = useSelect(isByCell);
  const options = { view: useSelect(viewName), stride: useSelect((state) => viewOf(state).kilani.stride) };
  if (byCell && search.value) return storyOfVisit(search.value);
  return now.value && kilani ? storyOf(now.value, kilani, options) : [];
}

export function Story({ isLive }: { isLive: boolean }) {
  const [round, ...events] = useStory();
  return (
    <p class="story" aria-live={isLive ? "polite" : "off"} aria-atomic="true">
      <b>{round}</b>
      {events.map((event) => ` · ${event}`)}
    </p>
  );
}
