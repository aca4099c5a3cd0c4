// Fetching a toolchain from the site's own origin, once. It is kept in a database of its own, apart from saved work.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import * as v from "valibot";
import { type Manifest, manifestSchema, TOOLCHAINS_FOLDER } from "./pack";
import type { Runnable, Toolchain } from "./types";

/** A download that brings nothing for this long has failed. */
const STALL_MILLIS = 60_000;

const UNREACHABLE = "the site did not answer, so check the connection";

/** Where storage is full or switched off, the browser's own cache is all that is left. */
const ignore = () => undefined;

export class Toolchains {
  readonly #stored = createStore("landgrab-toolchains", "packs");
  readonly #held = new Map<string, Blob>();

  /** None if this site has no such toolchain. */
  async find(language: Runnable, signal: AbortSignal): Promise<Toolchain | null> {
    const manifest = await manifestOf(language, signal);
    if (!manifest) return null;
    const kept = [...this.#held.keys(), ...((await this.#storedNames()) ?? [])];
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
    await delMany(names, this.#stored).catch(ignore);
  }

  async #storedNames() {
    return keys<string>(this.#stored).catch(ignore);
  }

  async #kept(name: string): Promise<Blob | undefined> {
    const pack = this.#held.get(name) ?? (await get<Blob>(name, this.#stored).catch(ignore));
    if (pack) this.#held.set(name, pack);
    return pack;
  }

  async #keep(name: string, pack: Blob): Promise<Blob> {
    this.#held.set(name, pack);
    const older = (await this.#storedNames())?.filter((other) => other.split(".")[0] === name.split(".")[0]);
    await delMany(older ?? [], this.#stored).catch(ignore);
    await set(name, pack, this.#stored).catch(ignore);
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

/** For a missing file, hosts answer 404, 403, or the page itself. */
async function manifestOf(language: Runnable, signal: AbortSignal): Promise<Manifest | undefined> {
  const response = await fetchFile(`${language}.json`, { signal, cache: "no-cache" });
  if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
  const manifest: unknown = await response.json().catch(ignore);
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
