// Who sits at the table, in words.

import type { Seat } from "../../document/doc";
import type { InfluenceSummary } from "../../engine/bindings";
import { formatNumber, listed } from "../../ui/words";

export const SEAT_NAMES: Record<Seat, string> = {
  person: "Person",
  easy: "Easy computer",
  medium: "Medium computer",
  strong: "Strong computer",
  perfect: "Perfect computer",
};

const isPerson = (seat: Seat = "person") => seat === "person";

/** Whether no other player is a person, or no other a computer, as this one is. */
function isOnlyOfKind(seats: readonly Seat[], player: number): boolean {
  return seats.filter((seat) => isPerson(seat) === isPerson(seats[player - 1])).length === 1;
}

/** The only person at the table is addressed directly. */
function isAddressed(seats: readonly Seat[], player: number): boolean {
  return isPerson(seats[player - 1]) && isOnlyOfKind(seats, player);
}

export function nameOf(seats: readonly Seat[], player: number): string {
  if (isAddressed(seats, player)) return "You";
  return isOnlyOfKind(seats, player) ? "Computer" : `Player ${player}`;
}

export function winsLabel(seats: readonly Seat[], player: number): string {
  return isAddressed(seats, player) ? "You win" : `${nameOf(seats, player)} wins`;
}

export function turnLabel(seats: readonly Seat[], player: number): string {
  return isAddressed(seats, player) ? "Your turn" : `${nameOf(seats, player)} to move`;
}

export function resultOf(seats: readonly Seat[], { leaders, standings }: InfluenceSummary): string {
  const names = leaders.map((leader) => nameOf(seats, leader));
  const scores = standings.map(({ score }) => score).sort((one, other) => other - one);
  if (leaders.length === standings.length) return `A draw at ${formatNumber(scores[0] ?? 0)} each`;
  if (leaders.length > 1) return `A draw between ${listed(names)}`;
  return `${winsLabel(seats, leaders[0] ?? 1)}, ${scores.map(formatNumber).join(" to ")}`;
}
