// What saved work is made of: records, and a small label for each. Earlier work keeps only so many of each kind.

import * as v from "valibot";
import { Refused } from "../../engine/errors";
import { textSchema, type Work, workSchema } from "./format";

export const VERSION = 1;
const MEBIBYTE = 2 ** 20;

const stageSchema = v.picklist(["influence", "kilani", "match"]);
const changeTimesSchema = v.optional(v.record(v.string(), v.number()));

const archiveEntrySchema = v.union([
  v.object({ id: v.string(), revision: v.string(), stage: stageSchema, title: v.string(), work: workSchema }),
  v.object({ id: v.string(), ...textSchema.entries, title: v.string(), excerpt: v.string() }),
  v.object({ id: v.string(), isObsolete: v.literal(true) }),
]);

const workRecordSchema = v.object({
  version: v.literal(VERSION),
  work: workSchema,
  /** Left out by the first release, whose records are both a tab's work and an entry. */
  savedAt: v.optional(v.number()),
  /** In a tab's own record. */
  changedAt: changeTimesSchema,
  /** In an entry: the one part of the work that counts. */
  stage: v.optional(stageSchema),
  /** In a handover: entries that were still to be written. */
  unkept: v.optional(v.array(archiveEntrySchema)),
});

const recordSchema = v.union([workRecordSchema, v.object({ version: v.literal(VERSION), ...textSchema.entries })]);

/** Kept apart from its record, so that listing does not load megabytes. */
export const labelSchema = v.object({
  savedAt: v.number(),
  changedAt: changeTimesSchema,
  title: v.string(),
  /** An "entry" is a board or a game. */
  kind: v.optional(v.picklist(["tab", "entry", ...textSchema.entries.kind.options])),
  revision: v.optional(v.string()),
  bytes: v.optional(v.number()),
  picture: v.optional(v.string()),
  /** The start of a text, in place of a picture. */
  excerpt: v.optional(v.string()),
});

export type WorkRecord = v.InferOutput<typeof workRecordSchema>;
export type SavedRecord = v.InferOutput<typeof recordSchema>;
export type Label = v.InferOutput<typeof labelSchema> & { id: string };
/** A change on its way to Earlier work: a board or a game, a text, or the end of a text that has been edited since. */
export type ArchiveEntry = v.InferOutput<typeof archiveEntrySchema>;

function unpacker<Schema extends v.GenericSchema>(schema: Schema) {
  return (saved: unknown): v.InferOutput<Schema> => {
    const parsed = v.safeParse(schema, saved);
    if (!parsed.success) throw new Refused("it is damaged");
    return parsed.output;
  };
}

export const unpackRecord = unpacker(recordSchema);
export const unpackWork = unpacker(workRecordSchema);
export const unpackHandover = unpacker(v.pipe(v.string(), v.parseJson(), workRecordSchema));

export function bytesOf({ influence, kilani, unread, solutions }: Work): number {
  const texts = [influence, kilani].flatMap(({ text, draft, match }) => [text, draft?.text, match?.start]);
  texts.push(...Object.values(solutions ?? {}).flatMap(({ code, output, nextOutput }) => [code, output, nextOutput]));
  return texts.reduce((sum, text) => sum + (text?.length ?? 0), unread?.text.length ?? 0);
}

export function entryBytes(entry: ArchiveEntry): number {
  if ("work" in entry) return bytesOf(entry.work);
  return "text" in entry ? entry.text.length : 0;
}

/** A board that two tabs hold unchanged counts once. */
export function distinct(entries: Label[]): Label[] {
  return entries.filter(
    ({ revision }, index) => !revision || entries.findIndex((other) => other.revision === revision) === index,
  );
}

/** Each kind has its own room, so that many outputs cannot push out a board or a program. */
const ROOM: Record<NonNullable<Label["kind"]>, { count: number; bytes: number }> = {
  tab: { count: 20, bytes: 100 * MEBIBYTE },
  // Twenty replaced boards, with room for those that open tabs are working on.
  entry: { count: 40, bytes: 400 * MEBIBYTE },
  draft: { count: 20, bytes: 100 * MEBIBYTE },
  code: { count: 20, bytes: 10 * MEBIBYTE },
  output: { count: 10, bytes: 10 * MEBIBYTE },
  byHand: { count: 10, bytes: 10 * MEBIBYTE },
};

/** Those past their kind's room. A second copy of a board stays, since the tab that wrote the first may change it. */
export function surplus(latestFirst: Label[]): Label[] {
  return Object.entries(ROOM).flatMap(([kind, room]) => {
    const copies = new Map<string, number>();
    let bytes = 0;
    const ofKind = latestFirst.filter((label) => (label.kind ?? "entry") === kind);
    return ofKind.filter(({ id, revision = id, bytes: size = 0 }, index) => {
      const earlierCopies = copies.get(revision) ?? 0;
      copies.set(revision, earlierCopies + 1);
      if (earlierCopies >= 2) return true;
      bytes += size;
      // The latest may be the one on show, so the one that it replaced stays too.
      return index > 1 && (copies.size > room.count || bytes > room.bytes);
    });
  });
}
