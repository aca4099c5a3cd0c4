// The line that says what just happened.

import { view } from "../../board/state";
import { kilani } from "../../document/studies";
import { now, stride } from "../../document/timeline";
import type { Happening, Moment } from "../../engine/bindings";
import { counted, figure, playersNamed } from "../controls/words";

function deeds({ gains, player, step, frontier }: Happening, speeds: number[]): string[] {
  const speed = figure(speeds[player - 1] ?? 0);
  const cells = counted(
    gains.reduce((sum, gain) => sum + gain),
    "cell",
  );
  const claimers = gains.filter((gain) => gain > 0).length;
  const stepOfTurn = `step ${figure(step)} of ${speed}`;
  if (view.value === "search") return [`player ${player}`, stepOfTurn, `frontier ${counted(frontier, "cell")}`];
  if (claimers > 1) return [`${claimers} players claim ${cells}`];
  return [`player ${player} (speed ${speed}) claims ${cells}`, ...(stride.value === "step" ? [stepOfTurn] : [])];
}

/** The round, then what happened in it. */
export function storyOf({ round, moment, latest, justShutIn }: Moment): string[] {
  const { rounds = 0, lastMoment, speeds = [] } = kilani.value ?? {};
  const story = [
    `Round ${figure(round)} of ${figure(rounds)}`,
    latest ? deeds(latest, speeds).join(" · ") : "only the castles stand",
  ];
  if (moment === lastMoment) return [...story, "nobody can take more"];
  if (justShutIn.length === 0) return story;
  return [...story, `${playersNamed(justShutIn)} ${justShutIn.length === 1 ? "is" : "are"} shut in for good`];
}

export function Story({ isLive }: { isLive: boolean }) {
  const [round, ...events] = now.value ? storyOf(now.value) : [];
  return (
    <p class="story" aria-live={isLive ? "polite" : "off"} aria-atomic="true">
      <b>{round}</b>
      {events.map((event) => ` · ${event}`)}
    </p>
  );
}
