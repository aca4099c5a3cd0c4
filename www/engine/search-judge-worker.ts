import instantiate from "../../build/search-judge/landgrab_search_judge.js";
import { answerRequests } from "./channel";
import { searchJudgeCalls } from "./search-judge-calls";

answerRequests(self, {
  ...searchJudgeCalls(),
  start: async (wasm: WebAssembly.Module) => void (await instantiate({ module_or_path: wasm })),
});
