// The files beside the page. In `landgrab.html` their addresses hold their bytes.

import searchJudgeUrl from "../../build/search-judge/landgrab_search_judge_bg.wasm?url";
import solverUrl from "../../build/wasm/landgrab_bg.wasm?url";

async function fetchAsset(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

function compilerOf(url: string): () => Promise<WebAssembly.Module> {
  let module: WebAssembly.Module | undefined;
  return async () => {
    // Not streamed, since that fails on hosts that do not know the wasm media type.
    module ??= await WebAssembly.compile(await (await fetchAsset(url)).arrayBuffer());
    return module;
  };
}

export const compileSolver = compilerOf(solverUrl);
export const compileSearchJudge = compilerOf(searchJudgeUrl);

/** The text of `landgrab.html`: fetched from beside the site, or, where that is what runs, the page as it was loaded. */
export async function oneFilePage(): Promise<string> {
  if (!IS_ONE_FILE) return (await fetchAsset("landgrab.html")).text();
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.removeAttribute("style");
  page.querySelector("#app")?.replaceChildren();
  return `<!doctype html>${page.outerHTML}`;
}
