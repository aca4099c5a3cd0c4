// The generated bindings, and with them every type that crosses from Rust.

export type {
  Check as ChecklistItem,
  Contrast,
  Diagnosis,
  Difference,
  Evidence,
  Retry,
  RunOutcome,
  RunRequest,
  TestBuild,
  TestProgress,
  TestReport,
  TestStep,
} from "../../build/search-judge/landgrab_search_judge.js";
export * from "../../build/wasm/landgrab.js";
export { default as instantiate } from "../../build/wasm/landgrab.js";
