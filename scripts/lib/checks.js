// All of `npm run check`, which is also the first part of `npm test`.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { IN_TARGET } from "./cargo.js";
import { compileLibrary, compileWasm } from "./compile.js";
import { setUpLinters, WASM_TARGET } from "./setup.js";
import { root, run, runTool, stage } from "./shell.js";

/** These need the bundled site, so they are left to `npm test`. */
export const TESTS_NEEDING_DIST = ["tests/package/installed.test.js", "tests/released/module.test.js"];

/** @param {{ isComplete: boolean }} options Whether to optimise the wasm files and run the slow Rust tests. */
export function checkWithoutBrowser({ isComplete }) {
  const profile = isComplete ? "wasm" : "quick";
  lint();

  compileWasm(profile);
  compileLibrary(profile);
  stage("Types");
  runTool("typescript", "tsc", []);

  stage("Rust tests");
  run("cargo", ["test", "--locked", "--", ...(isComplete ? ["--include-ignored"] : [])], { stdio: "inherit" });

  stage("Tests of the npm package, of the scripts and of the page's store");
  const files = ["tests/package", "tests/released", "tests/scripts"].flatMap(testsIn);
  // Node would leave one core idle, which is half of a small machine.
  const onAllCores = `--test-concurrency=${availableParallelism()}`;
  const withoutDist = files.filter((file) => !TESTS_NEEDING_DIST.includes(file));
  runNodeTests(withoutDist, [onAllCores]);
  runNodeTests(testsIn("tests/store"), [onAllCores, "--import", "./tests/store/loader.js"]);
}

function lint() {
  const lintFlags = setUpLinters();
  const clippy = (/** @type {string[]} */ ...args) =>
    run("cargo", ["clippy", ...IN_TARGET, ...args, "--", ...lintFlags]);

  stage("Formatting and lints");
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  run("cargo", ["fmt", "--all", "--check"]);
  clippy("--workspace", "--all-targets");
  clippy("--lib", "--no-default-features", "--target", WASM_TARGET);
  clippy("--package", "landgrab-search-judge", "--package", "landgrab-library", "--target", WASM_TARGET);
  clippy("--manifest-path", ".fuzz/Cargo.toml", "--no-default-features");
  const env = { ...process.env, RUSTDOCFLAGS: lintFlags.join(" ") };
  run("cargo", ["doc", "--locked", "--lib", "--no-deps"], { env });
}

/**
 * Tests are named one by one, as Node 20 takes no pattern and later versions take no folder.
 * @param {string} folder
 */
export function testsIn(folder) {
  const names = readdirSync(path.join(root, folder)).filter((name) => name.endsWith(".test.js"));
  return names.map((name) => `${folder}/${name}`);
}

/**
 * @param {string[]} files
 * @param {string[]} [nodeOptions]
 */
export function runNodeTests(files, nodeOptions = []) {
  run(process.execPath, [...nodeOptions, "--test", ...files], { stdio: "inherit" });
}
