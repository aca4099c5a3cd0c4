import { instantiate } from "./bindings";
import { answerRequests } from "./channel";
import { solverCalls } from "./solver-calls";

answerRequests(self, {
  ...solverCalls,
  start: async (wasm: WebAssembly.Module) => void (await instantiate({ module_or_path: wasm })),
});
