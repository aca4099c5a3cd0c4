// Fetching a toolchain from the site's own origin, once. It is kept in a database of its own, apart from saved work.

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { type Manifest, manifestSchema, TOOLCHAINS_FOLDER } from "./pack";
import type { Runnable, Toolchain } from "./types";

/** A download that brings nothing for this long has failed. */
const STALL_MILLIS = 60_000;

let database: UseStore | undefined;

const UNREACHABLE = "the site did not answer, so check the connection";

const ignore = () => undefined;

/** Where storage is full or blocked, the browser's own cache is all that is left. Blocked storage throws at once. */
async function inStorage<T>(use: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    database ??= createStore("landgrab-toolchains", "packs");
    return await use(database);
  } catch {
    return undefined;
  }
}

export class Toolchains {
  readonly #held = new Map<string, Blob>();

  /** None if this site has no such toolchain. */
  async find(language: Runnable, signal: AbortSignal): Promise<Toolchain | null> {
    const manifest = await manifestOf(language, signal);
    if (!manifest) return null;
    const kept = [...this.#held.keys(), ...((await inStorage(keys<string>)) ?? [])];
    const missing = manifest.packs.filter(({ name }) => !kept.includes(name));
    return { title: manifest.title, bytesToFetch: sizeOf(missing) };
  }

  async packs(language: Runnable, signal: AbortSignal, report: (fraction: number) => void): Promise<Blob[]> {
    const manifest = await manifestOf(language, signal);
    if (!manifest) throw new Error("this site no longer has the toolchain");
    const found = await Promise.all(manifest.packs.map(({ name }) => this.#kept(name)));
    const total = sizeOf(manifest.packs.filter((_, index) => !found[index]));
    let fetched = 0;
    const count = (bytes: number) => {
      fetched += bytes;
      report(fetched / total);
    };
    if (total > 0) report(0);
    const packs = [];
    for (const [index, pack] of manifest.packs.entries()) {
      packs.push(found[index] ?? (await this.#keep(pack.name, await download(pack, signal, count))));
    }
    return packs;
  }

  /** Forgets packs that turned out to be damaged. */
  async forget(packs: Blob[]): Promise<void> {
    const names = [...this.#held].filter(([, pack]) => packs.includes(pack)).map(([name]) => name);
    for (const name of names) this.#held.delete(name);
    await inStorage((store) => delMany(names, store));
  }

  async #kept(name: string): Promise<Blob | undefined> {
    const pack = this.#held.get(name) ?? (await inStorage((store) => get<Blob>(name, store)));
    if (pack) this.#held.set(name, pack);
    return pack;
  }

  async #keep(name: string, pack: Blob): Promise<Blob> {
    this.#held.set(name, pack);
    const older = (await inStorage(keys<string>))?.filter((other) => other.split(".")[0] === name.split(".")[0]);
    await inStorage((store) => delMany(older ?? [], store));
    await inStorage((store) => set(name, pack, store));
    return pack;
  }
}

function sizeOf(packs: Manifest["packs"]): number {
  return packs.reduce((sum, { bytes }) => sum + bytes, 0);
}

function fetchFile(name: string, options: RequestInit): Promise<Response> {
  return fetch(`${TOOLCHAINS_FOLDER}/${name}`, options).catch(() => {
    throw new Error(UNREACHABLE);
  });
}

/** The site's manifest, or while the site is out of reach the last that it gave. */
async function manifestOf(language: Runnable, signal: AbortSignal): Promise<Manifest | undefined> {
  const key = `manifest of ${language}`;
  try {
    const manifest = await fetchManifest(language, signal);
    await inStorage((store) => set(key, manifest, store));
    return manifest;
  } catch (error) {
    signal.throwIfAborted();
    const kept = await inStorage((store) => get(key, store));
    if (v.is(manifestSchema, kept)) return kept;
    throw error;
  }
}

/** For a missing file, hosts answer 404, 403, or the page itself. */
async function fetchManifest(language: Runnable, signal: AbortSignal): Promise<Manifest | undefined> {
  const response = await fetchFile(`${language}.json`, { signal, cache: "no-cache" });
  if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
  // A reply that breaks off does not say that there is no toolchain.
  const manifest: unknown = await response.json().catch((error) => {
    if (error.name !== "SyntaxError") throw new Error(UNREACHABLE);
  });
  return v.is(manifestSchema, manifest) ? manifest : undefined;
}

async function download(
  { name, bytes }: Manifest["packs"][number],
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<Blob> {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLIS);
  signal.throwIfAborted();
  let timer = watch();
  signal.addEventListener("abort", () => stall.abort());
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = watch();
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetchFile(name, { signal: stall.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const pack = await new Response(response.body?.pipeThrough(counter)).blob().catch(ignore);
    if (pack?.size !== bytes) throw new Error("the download broke off, so check the connection");
    return pack;
  } finally {
    clearTimeout(timer);
  }
}
