// Saved work. Each tab writes a record of its own, and a new tab starts from the latest changes in any of them. Earlier
// work has a record for each board, game and text of the user's own.

import * as v from "valibot";
import { firstDoc } from "../../document/doc";
import { FIRST_VIEW } from "../../document/view";
import type { Work } from "./format";
import {
  type ArchiveEntry,
  bytesOf,
  distinct,
  entryBytes,
  type Label,
  labelSchema,
  type SavedRecord,
  surplus,
  unpackHandover,
  unpackRecord,
  unpackWork,
  VERSION,
  type WorkRecord,
} from "./records";
import { changeTimesOf, type DatedWork, dated, SECTIONS } from "./sections";
import { workOf } from "./sheets";

/** Session storage is small, and it is only a second copy. */
const MAX_HANDOVER_BYTES = 1_500_000;
const TAB_KEY = "landgrab:record";
const HANDOVER_KEY = "landgrab:handover";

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

export class WorkStorage {
  /** Unlike the tab's id, this is new at every load. */
  readonly #pageId: string;
  readonly #platform: Platform;
  #tabId: string;
  #lastStamp = 0;
  #handedOverAt = 0;
  /** The work as it was last restored or saved. */
  #last: DatedWork = { work: workOf(firstDoc(""), FIRST_VIEW), changedAt: {} };

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#pageId = platform.newId();
    this.#tabId = this.#pageId;
  }

  /** This tab's work from before a reload, or else the latest of all tabs. Throws `Refused` if that is damaged. */
  async restore(signal: AbortSignal): Promise<(Snapshot & { isOwnRecord: boolean }) | undefined> {
    const { session, records, claim } = this.#platform;
    void claim(this.#pageId);
    const tabId = session.get(TAB_KEY);
    const handover = session.get(HANDOVER_KEY);
    const handed = handover ? unpackHandover(handover) : undefined;
    // A handover is enough to go on with if the database does not answer.
    const stored = tabId
      ? await records.get(tabId).catch((error) => (handed ? undefined : Promise.reject(error)))
      : undefined;
    const own = stored === undefined ? undefined : unpackWork(stored);
    const isHandoverNewer = handed && (handed.savedAt ?? Number.POSITIVE_INFINITY) > (own?.savedAt ?? 0);
    const record = (isHandoverNewer ? handed : own) ?? (await this.#latest());
    if (!record) return undefined;

    const isOwnRecord = tabId !== null && own?.savedAt !== undefined && (await claim(tabId));
    signal.throwIfAborted();
    if (isOwnRecord) this.#tabId = tabId;
    this.#lastStamp = Math.max(record.savedAt ?? 0, ...Object.values(record.changedAt ?? {}));
    this.#last = { work: record.work, changedAt: changeTimesOf(record) };
    return { work: record.work, pending: record.unkept ?? [], isOwnRecord };
  }

  /** The work of the tab that changed anything last, with each section that another tab has changed later. */
  async #latest(): Promise<WorkRecord | undefined> {
    const { records } = this.#platform;
    const tabs = (await this.#labels()).filter(({ kind = "tab" }) => kind === "tab");
    const lastChangeOf = (tab: Label) => Math.max(0, ...Object.values(changeTimesOf(tab)));
    const [latest] = tabs.sort((one, other) => lastChangeOf(other) - lastChangeOf(one));
    const saved = latest && (await records.get(latest.id));
    if (!latest || saved === undefined) return undefined;
    const record = { ...unpackWork(saved), changedAt: { ...changeTimesOf(latest) } };
    const loaded = new Map<Label, WorkRecord | undefined>([[latest, { ...record }]]);
    for (const { name, copy, accumulates } of SECTIONS) {
      const timeOf = (tab: Label) => changeTimesOf(tab)[name] ?? 0;
      const changers = tabs.filter((tab) => timeOf(tab) > 0).sort((one, other) => timeOf(other) - timeOf(one));
      for (const source of (accumulates ? changers : changers.slice(0, 1)).reverse()) {
        if (!loaded.has(source)) loaded.set(source, await this.#workIn(source));
        const other = loaded.get(source);
        if (!other) continue;
        record.work = copy(other.work, record.work);
        record.changedAt[name] = timeOf(source);
      }
    }
    return record;
  }

  /** A damaged record is no reason to go without the rest. */
  #workIn(tab: Label): Promise<WorkRecord | undefined> {
    return this.#platform.records
      .get(tab.id)
      .then(unpackWork)
      .catch(() => undefined);
  }

  /** This tab's own record, as of now. */
  #recordOf(work: Work) {
    const savedAt = this.#stamp();
    this.#last = dated(work, this.#last, savedAt);
    return { version: VERSION, ...this.#last, savedAt } as const;
  }

  /** A time that is later than any that this tab has used. */
  #stamp(): number {
    this.#lastStamp = Math.max(this.#platform.now(), this.#lastStamp + 1);
    return this.#lastStamp;
  }

  /** An aborted save begins no further record, so it cannot overwrite the one that took its place. */
  async save({ work, pending }: Snapshot, signal: AbortSignal): Promise<void> {
    const { records, labels, session } = this.#platform;
    const write = async (id: string, record: SavedRecord, label: Omit<Label, "id">) => {
      signal.throwIfAborted();
      await records.set(id, record);
      await labels.set(id, label);
    };
    const entries = pending.map((entry) => ({ entry, savedAt: this.#stamp(), bytes: entryBytes(entry) }));
    const own = this.#recordOf(work);
    for (const { entry, savedAt, bytes } of entries) {
      if ("work" in entry) {
        const { id, revision, stage, title, work } = entry;
        const label = { savedAt, bytes, title, kind: "entry", revision } as const;
        await write(`board:${id}`, { version: VERSION, work, stage, savedAt }, label);
      } else if ("text" in entry) {
        const { id, kind, game, text, title, excerpt } = entry;
        await write(id, { version: VERSION, kind, game, text }, { savedAt, bytes, title, kind, excerpt });
      }
    }
    const { savedAt, changedAt } = own;
    await write(this.#tabId, own, { savedAt, changedAt, title: "", kind: "tab", bytes: bytesOf(work) });
    session.set(TAB_KEY, this.#tabId);
    if (savedAt > this.#handedOverAt) session.set(HANDOVER_KEY, null);
    await this.#prune(
      pending.flatMap((entry) => ("isObsolete" in entry ? [entry.id] : [])),
      signal,
    );
  }

  async #prune(obsolete: string[], signal: AbortSignal): Promise<void> {
    const { records, labels, claimed } = this.#platform;
    const [all, openTabs] = await Promise.all([this.#labels(), claimed()]);
    const others = all.filter(({ id }) => !openTabs.includes(id) && !obsolete.includes(id));
    const ids = [...obsolete, ...surplus(others).map(({ id }) => id)];
    // A later save may be writing one of these again.
    signal.throwIfAborted();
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
  async load(id: string): Promise<SavedRecord> {
    return unpackRecord(await this.#platform.records.get(id));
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
    if (pending.reduce((sum, entry) => sum + entryBytes(entry), bytesOf(work)) > MAX_HANDOVER_BYTES) return false;
    const record = { ...this.#recordOf(work), unkept: pending };
    this.#handedOverAt = record.savedAt;
    return this.#platform.session.set(HANDOVER_KEY, JSON.stringify(record));
  }
}
