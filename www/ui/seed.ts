export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
