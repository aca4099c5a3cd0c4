// Running other programs, the same way on every platform.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} name */
export function stage(name) {
  console.error(`\n== ${name}`);
}

/** @type {(message: string) => never} */
export const stop = (message) => {
  console.error(`\n${message}`);
  process.exit(1);
};

/**
 * Runs a program in the project's folder, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  // Progress goes to standard error, which keeps the output of `npm pack` clean.
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) stop(`Failed: ${[program, ...args].join(" ")}${error ? `\n${error.message}` : ""}`);
}

/**
 * Runs a program while the script goes on, and gives whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export async function runInBackground(program, args) {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2] }), "close");
  return status === 0;
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function ask(program, args, options) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs npm's own script where that can be found, which needs neither a PATH nor, on Windows, a shell.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function npm(args, options) {
  const onPath = findOnPath("npm");
  const besideNode = path.join(path.dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const candidates = [process.env.npm_execpath, onPath && realpathSync(onPath), besideNode];
  const script = candidates.find((file) => file?.endsWith("npm-cli.js") && existsSync(file));
  if (script) run(process.execPath, [script, ...args], options);
  else run("npm", args, { shell: process.platform === "win32", ...options });
}

/**
 * Runs a command that an installed npm package provides.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(packageName, command, args, options) {
  const folder = path.join(root, "node_modules", packageName);
  /** @type {{ bin: Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  run(process.execPath, [path.join(folder, bin[command] ?? command), ...args], options);
}

/**
 * @param {string} folder
 * @param {string} program
 */
export function programIn(folder, program) {
  return path.join(folder, process.platform === "win32" ? `${program}.exe` : program);
}

export function foldersOnPath() {
  return (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
}

/** @param {string} program */
export function findOnPath(program) {
  return foldersOnPath()
    .map((folder) => programIn(folder, program))
    .find(existsSync);
}

/**
 * Does `work` unless it has already been finished for the same inputs.
 * @param {string} stamp A file beside the work's output, so that removing one removes both.
 * @param {(string | Buffer)[]} inputs
 * @param {() => void} work
 */
export function unlessFresh(stamp, inputs, work) {
  if (isFresh(stamp, inputs)) return;
  const file = path.resolve(root, stamp);
  rmSync(file, { force: true });
  work();
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, digestOf(inputs));
}

/**
 * @param {string} stamp
 * @param {(string | Buffer)[]} inputs
 */
export function isFresh(stamp, inputs) {
  const file = path.resolve(root, stamp);
  return existsSync(file) && readFileSync(file, "utf8") === digestOf(inputs);
}

/** @param {(string | Buffer)[]} inputs */
function digestOf(inputs) {
  return inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
}
