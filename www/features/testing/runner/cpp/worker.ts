// One copy of this worker compiles and another runs, so that ending an endless program does not lose the compiler.

import { unpack } from "../pack";
import { isStackOverflow, serve } from "../transcript";
import { Builder } from "./build";
import { Clang } from "./clang";
import recorderHeader from "./recorder.h?source";
import { run } from "./run";

function serveCpp(): void {
  let builder: Builder;
  let module: WebAssembly.Module;
  serve({
    async start({ packs }) {
      builder = new Builder(await Clang.load(await unpack(packs)), recorderHeader);
    },
    build: (request) =>
      builder.build(request).catch((error) => {
        if (!isStackOverflow(error) && !(error instanceof WebAssembly.RuntimeError)) throw error;
        return { kind: "beyond", reason: "The compiler ran out of stack or memory on this program." };
      }),
    async load({ program }) {
      module = await WebAssembly.compile(program as Uint8Array<ArrayBuffer>);
    },
    run: (request) => run(module, request),
  });
}

serveCpp();
