// Compiles the wasm files, and bundles the site.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { forPlatform, IN_TARGET, target } from "./cargo.js";
import { crateNotices, packageNotices, writeNotices } from "./notices.js";
import { WASM_TARGET } from "./setup.js";
import { root, run, runTool, stage, stop, unlessFresh } from "./shell.js";

export const SOLVER = "build/wasm";
/** The search and the testing of solutions have a wasm file of their own, which the first load does not carry. */
export const SEARCH_JUDGE = "build/search-judge";
/** The npm package has its own too, with none of the page in it. */
export const LIBRARY = "build/library";
/** Where `npm start` keeps the one-file page, which it bundles when that is first exported. */
export const EXPORTED_PAGE = "build/exported-page";

const NOTICES = "build/notices.txt";
/** Shown where a link to the site is shared. */
export const PREVIEW = "docs/pictures/influence.png";

/** All that a bundle is made from, besides the wasm files. */
const PAGE_SOURCES = [
  "www",
  NOTICES,
  PREVIEW,
  "index.html",
  "webpack.config.js",
  "tsconfig.json",
  "package-lock.json",
  "scripts/lib/page-plugin.js",
];

/**
 * A profile of Cargo.toml: "wasm" for what is released, or "quick". Both write to the same folders, where the sources
 * import from, so every script compiles with the profile that it needs before it reads them.
 * @typedef {"wasm" | "quick"} Profile
 */

/**
 * Writes what the page's sources import: the two wasm files, their bindings, and the notices.
 * @param {Profile} profile
 */
export function compileWasm(profile) {
  stage("Compiling the solver to WebAssembly");
  // Naming the crate type here, not in Cargo.toml, keeps link-time optimisation on.
  compile(profile, "landgrab", ["--lib", "--crate-type", "cdylib", "--no-default-features"], SOLVER, () => {
    if (profile === "wasm") shrink(`${SOLVER}/landgrab_bg.wasm`);
  });
  stage("Compiling the search and the judge to WebAssembly");
  compile(profile, "landgrab_search_judge", ["--package", "landgrab-search-judge"], SEARCH_JUDGE);
  const crates = crateNotices(WASM_TARGET, ["--package=landgrab-search-judge", "--package=landgrab-library"]);
  writeNotices(NOTICES, [...packageNotices(filesIn(["www"])), ...crates]);
}

/**
 * Writes the npm package's bindings, and its wasm file as a module.
 * @param {Profile} profile
 */
export function compileLibrary(profile) {
  stage("Compiling the npm package to WebAssembly");
  compile(profile, "landgrab_library", ["--package", "landgrab-library"], LIBRARY, () => {
    const file = path.join(root, LIBRARY, "landgrab_library_bg.wasm");
    if (profile === "wasm") shrink(file);
    writeFileSync(path.join(root, LIBRARY, "base64.js"), `export default "${readFileSync(file, "base64")}";\n`);
  });
}

/**
 * @param {Profile} profile
 * @param {string} name
 * @param {string[]} selection The arguments that tell cargo which library to compile.
 * @param {string} folder
 * @param {() => void} [finish] Runs whenever the folder has been written anew.
 */
function compile(profile, name, selection, folder, finish) {
  run("cargo", ["rustc", "--profile", profile, ...IN_TARGET, ...forPlatform(WASM_TARGET), ...selection]);
  const compiled = path.join(target, WASM_TARGET, profile, `${name}.wasm`);
  unlessFresh(`${folder}/.stamp`, contentsOf([compiled, "crates/bindgen", "scripts/lib/compile.js"]), () => {
    stage("Writing the JavaScript bindings");
    mkdirSync(path.join(root, folder), { recursive: true });
    writeFileSync(path.join(root, folder, ".profile"), profile);
    const bindgen = ["--profile", "tool", "--package", "landgrab-bindgen", "--example", "bindgen"];
    run("cargo", ["run", ...IN_TARGET, ...bindgen, "--", compiled, folder]);
    finish?.();
  });
}

/** @param {string} file */
function shrink(file) {
  stage("Shrinking the wasm file");
  const features = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];
  runTool("binaryen", "wasm-opt", [file, "-O2", ...features.map((name) => `--enable-${name}`), "-o", file]);
}

/**
 * Writes the static site to `dist`, with the whole app as `landgrab.html`.
 * @param {Profile} profile
 */
export function buildSite(profile) {
  compileWasm(profile);
  unlessFresh("dist/.stamp", [profile, process.env.SITE_URL ?? "", ...pageInputs()], () => {
    stage("Bundling the page into dist");
    runTool("webpack-cli", "webpack-cli", []);
    const profiles = [SOLVER, SEARCH_JUDGE].map((folder) => readFileSync(path.join(root, folder, ".profile"), "utf8"));
    if (profiles.some((written) => written !== profile)) {
      stop("Another command, such as npm start, replaced the wasm files during this build. Run it again.");
    }
  });
}

export function bundleExportedPage() {
  unlessFresh(`${EXPORTED_PAGE}/.stamp`, pageInputs(), () => {
    stage("Bundling the page as one file, for export");
    runTool("webpack-cli", "webpack-cli", ["--env", "exportedPage"]);
  });
}

function pageInputs() {
  return contentsOf([...PAGE_SOURCES, `${SOLVER}/.stamp`, `${SEARCH_JUDGE}/.stamp`]);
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
 * The name and the bytes of each file, and of every file under each folder.
 * @param {string[]} names
 */
export function contentsOf(names) {
  return filesIn(names).flatMap((name) => [name, readFileSync(path.resolve(root, name))]);
}
