// Saved work. Each tab writes a record of its own, and a new tab starts from the latest one. Earlier work has a record
// for each board and game of the user's own.

import * as v from "valibot";
import { Refused } from "../../engine/errors";
import { type Work, workSchema } from "./format";

const VERSION = 1;
const MAX_TABS = 20;
const MAX_TAB_BYTES = 100 * 2 ** 20;
/** Twenty replaced boards, with room for those that open tabs are working on. */
const MAX_ENTRIES = 40;
const MAX_ENTRY_BYTES = 400 * 2 ** 20;
/** Session storage is small, and it is only a second copy. */
const MAX_HANDOVER_BYTES = 1_500_000;
const TAB_KEY = "landgrab:record";
const HANDOVER_KEY = "landgrab:handover";

const stageSchema = v.picklist(["influence", "kilani", "match"]);
const archiveEntrySchema = v.object({
  id: v.string(),
  revision: v.string(),
  stage: stageSchema,
  title: v.string(),
  work: workSchema,
});
const recordSchema = v.object({
  version: v.literal(VERSION),
  work: workSchema,
  /** Left out by the first release, whose records are both a tab's work and an entry. */
  savedAt: v.optional(v.number()),
  /** In an entry: the one part of the work that counts. */
  stage: v.optional(stageSchema),
  /** In a handover: entries that were still to be written. */
  unkept: v.optional(v.array(archiveEntrySchema)),
});
/** Kept apart from its record, so that listing does not load megabytes. */
const labelSchema = v.object({
  savedAt: v.number(),
  title: v.string(),
  kind: v.optional(v.picklist(["tab", "entry"])),
  revision: v.optional(v.string()),
  bytes: v.optional(v.number()),
  picture: v.optional(v.string()),
});

type SavedRecord = v.InferOutput<typeof recordSchema>;
export type Label = v.InferOutput<typeof labelSchema> & { id: string };
/** A board or a game on its way to Earlier work. */
export type ArchiveEntry = v.InferOutput<typeof archiveEntrySchema>;

export interface Snapshot {
  work: Work;
  /** Oldest first. */
  pending: readonly ArchiveEntry[];
}

/** Requests take effect in the order in which they are made, as IndexedDB's do. */
export interface Table {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  delete(keys: string[]): Promise<void>;
  entries(): Promise<[string, unknown][]>;
}

/** What a browser offers a tab. */
export interface Platform {
  records: Table;
  labels: Table;
  /** Outlasts a reload, and is copied to a duplicated tab. `set` tells whether it worked. */
  session: { get(key: string): string | null; set(key: string, value: string | null): boolean };
  /** Holds an id for as long as this page lives. Fails if another page does. */
  claim(id: string): Promise<boolean>;
  claimed(): Promise<string[]>;
  newId(): string;
  now(): number;
}

function unpack(saved: unknown): SavedRecord {
  const parsed = v.safeParse(recordSchema, saved);
  if (!parsed.success) throw new Refused("it is damaged");
  return parsed.output;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function bytesOf({ influence, kilani, unread, solutions }: Work): number {
  const texts = [influence, kilani].flatMap(({ text, draft, match }) => [text, draft?.text, match?.start]);
  texts.push(...Object.values(solutions ?? {}).flatMap(({ code, output }) => [code, output]));
  return texts.reduce((sum, text) => sum + (text?.length ?? 0), unread?.text.length ?? 0);
}

/** A board that two tabs hold unchanged counts once. */
function distinct(entries: Label[]): Label[] {
  return entries.filter(
    ({ revision }, index) => !revision || entries.findIndex((other) => other.revision === revision) === index,
  );
}

/** Those past a limit. A second copy of a board stays, since the tab that wrote the first may go on to change it. */
function surplus(latestFirst: Label[], maxCount: number, maxBytes: number): Label[] {
  const copies = new Map<string, number>();
  let bytes = 0;
  return latestFirst.filter(({ id, revision = id, bytes: size = 0 }, index) => {
    const earlierCopies = copies.get(revision) ?? 0;
    copies.set(revision, earlierCopies + 1);
    if (earlierCopies >= 2) return true;
    bytes += size;
    return index > 0 && (copies.size > maxCount || bytes > maxBytes);
  });
}

export class WorkStorage {
  /** Unlike the tab's id, this is new at every load. */
  readonly #pageId: string;
  readonly #platform: Platform;
  #tabId: string;
  #lastStamp = 0;
  #handedOverAt = 0;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#pageId = platform.newId();
    this.#tabId = this.#pageId;
  }

  /** This tab's work from before a reload, or else the latest of any tab. Throws `Refused` if that is damaged. */
  async restore(signal: AbortSignal): Promise<(Snapshot & { isOwnRecord: boolean }) | undefined> {
    const { session, records, claim } = this.#platform;
    void claim(this.#pageId);
    const tabId = session.get(TAB_KEY);
    const handover = session.get(HANDOVER_KEY);
    const handed = handover ? unpack(parsed(handover)) : undefined;
    // A handover is enough to go on with if the database does not answer.
    const stored = tabId
      ? await records.get(tabId).catch((error) => (handed ? undefined : Promise.reject(error)))
      : undefined;
    const own = stored === undefined ? undefined : unpack(stored);
    const isHandoverNewer = handed && (handed.savedAt ?? Number.POSITIVE_INFINITY) > (own?.savedAt ?? 0);
    const record = (isHandoverNewer ? handed : own) ?? (await this.#latest());
    if (!record) return undefined;

    const isOwnRecord = tabId !== null && own?.savedAt !== undefined && (await claim(tabId));
    signal.throwIfAborted();
    if (isOwnRecord) this.#tabId = tabId;
    this.#lastStamp = record.savedAt ?? 0;
    return { work: record.work, pending: record.unkept ?? [], isOwnRecord };
  }

  async #latest(): Promise<SavedRecord | undefined> {
    const latest = (await this.#labels()).find(({ kind }) => kind !== "entry");
    const saved = latest && (await this.#platform.records.get(latest.id));
    return saved === undefined ? undefined : unpack(saved);
  }

  /** A time that is later than any that this tab has used. */
  #stamp(): number {
    this.#lastStamp = Math.max(this.#platform.now(), this.#lastStamp + 1);
    return this.#lastStamp;
  }

  /** An aborted save begins no further record, so it cannot overwrite the one that took its place. */
  async save({ work, pending }: Snapshot, signal: AbortSignal): Promise<void> {
    const { records, labels, session } = this.#platform;
    const write = async (id: string, record: Omit<SavedRecord, "version">, label: Omit<Label, "id">) => {
      signal.throwIfAborted();
      await records.set(id, { version: VERSION, ...record });
      await labels.set(id, label);
    };
    const stamps = pending.map(() => this.#stamp());
    const savedAt = this.#stamp();
    for (const [index, { id, revision, stage, title, work }] of pending.entries()) {
      const label = {
        savedAt: stamps[index] ?? savedAt,
        title,
        kind: "entry",
        revision,
        bytes: bytesOf(work),
      } as const;
      await write(`board:${id}`, { work, stage, savedAt: label.savedAt }, label);
    }
    await write(this.#tabId, { work, savedAt }, { savedAt, title: "", kind: "tab", bytes: bytesOf(work) });
    session.set(TAB_KEY, this.#tabId);
    if (savedAt > this.#handedOverAt) session.set(HANDOVER_KEY, null);
    await this.#prune();
  }

  async #prune(): Promise<void> {
    const { records, labels, claimed } = this.#platform;
    const [all, open] = await Promise.all([this.#labels(), claimed()]);
    const closedTabs = all.filter(({ kind, id }) => kind === "tab" && !open.includes(id));
    const entries = all.filter(({ kind }) => kind !== "tab");
    const ids = [
      ...surplus(closedTabs, MAX_TABS, MAX_TAB_BYTES),
      ...surplus(entries, MAX_ENTRIES, MAX_ENTRY_BYTES),
    ].map(({ id }) => id);
    if (ids.length > 0) await Promise.all([labels.delete(ids), records.delete(ids)]);
  }

  /** The latest first. */
  async #labels(): Promise<Label[]> {
    const labels = (await this.#platform.labels.entries()).flatMap(([id, label]) =>
      v.is(labelSchema, label) ? [{ ...label, id }] : [],
    );
    return labels.sort((one, other) => other.savedAt - one.savedAt);
  }

  async list(): Promise<Label[]> {
    return distinct((await this.#labels()).filter(({ kind }) => kind !== "tab"));
  }

  /** Throws `Refused` if the record is gone or damaged. */
  async load(id: string): Promise<Pick<SavedRecord, "work" | "stage">> {
    return unpack(await this.#platform.records.get(id));
  }

  async describe(
    id: string,
    revision: string | undefined,
    description: Pick<Label, "title" | "picture">,
  ): Promise<void> {
    const label = await this.#platform.labels.get(id);
    if (v.is(labelSchema, label) && label.revision === revision)
      await this.#platform.labels.set(id, { ...label, ...description });
  }

  /**
   * A page that is closing cannot wait for the database, but session storage takes small work at once. It counts after
   * a reload only if nothing was saved later. Tells whether it worked.
   */
  handOver({ work, pending }: Snapshot): boolean {
    const bytes = [work, ...pending.map((entry) => entry.work)].reduce((sum, each) => sum + bytesOf(each), 0);
    if (bytes > MAX_HANDOVER_BYTES) return false;
    this.#handedOverAt = this.#stamp();
    return this.#platform.session.set(
      HANDOVER_KEY,
      JSON.stringify({ version: VERSION, work, unkept: pending, savedAt: this.#handedOverAt }),
    );
  }
}
