// The build that nobody downloads, so that only the wait for it counts. It has one wasm file in place of two.

import { cpSync } from "node:fs";
import path from "node:path";
import { askRustc, forPlatform, IN_TARGET, target } from "./cargo.js";
import { contentsOf, PAGE_SOURCES, SEARCH_JUDGE, SOLVER } from "./compile.js";
import { WASM_TARGET } from "./setup.js";
import { attempt, attemptUnlessFresh, programIn, root, scriptOf, stage } from "./shell.js";

export const QUICK = "build/quick";
const BINDINGS = `${QUICK}/wasm`;
const STAMP = `${BINDINGS}/.stamp`;

/** Writes the wasm file and its bindings, and gives whether that worked. Cargo is under way when this returns. */
export async function compileQuickly() {
  stage("Compiling the solver to WebAssembly, and the tool that writes its bindings");
  const host = askRustc("host-tuple");
  // Each package is empty on the other's platform. Built together, they share their macros and keep every core busy.
  const packages = ["--package", "landgrab-search-judge", "--package", "landgrab-bindgen", "--lib", "--examples"];
  const options = ["--profile", "quick", "--no-default-features", ...forPlatform(WASM_TARGET), "--target", host];
  if (!(await attempt("cargo", ["build", ...IN_TARGET, ...options, ...packages]))) return false;

  const compiled = path.join(target, WASM_TARGET, "quick", "landgrab_search_judge.wasm");
  return attemptUnlessFresh(STAMP, contentsOf([compiled, "crates/bindgen"]), () =>
    attempt(programIn(path.join(target, host, "quick/examples"), "bindgen"), [compiled, BINDINGS]),
  );
}

/**
 * Bundles into a folder of `build/quick`, and gives whether that worked.
 * @param {"site" | "one-file"} name
 */
export function bundleQuickly(name) {
  return attemptUnlessFresh(`${QUICK}/${name}/.stamp`, contentsOf([...PAGE_SOURCES, STAMP]), () => {
    stage(name === "site" ? "Bundling the page" : "Bundling the page as one file, for export");
    return attempt(process.execPath, [scriptOf("webpack-cli", "webpack-cli"), "--env", `quick=${name}`]);
  });
}

/** Puts the wasm file where the tests and `tsc` look for the released two. Its stamp makes a full build replace it. */
export function standInForRelease() {
  for (const [folder, name] of Object.entries({ [SOLVER]: "landgrab", [SEARCH_JUDGE]: "landgrab_search_judge" })) {
    for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
      cpSync(path.join(root, BINDINGS, `landgrab_search_judge${ending}`), path.join(root, folder, name + ending));
    }
    cpSync(path.join(root, STAMP), path.join(root, folder, ".stamp"));
  }
}
