/** What was asked for cannot be done, and asking again would not help. Any other error is a failure of ours. */
export class Refused extends Error {
  override name = "Refused";
}

/** Rust cannot make a `Refused`, so it gives its own refusals that name. */
export function isRefusal(error: unknown): error is Refused {
  return error instanceof Error && error.name === "Refused";
}

/** A Rust panic aborts, which JavaScript sees as a trap. */
export function isCrash(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Waits for a part of the page that is fetched on demand. The bundler's own error would mean nothing to a user. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw new Error("a part of the page did not load, so check the connection");
  });
}
