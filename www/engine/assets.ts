// The one module that knows whether assets are fetched or inlined.

import wasmUrl from "../../build/wasm/landgrab_bg.wasm?url";

async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Not streamed, since that fails on hosts that do not know the wasm media type. */
export async function compileWasm(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetchAsset(wasmUrl)).arrayBuffer());
}

let workerUrl: string | undefined;

/** A classic script from a blob is the only kind of worker that starts from `file://`. */
export async function startWorker(): Promise<Worker> {
  const { default: source } = await import("../../build/worker.js?source");
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

/** The text of `landgrab.html`: fetched from beside the site, or, where that is what runs, the page as it was loaded. */
export async function oneFilePage(): Promise<string> {
  if (!IS_ONE_FILE) return (await fetchAsset("landgrab.html")).text();
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.removeAttribute("style");
  page.querySelector("#app")?.replaceChildren();
  return `<!doctype html>${page.outerHTML}`;
}
