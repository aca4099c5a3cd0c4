// The generated bindings, and with them every type that crosses from Rust.

export type {
  Access,
  CellChange,
  CellLook,
  Check as ChecklistItem,
  Contrast,
  Diagnosis,
  Difference,
  Evidence,
  LineNote,
  MarkedOutput,
  Recording,
  Replay,
  ReplayFinding,
  ReplayPlace,
  ReplayRequest,
  ReplayStep,
  ReplayView,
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
