import { createStore, delMany, entries, get, set, type UseStore } from "idb-keyval";
import { randomId } from "../../ui/seed";
import type { Platform, Table } from "./storage";

const LOCK_PREFIX = "landgrab:";
const ASKED_KEY = "landgrab:asked-to-persist";

function table(database: string, name: string): Table {
  let store: UseStore | undefined;
  /** Opened late, since even that throws where storage is switched off. */
  const open = () => {
    store ??= createStore(database, name);
    return store;
  };
  return {
    get: async (key) => get(key, open()),
    set: async (key, value) => set(key, value, open()),
    delete: async (keys) => delMany(keys, open()),
    entries: async () => entries(open()),
  };
}

function withSession<T>(use: (session: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function claim(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    if (!navigator.locks) return resolve(false);
    navigator.locks.request(LOCK_PREFIX + id, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

async function claimed(): Promise<string[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? []).map(({ name = "" }) => name.slice(LOCK_PREFIX.length));
}

/**
 * Asks the browser not to clear saved work by itself, as Safari does after seven days without a visit. Firefox puts the
 * question to the user, so a browser that may do that is asked only once.
 */
export async function askToPersist(): Promise<void> {
  try {
    const permission = await navigator.permissions.query({ name: "persistent-storage" }).catch(() => undefined);
    if (permission?.state === "prompt" && localStorage.getItem(ASKED_KEY)) return;
    localStorage.setItem(ASKED_KEY, "yes");
    await navigator.storage.persist();
  } catch {
    // Storage is switched off, or the page is on plain HTTP. Saving reports its own failures.
  }
}

export function browserPlatform(): Platform {
  return {
    records: table("landgrab-work", "work"),
    labels: table("landgrab-labels", "labels"),
    session: {
      get: (key) => withSession((session) => session.getItem(key)) ?? null,
      set: (key, value) =>
        withSession((session) => {
          if (value === null) session.removeItem(key);
          else session.setItem(key, value);
          return true;
        }) ?? false,
    },
    claim,
    claimed,
    newId: randomId,
    now: Date.now,
  };
}
