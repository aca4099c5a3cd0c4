// Who sits at the table, in words.

import type { InfluenceSummary } from "../engine/bindings";
import { formatNumber, listed } from "../words";
import type { Seat } from "./document";

export const SEAT_NAMES: Record<Seat, string> = {
  person: "Person",
  easy: "Easy computer",
  medium: "Medium computer",
  strong: "Strong computer",
  perfect: "Perfect computer",
};

/** With one person at the table, that person is "You". */
export function nameOf(seats: readonly Seat[], player: number): string {
  const seat = seats[player - 1] ?? "person";
  const isOnlyOne = seats.filter((other) => (other === "person") === (seat === "person")).length === 1;
  if (!isOnlyOne) return `Player ${player}`;
  return seat === "person" ? "You" : "Computer";
}

export function resultOf(seats: readonly Seat[], { leaders, standings }: InfluenceSummary): string {
  const names = leaders.map((leader) => nameOf(seats, leader));
  const scores = standings.map(({ score }) => score).sort((one, other) => other - one);
  if (leaders.length === standings.length) return `A draw at ${formatNumber(scores[0] ?? 0)} each`;
  if (leaders.length > 1) return `A draw between ${listed(names)}`;
  return `${names[0]} ${names[0] === "You" ? "win" : "wins"}, ${scores.map(formatNumber).join(" to ")}`;
}
