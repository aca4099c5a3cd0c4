// From the sources to a site.

import { readFileSync } from "node:fs";
import path from "node:path";
import { WASM_TARGET } from "./setup.js";
import { root, run, stage, tool, unlessFresh } from "./shell.js";

const BINDINGS = "build/wasm";

/**
 * Writes the wasm file and its bindings to `build/wasm`.
 * @param {{ shrink: boolean }} options Shrinking takes a while and only matters over a network.
 */
export function compileWasm({ shrink }) {
  stage("Compiling the solver to WebAssembly");
  const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const options = ["--locked", "--target-dir", target];
  // Naming the crate type here, not in Cargo.toml, keeps link-time optimisation on.
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--target", WASM_TARGET];
  run("cargo", ["rustc", "--profile", "wasm", ...options, ...library]);

  const compiled = path.join(target, WASM_TARGET, "wasm", "landgrab.wasm");
  unlessFresh(`${BINDINGS}/.stamp`, [readFileSync(compiled), String(shrink)], () => {
    stage("Writing the JavaScript bindings");
    const bindgen = ["--profile", "tool", "--package", "landgrab-bindgen", "--example", "bindgen"];
    run("cargo", ["run", ...options, ...bindgen, "--", compiled, BINDINGS]);
    if (!shrink) return;
    stage("Shrinking the wasm file");
    const wasm = `${BINDINGS}/landgrab_bg.wasm`;
    const features = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
    tool("binaryen", "wasm-opt", [wasm, "-O2", ...features.map((name) => `--enable-${name}`), "-o", wasm]);
  });
}

/**
 * Writes the static site, and the whole app as `landgrab.html`.
 * @param {string} folder
 */
export function bundle(folder) {
  stage(`Bundling the page into ${folder}`);
  tool("webpack-cli", "webpack-cli", ["--env", `folder=${folder}`]);
}
