import { bundle, compileWasm } from "./lib/compile.js";
import { setUpBrowser, setUpLinters, setUpPackages, setUpRust, WASM_TARGET } from "./lib/setup.js";
import { run, stage, tool } from "./lib/shell.js";

setUpPackages();
setUpRust();
const strictness = setUpLinters();
setUpBrowser();

stage("Formatting and lints");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...strictness]);
run("cargo", ["clippy", "--locked", "--lib", "--no-default-features", "--target", WASM_TARGET, ...strictness]);
tool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);

stage("Rust tests");
run("cargo", ["test", "--locked"], { stdio: "inherit" });

compileWasm({ shrink: true });
stage("Types");
tool("typescript", "tsc", []);
bundle("dist");

stage("Browser tests");
tool("@playwright/test", "playwright", ["test"], { stdio: "inherit" });
