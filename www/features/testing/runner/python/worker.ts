// Pyodide, started from bytes that the page has fetched, since the sandbox can fetch nothing.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Files, fileIn, unpack } from "../pack";
import { MAX_MEMORY_BYTES } from "../protocol";
import { serve } from "../transcript";
import harness from "./harness.py?source";
import { Interpreter } from "./interpreter";
import recorder from "./recorder.py?source";
import standIns from "./stand_ins.py?source";

const PAGE_BYTES = 2 ** 16;

function importFrom(bytes: Uint8Array<ArrayBuffer>) {
  return import(/* webpackIgnore: true */ URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
}

async function startPyodide(files: Files): Promise<PyodideAPI> {
  const realFetch = fetch;
  const fetchFile = async (address: URL | string) =>
    new Response(fileIn(files, String(address).replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  // Pyodide refuses a worker that has `importScripts`, but no other kind starts from a blob in the sandbox.
  Object.assign(globalThis, { fetch: fetchFile, importScripts: undefined });
  const loader: { loadPyodide: typeof loadPyodide } = await importFrom(fileIn(files, "pyodide.mjs"));
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await importFrom(fileIn(files, "pyodide.asm.mjs"))).default,
  });
  Object.assign(globalThis, { fetch: realFetch });
  return pyodide;
}

/** Pyodide's own limit is 4 GB, which could bring the tab down. Past ours, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function servePython(): void {
  let python: Interpreter;
  serve({
    async start({ packs }) {
      limitMemory();
      python = new Interpreter(await startPyodide(await unpack(packs)), [harness, standIns, recorder].join("\n"));
    },
    build: ({ code }) => python.load(code),
    load: ({ program }) => void python.load(String(program)),
    run: (request) => python.run(request),
  });
}

servePython();
