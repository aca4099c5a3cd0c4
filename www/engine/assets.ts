// The one module that knows whether assets are fetched or inlined.

import machineUrl from "../../build/search-judge/landgrab_search_judge_bg.wasm?url";
import wasmUrl from "../../build/wasm/landgrab_bg.wasm?url";

async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Not streamed, since that fails on hosts that do not know the wasm media type. */
export async function compileWasm(url = wasmUrl): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetchAsset(url)).arrayBuffer());
}

let machine: WebAssembly.Module | undefined;

/** The wasm file that is loaded on demand. Once it has come, it is kept. */
export async function compileMachine(): Promise<WebAssembly.Module> {
  machine ??= await compileWasm(machineUrl);
  return machine;
}

/** Loads a part of the page that is fetched on demand. The bundler's own error would mean nothing to a user. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw new Error("a part of the page did not load, so check the connection");
  });
}

/** A classic script from a blob is the only kind of worker that starts from `file://`. */
export function workerFrom(source: string): Worker {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  // Some browsers fetch the script only after the constructor has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  return new Worker(url);
}

export async function startWorker(): Promise<Worker> {
  return workerFrom((await loaded(import("../../build/worker.js?source"))).default);
}

export async function startSearchWorker(): Promise<Worker> {
  return workerFrom((await loaded(import("../../build/search-worker.js?source"))).default);
}

/** The text of `landgrab.html`: fetched from beside the site, or, where that is what runs, the page as it was loaded. */
export async function oneFilePage(): Promise<string> {
  if (!IS_ONE_FILE) return (await fetchAsset("landgrab.html")).text();
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.removeAttribute("style");
  page.querySelector("#app")?.replaceChildren();
  return `<!doctype html>${page.outerHTML}`;
}
