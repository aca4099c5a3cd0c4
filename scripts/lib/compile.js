// From the sources to the site that is released.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { forPlatform, IN_TARGET, target } from "./cargo.js";
import { WASM_TARGET } from "./setup.js";
import { root, run, stage, tool, unlessFresh } from "./shell.js";

export const SOLVER = "build/wasm";
/** The search and the testing of solutions have a wasm file of their own, which the first load does not carry. */
export const SEARCH_JUDGE = "build/search-judge";
/** The npm package has its own too, with none of the page in it. */
export const LIBRARY = "build/library";

/** All that a bundle is made from, besides the wasm files. */
export const PAGE_SOURCES = [
  "www",
  "index.html",
  "webpack.config.js",
  "tsconfig.json",
  "package-lock.json",
  "scripts/lib/page-plugin.js",
];

/** Writes the page's two wasm files and their bindings. */
export function compileWasm() {
  stage("Compiling the solver to WebAssembly");
  // Naming the crate type here, not in Cargo.toml, keeps link-time optimisation on.
  compile("landgrab", ["--lib", "--crate-type", "cdylib", "--no-default-features"], SOLVER, () =>
    shrink(`${SOLVER}/landgrab_bg.wasm`),
  );
  stage("Compiling the search and the judge to WebAssembly");
  compile("landgrab_search_judge", ["--package", "landgrab-search-judge"], SEARCH_JUDGE);
}

/** Writes the npm package's bindings, and its wasm file as a module. */
export function compileLibrary() {
  stage("Compiling the npm package to WebAssembly");
  compile("landgrab_library", ["--package", "landgrab-library"], LIBRARY, () => {
    const file = path.join(root, LIBRARY, "landgrab_library_bg.wasm");
    shrink(file);
    writeFileSync(path.join(root, LIBRARY, "base64.js"), `export default "${readFileSync(file, "base64")}";\n`);
  });
}

/**
 * @param {string} name
 * @param {string[]} library The arguments that choose it.
 * @param {string} folder
 * @param {() => void} [finish]
 */
function compile(name, library, folder, finish) {
  run("cargo", ["rustc", "--profile", "wasm", ...IN_TARGET, ...forPlatform(WASM_TARGET), ...library]);
  const compiled = path.join(target, WASM_TARGET, "wasm", `${name}.wasm`);
  unlessFresh(`${folder}/.stamp`, contentsOf([compiled, "crates/bindgen", "scripts/lib/compile.js"]), () => {
    stage("Writing the JavaScript bindings");
    const bindgen = ["--profile", "tool", "--package", "landgrab-bindgen", "--example", "bindgen"];
    run("cargo", ["run", ...IN_TARGET, ...bindgen, "--", compiled, folder]);
    finish?.();
  });
}

/** @param {string} file */
function shrink(file) {
  stage("Shrinking the wasm file");
  const features = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
  tool("binaryen", "wasm-opt", [file, "-O2", ...features.map((name) => `--enable-${name}`), "-o", file]);
}

/** Writes the static site to `dist`, with the whole app as `landgrab.html`. */
export function bundle() {
  unlessFresh("dist/.stamp", contentsOf([...PAGE_SOURCES, `${SOLVER}/.stamp`, `${SEARCH_JUDGE}/.stamp`]), () => {
    stage("Bundling the page into dist");
    tool("webpack-cli", "webpack-cli", []);
  });
}

/**
 * Each file, and every file under each folder.
 * @param {string[]} names
 * @returns {string[]}
 */
export function filesIn(names) {
  return names.flatMap((name) => {
    const file = path.resolve(root, name);
    return statSync(file).isDirectory() ? filesIn(readdirSync(file).map((child) => path.join(name, child))) : [name];
  });
}

/**
 * The name and the bytes of each of those files.
 * @param {string[]} names
 */
export function contentsOf(names) {
  return filesIn(names).flatMap((name) => [name, readFileSync(path.resolve(root, name))]);
}
