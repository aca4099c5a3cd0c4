/** A Rust panic aborts, which JavaScript sees as a trap. */
export function isCrash(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
