import instantiate from "../../build/search-judge/landgrab_search_judge.js";
import { answerOrders } from "./channel";
import { machineOrders } from "./machine";

answerOrders(self, {
  ...machineOrders(),
  start: async (module: WebAssembly.Module) => void (await instantiate({ module_or_path: module })),
});
