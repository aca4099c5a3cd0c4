// Installs whatever a script needs and the machine lacks. Runs before `node_modules` exists, so it imports none.

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { ask, findOnPath, npm, programIn, root, run, runTool, stage, stop, unlessFresh } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** Lint warnings fail only on these, so that a newer clippy cannot fail a checkout that was clean. */
const LINTED_RUSTS = ["1.95.", "1.96."];
const CACHE = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), ".cache");
const CONDA_PREFIX = path.join(CACHE, "landgrab", `rust-${CONDA_RUST}`);
const MIN_NODE = "20.10";
/** @type {Partial<Record<NodeJS.Platform, string>>} */
const LINKER_ADVICE = {
  win32: 'For link.exe, install the Build Tools for Visual Studio with "Desktop development with C++"',
  darwin: 'Install one with "xcode-select --install"',
};

export function setUpPackages() {
  if (process.versions.node.localeCompare(MIN_NODE, "en", { numeric: true }) < 0) {
    stop(`Landgrab needs Node ${MIN_NODE} or later, and this is ${process.version}.`);
  }
  unlessFresh("node_modules/.landgrab-stamp", [readFileSync(path.join(root, "package-lock.json"))], () => {
    stage("Installing the npm packages");
    // Without --no-dry-run, this would install nothing when it is run by `npm pack --dry-run`.
    npm(["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"]);
  });
}

/** Leaves a Rust that can build for WebAssembly first on PATH. */
export function setUpRust() {
  // Rust from conda-forge is looked for before rustup is tried, so that later runs do not wait for it to fail again.
  const isReady = hasWasmTarget() || useCondaRust() || addTargetWithRustup() || installCondaRust();
  if (!isReady) {
    const rustc = findOnPath("rustc");
    const found = rustc ? `, which ${rustc} lacks` : "";
    const advice = `Put rustup's Rust first on PATH, run "rustup target add ${WASM_TARGET}", then run this again.`;
    stop(`Landgrab needs Rust with the ${WASM_TARGET} target${found}. ${advice}`);
  }
  if (canLink() || (installWithApt("a C linker", ["gcc", "libc6-dev"]) && canLink())) return;
  stop(
    `Rust needs a linker, and has none that works. ${LINKER_ADVICE[process.platform] ?? "Install gcc or clang"}, then run this again.`,
  );
}

/** Links a program to find out, because Windows keeps its linker off the PATH and macOS may have only a stub. */
function canLink() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
  const isLinked = ask("rustc", ["-", "--out-dir", folder], { input: "fn main() {}" }) !== undefined;
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  return isLinked;
}

function hasWasmTarget(rustc = "rustc") {
  return existsSync(ask(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
}

function addTargetWithRustup() {
  if (!findOnPath("rustup")) return false;
  stage("Adding Rust's WebAssembly target with rustup");
  ask("rustup", ["target", "add", WASM_TARGET], { stdio: ["ignore", "pipe", "inherit"] });
  return hasWasmTarget();
}

/** Puts the Rust from conda-forge first on PATH, if it has been installed. */
function useCondaRust() {
  const programs = path.join(CONDA_PREFIX, process.platform === "win32" ? "Library" : "", "bin");
  if (!hasWasmTarget(programIn(programs, "rustc"))) return false;
  process.env.PATH = `${programs}${path.delimiter}${process.env.PATH}`;
  return true;
}

function installCondaRust() {
  if (!findOnPath("micromamba")) return false;
  stage(`Installing Rust ${CONDA_RUST} with the WebAssembly target into ${CONDA_PREFIX} (1.9 GB)`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", ...packages]);
  return useCondaRust();
}

/** Gives the flags that set how strict clippy and rustdoc are. */
export function setUpLinters() {
  for (const [command, component] of Object.entries({ clippy: "clippy", fmt: "rustfmt" })) {
    if (ask("cargo", [command, "--version"])) continue;
    if (!findOnPath("rustup")) stop(`The checks need ${component}. Install it, then run this again.`);
    stage(`Adding ${component}`);
    run("rustup", ["component", "add", component]);
  }
  const version = ask("rustc", ["--version"]) ?? "";
  return LINTED_RUSTS.some((linted) => version.startsWith(`rustc ${linted}`)) ? ["-D", "warnings"] : [];
}

/** Sets `CHROMIUM` to the browser to use, or leaves it unset for Playwright's own. */
export function setUpBrowser() {
  const named = process.env.CHROMIUM;
  const browser = named
    ? [named, findOnPath(named)].find((file) => file && existsSync(file))
    : findBrowser() || (installWithApt("Chromium", ["chromium"]) && findBrowser());
  if (browser) process.env.CHROMIUM = path.resolve(browser);
  else if (named) stop(`CHROMIUM names ${named}, which does not exist.`);
  else {
    stage("Installing Playwright's Chromium, unless it is there already");
    runTool("@playwright/test", "playwright", ["install", ...(canUseApt() ? ["--with-deps"] : []), "chromium"]);
  }
}

function findBrowser() {
  // Ubuntu's package is a stub that fails without snap. On Windows, asking for the version opens a window.
  const works = (/** @type {string} */ file) => process.platform === "win32" || ask(file, ["--version"]);
  return ["chromium", "chromium-browser", "google-chrome", "chrome"]
    .map(findOnPath)
    .find((file) => file && works(file));
}

function canUseApt() {
  return process.getuid?.() === 0 && findOnPath("apt-get") !== undefined;
}

/**
 * @param {string} what
 * @param {string[]} packages
 * @param {{ isOptional?: boolean }} [options] Optional packages are left out if the system does not offer them.
 */
export function installWithApt(what, packages, { isOptional } = {}) {
  if (!canUseApt()) return false;
  stage(`Installing ${what} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...packages];
  if (isOptional && ask("apt-get", [...install, "--simulate"], { env }) === undefined) return false;
  run("apt-get", install, { env });
  return true;
}
