// Saved work. Each tab writes a record of its own in IndexedDB, and a new tab starts from the latest one.

import { createStore, delMany, entries, get, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { GAME_NAMES, textsOf, type Work, workSchema } from "./work";

const VERSION = 1;
const MAX_RECORDS = 20;
/** Session storage is small, and it is only a second copy. */
const MAX_HANDOVER_TEXT = 1_500_000;
const TAB_KEY = "landgrab:record";
const HANDOVER_KEY = "landgrab:handover";

const savedSchema = v.object({ version: v.literal(VERSION), work: workSchema });
const labelSchema = v.object({ savedAt: v.number(), title: v.string() });

/** Kept apart from the work, so that listing records does not load megabytes. */
export type Label = v.InferOutput<typeof labelSchema> & { id: string };

let stores: { works: UseStore; labels: UseStore } | undefined;
let ownId = newId();

/** Opened late, since even that throws where storage is switched off. */
function open() {
  stores ??= { works: createStore("landgrab-work", "work"), labels: createStore("landgrab-labels", "labels") };
  return stores;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function withSession<T>(use: (session: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Holds a record for as long as this page lives. Fails if another tab does: a duplicated tab inherits the same id. */
function claim(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    if (!navigator.locks) return resolve(false);
    navigator.locks.request(`landgrab:${id}`, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

/** Leaves what was saved so far as it is, and saves to a new record from now on. */
export function startNewRecord(): void {
  ownId = newId();
  void claim(ownId);
}

export class DamagedWork extends Error {}

function unpack(saved: unknown): Work {
  const parsed = v.safeParse(savedSchema, saved);
  if (!parsed.success) throw new DamagedWork();
  return parsed.output.work;
}

/** This tab's work from before a reload, or else the latest of any tab. */
export async function restore(): Promise<Work | undefined> {
  startNewRecord();
  const [tabId, handover] = [TAB_KEY, HANDOVER_KEY].map((key) => withSession((session) => session.getItem(key)));
  withSession((session) => session.removeItem(HANDOVER_KEY));
  const own = handover ? unpack(JSON.parse(handover)) : tabId && (await load(tabId));
  if (own) {
    if (tabId && (await claim(tabId))) ownId = tabId;
    return own;
  }
  const [latest] = await otherRecords();
  return latest && load(latest.id);
}

export async function load(id: string): Promise<Work | undefined> {
  const saved: unknown = await get(id, open().works);
  return saved === undefined ? undefined : unpack(saved);
}

/** Every record but this tab's, the latest first. */
export async function otherRecords(): Promise<Label[]> {
  const labels = (await entries<string, unknown>(open().labels)).flatMap(([id, label]) =>
    id !== ownId && v.is(labelSchema, label) ? [{ ...label, id }] : [],
  );
  return labels.sort((one, other) => other.savedAt - one.savedAt);
}

export async function save(work: Work, size: string): Promise<void> {
  const { works, labels } = open();
  const id = ownId;
  await set(id, { version: VERSION, work }, works);
  withSession((session) => session.setItem(TAB_KEY, id));
  await set(id, { savedAt: Date.now(), title: `${GAME_NAMES[work.game]} ${size}` }, labels);
  const oldest = (await otherRecords()).slice(MAX_RECORDS - 1).map((label) => label.id);
  if (oldest.length > 0) await Promise.all([delMany(oldest, works), delMany(oldest, labels)]);
}

export function canHandOver(work: Work): boolean {
  return textsOf(work).reduce((sum, text) => sum + text.length, 0) <= MAX_HANDOVER_TEXT;
}

/** A page that is closing cannot wait for IndexedDB, but session storage takes small work at once. */
export function handOver(work: Work): void {
  if (canHandOver(work))
    withSession((session) => session.setItem(HANDOVER_KEY, JSON.stringify({ version: VERSION, work })));
}
