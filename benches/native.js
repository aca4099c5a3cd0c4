// The native programs: building them and running them.

import { existsSync } from "node:fs";
import path from "node:path";
import { target } from "../scripts/lib/compile.js";
import { ask, programIn, run, stage, stop } from "../scripts/lib/shell.js";

export function compileNative() {
  stage("Compiling the command line and the baselines");
  run("cargo", ["build", "--release", "--locked", "--target-dir", target]);
}

/** @param {string} name */
export function program(name) {
  const built = ["release", "debug"].map((profile) => programIn(path.join(target, profile), name)).find(existsSync);
  return built ?? stop(`${name} has not been built.`);
}

/**
 * What one of the programs prints.
 * @param {string} name
 * @param {string[]} args
 */
export function output(name, args) {
  const printed = ask(program(name), args, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: 2 ** 27 });
  return printed === undefined ? stop(`Failed: ${name} ${args.join(" ")}`) : `${printed}\n`;
}
