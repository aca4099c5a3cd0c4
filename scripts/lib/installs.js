// Installs Landgrab in empty folders as a user would, and solves a sample with each install.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { askRustc, forPlatform, target } from "./cargo.js";
import { refuseLocalPaths } from "./local-paths.js";
import { ask, foldersOnPath, npm, programIn, root, run, stage, stop } from "./shell.js";

const SAMPLE = path.join(root, "tests/cases/answers/influence-sample");
const SOLVE_WITH_MODULE = `
  import { readFileSync } from "node:fs";
  import init, { solve } from "landgrab";
  await init();
  process.stdout.write(solve(readFileSync(process.argv[1], "utf8")));
`;

/** Installs the working files, whether they are committed or not. */
export function tryPackedInstalls() {
  stage("Installing the crate from the output of cargo package");
  // This profile compiles fastest. The checkout never builds the crate with it, so neither build replaces the other.
  const options = ["--profile", "tool", "--target-dir", target, ...forPlatform(askRustc("host-tuple"))];
  refuseLocalPaths([tryCrate(["--path", unpackedCrate(), ...options])]);
  stage("Installing the npm package from the output of npm pack, with no Rust on PATH");
  tryModule(installPackedModule());
}

export function tryGitInstalls() {
  const url = pathToFileURL(path.resolve(root)).href;
  stage("Installing the crate from a git URL");
  tryCrate(["--git", url]);
  stage("Installing the npm package from a git URL");
  tryModule(installModule(["--allow-git=all", `git+${url}`], process.env));
}

/** Gives the folder of a new project that depends on the packed npm package. */
export function installPackedModule() {
  const folder = emptyFolder();
  npm(["pack", "--loglevel=warn", "--pack-destination", folder]);
  const [tarball = ""] = readdirSync(folder);
  return installModule([path.join(folder, tarball)], withoutRust());
}

/**
 * @param {string[]} source The arguments that tell `npm install` what to install.
 * @param {NodeJS.ProcessEnv} env
 */
function installModule(source, env) {
  const folder = emptyFolder();
  writeFileSync(path.join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  npm(["install", "--no-audit", "--no-fund", ...source], { cwd: folder, env });
  return folder;
}

function withoutRust() {
  const hasRust = (/** @type {string} */ folder) =>
    ["cargo", "rustc", "rustup", "micromamba"].some((program) => existsSync(programIn(folder, program)));
  // Windows spells it `Path`.
  const others = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "PATH");
  const folders = foldersOnPath().filter((folder) => !hasRust(folder));
  return { ...Object.fromEntries(others), PATH: folders.join(path.delimiter) };
}

function unpackedCrate() {
  const folder = emptyFolder();
  run("cargo", ["package", "--quiet", "--locked", "--allow-dirty", "--no-verify", "--target-dir", folder]);
  const cwd = path.join(folder, "package");
  const crate = readdirSync(cwd).find((name) => name.endsWith(".crate")) ?? stop("cargo package wrote no crate.");
  // A crate's files all carry one old date. Without -m, cargo would take an earlier build of them for fresh.
  run("tar", ["-xzmf", crate], { cwd });
  return path.join(cwd, path.basename(crate, ".crate"));
}

/**
 * Gives the installed program.
 * @param {string[]} source The arguments that tell `cargo install` what to install.
 */
function tryCrate(source) {
  const folder = emptyFolder();
  run("cargo", ["install", "--quiet", "--locked", "--root", folder, ...source], { cwd: folder });
  const program = programIn(path.join(folder, "bin"), "landgrab");
  solveSample(program, ["solve"], folder);
  return program;
}

/** @param {string} folder */
function tryModule(folder) {
  solveSample(process.execPath, ["--input-type=module", "--eval", SOLVE_WITH_MODULE], folder);
  for (const name of ["landgrab.html", "notices.txt"]) {
    if (!existsSync(path.join(folder, "node_modules/landgrab/dist", name))) stop(`The package has no ${name}.`);
  }
}

/**
 * @param {string} program
 * @param {string[]} args The sample's path follows them.
 * @param {string} cwd
 */
export function solveSample(program, args, cwd) {
  const output = ask(program, [...args, `${SAMPLE}.in`], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const expected = readFileSync(`${SAMPLE}.out`, "utf8").trim();
  if (output !== expected) stop(`The install should print:\n${expected}\nbut it printed:\n${output ?? "nothing"}`);
  console.error("It solved the sample.");
}

function emptyFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
