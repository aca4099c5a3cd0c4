import { readdirSync } from "node:fs";
import path from "node:path";
import { IN_TARGET } from "./lib/cargo.js";
import { bundle, compileLibrary, compileWasm, LIBRARY, SEARCH_JUDGE, SOLVER } from "./lib/compile.js";
import { tryPackedInstalls } from "./lib/installs.js";
import { refuseLocalPaths } from "./lib/local-paths.js";
import { setUpOtherBrowsers } from "./lib/other-browsers.js";
import { setUpBrowser, setUpLinters, setUpPackages, setUpRust, WASM_TARGET } from "./lib/setup.js";
import { root, run, stage, tool } from "./lib/shell.js";
import { addToolchains } from "./lib/toolchains.js";

setUpPackages();
setUpRust();
const strictness = setUpLinters();
setUpBrowser();
setUpOtherBrowsers();

stage("Formatting and lints");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...strictness]);
run("cargo", ["clippy", "--locked", "--lib", "--no-default-features", "--target", WASM_TARGET, ...strictness]);
const wasmPackages = ["--package", "landgrab-search-judge", "--package", "landgrab-library"];
run("cargo", ["clippy", "--locked", ...wasmPackages, "--target", WASM_TARGET, ...strictness]);
const fuzzTarget = ["--manifest-path", ".fuzz/Cargo.toml", "--no-default-features"];
run("cargo", ["clippy", ...IN_TARGET, ...fuzzTarget, ...strictness]);
const docs = { ...process.env, RUSTDOCFLAGS: strictness.slice(1).join(" ") };
run("cargo", ["doc", "--locked", "--lib", "--no-deps"], { env: docs });
tool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);

stage("Rust tests");
run("cargo", ["test", "--locked"], { stdio: "inherit" });

compileWasm();
compileLibrary();
stage("Types");
tool("typescript", "tsc", []);
bundle();
addToolchains("dist");
refuseLocalPaths(["dist", LIBRARY, SOLVER, SEARCH_JUDGE]);

tryPackedInstalls();

stage("Tests of the npm package, of the scripts and of the page's store");
// Named one by one, as Node 20 takes no pattern and later versions take no folder.
const testsIn = (/** @type {string} */ folder) =>
  readdirSync(path.join(root, folder)).flatMap((name) => (name.endsWith(".test.js") ? [`${folder}/${name}`] : []));
run(process.execPath, ["--test", ...["tests/package", "tests/released", "tests/scripts"].flatMap(testsIn)], {
  stdio: "inherit",
});
run(process.execPath, ["--import", "./tests/store/loader.js", "--test", ...testsIn("tests/store")], {
  stdio: "inherit",
});

stage("Browser tests");
tool("@playwright/test", "playwright", ["test"], { stdio: "inherit" });

stage("A short run in Firefox and WebKit");
run(process.execPath, ["--test", ...testsIn("tests/other-browsers")], { stdio: "inherit" });
