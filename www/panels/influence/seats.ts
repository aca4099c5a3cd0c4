import type { Seat } from "../../document/work";

export const SEAT_NAMES: Record<Seat, string> = {
  person: "Person",
  easy: "Easy computer",
  medium: "Medium computer",
  strong: "Strong computer",
};

/** With one person at the table, that person is "You". */
export function nameOf(seats: Seat[], player: number): string {
  const seat = seats[player - 1] ?? "person";
  const isOnlyOne = seats.filter((other) => (other === "person") === (seat === "person")).length === 1;
  if (!isOnlyOne) return `Player ${player}`;
  return seat === "person" ? "You" : "Computer";
}
