// The native programs: building them and running them.

import { spawnSync } from "node:child_process";
import path from "node:path";
import { target } from "../scripts/lib/compile.js";
import { programIn, run, stage, stop } from "../scripts/lib/shell.js";

export function compileNative() {
  stage("Compiling the command line and the baselines");
  const packages = ["--package", "landgrab", "--package", "landgrab-bench"];
  run("cargo", ["build", "--release", "--locked", "--target-dir", target, ...packages]);
}

/** @param {string} name */
export function program(name) {
  return programIn(path.join(target, "release"), name);
}

/**
 * What one of the programs prints.
 * @param {string} name
 * @param {(string | number)[]} args
 */
export function output(name, ...args) {
  const ended = spawnSync(program(name), args.map(String), { encoding: "utf8", maxBuffer: 2 ** 27 });
  return ended.status === 0 ? ended.stdout : stop(`Failed: ${name} ${args.join(" ")}\n${ended.error ?? ended.stderr}`);
}

/**
 * Runs the stopwatch, `native/src/bin/measure`. What it could not measure is NaN.
 * @param {(string | number)[]} args
 */
export function measure(...args) {
  return JSON.parse(output("measure", ...args), (_, value) => value ?? Number.NaN);
}
