// The line that says what just happened.

import { view } from "../../board/state";
import { kilani } from "../../document/studies";
import { now, stride } from "../../document/timeline";
import type { Happening } from "../../engine/bindings";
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

export function storyOfNow(): { round: string; events: string[] } {
  if (!now.value || !kilani.value) return { round: "", events: [] };
  const { round, moment, latest, justShutIn } = now.value;
  const { rounds, lastMoment, speeds } = kilani.value;
  const events = latest ? deeds(latest, speeds) : ["only the castles stand"];
  if (moment === lastMoment) events.push("nobody can take more");
  else if (justShutIn.length > 0) {
    events.push(`${playersNamed(justShutIn)} ${justShutIn.length === 1 ? "is" : "are"} shut in for good`);
  }
  return { round: `Round ${figure(round)} of ${figure(rounds)}`, events };
}

export function Story({ isLive }: { isLive: boolean }) {
  const { round, events } = storyOfNow();
  return (
    <p class="story" aria-live={isLive ? "polite" : "off"}>
      <b>{round}</b>
      {events.map((event) => ` · ${event}`)}
    </p>
  );
}
