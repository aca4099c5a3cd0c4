// What passes between the page and a worker in the sandbox. The user's code runs there, so replies are checked.

import * as v from "valibot";

/** The most that a program may use. The judges allow a quarter or half of it. */
export const MAX_MEMORY_BYTES = 2 ** 30;

/** The most reads and writes in a log. */
export const MAX_EVENTS = 200_000;
export const MAX_LOG_LENGTH = 2 ** 26;

/** A compiled module for C++, and the source itself for Python. */
const programSchema = v.union([v.string(), v.instance(Uint8Array)]);

const buildSchema = v.variant("kind", [
  v.object({ kind: v.literal("built"), program: programSchema }),
  v.object({ kind: v.literal("uncompilable"), errors: v.string() }),
  // The cause may be this page's compiler or runtime.
  v.object({ kind: v.literal("beyond"), reason: v.string(), errors: v.optional(v.string()) }),
]);

const lineSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31));

const endingSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["exited", "flooded", "timedOut"]) }),
  v.object({ kind: v.literal("crashed"), how: v.string() }),
  v.object({ kind: v.literal("unsupported"), reason: v.string() }),
  v.object({ kind: v.literal("undefined"), line: v.optional(lineSchema), what: v.string() }),
  v.object({ kind: v.literal("tooNarrow"), line: lineSchema }),
]);

export const RESULT_SCHEMAS = {
  start: v.undefined(),
  build: buildSchema,
  load: v.undefined(),
  run: v.object({
    ending: endingSchema,
    output: v.string(),
    errors: v.string(),
    millis: v.pipe(v.number(), v.finite()),
    /** The memory that the runtime keeps between runs. */
    heldBytes: v.optional(v.number()),
    /** What a recorded run did, as `judge/replay/log.rs` reads it. */
    log: v.optional(v.pipe(v.string(), v.maxLength(MAX_LOG_LENGTH))),
  }),
};

export type Program = v.InferOutput<typeof programSchema>;
export type Build = v.InferOutput<typeof buildSchema>;
export type Ending = v.InferOutput<typeof endingSchema>;

export interface RunTask {
  input: string;
  limitMillis: number;
  maxOutputBytes: number;
  /** For a recording build: the run logs the elements whose indices are all below this. */
  window?: number;
}

export interface SandboxRequests {
  start: { packs: Blob[] };
  /** A checked build stops at an index out of bounds, or at a number that overflows. A recording one logs its runs. */
  build: { code: string; isChecked?: boolean; isRecorded?: boolean };
  load: { program: Program };
  run: RunTask;
}

export type SandboxResult<Name extends keyof SandboxRequests> = v.InferOutput<(typeof RESULT_SCHEMAS)[Name]>;
export type Handlers = {
  [Name in keyof SandboxRequests]?: (
    request: SandboxRequests[Name],
  ) => Promise<SandboxResult<Name>> | SandboxResult<Name>;
};
