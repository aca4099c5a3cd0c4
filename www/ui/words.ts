const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en-GB");

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
  return lists.format(items);
}

export function signed(value: number): string {
  return `${["−", "", "+"][Math.sign(value) + 1]}${formatNumber(Math.abs(value))}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "player 2", "players 1 and 3" */
export function playersNamed(players: number[]): string {
  return `player${players.length === 1 ? "" : "s"} ${listed(players.map(String))}`;
}

/** For a number that may still be on its way. */
export function formatOrDots(value: number | undefined): string {
  return value === undefined ? "…" : formatNumber(value);
}
