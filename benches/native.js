// The native programs: building them and running them.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { target } from "../scripts/lib/cargo.js";
import { programIn, run, stage, stop } from "../scripts/lib/shell.js";

export function compileNative() {
  stage("Compiling the command line and the baselines");
  // Two builds, because one would merge their features and change the command line from the one that is released.
  for (const what of [[], ["--package", "landgrab-bench", "--examples"]]) {
    run("cargo", ["build", "--release", "--locked", "--target-dir", target, ...what]);
  }
}

/** @param {string} name */
export function program(name) {
  const file = programIn(path.join(target, "release", name === "landgrab" ? "" : "examples"), name);
  return existsSync(file) ? file : stop(`${file} has not been built: leave out --no-build.`);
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
 * Runs the stopwatch, `native/examples/measure`.
 * @param {(string | number)[]} args
 */
export function measure(...args) {
  return JSON.parse(output("measure", ...args));
}
