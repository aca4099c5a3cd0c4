// The inputs, from `landgrab generate` with one seed.

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "../scripts/lib/shell.js";
import { output } from "./native.js";

const SEED = 1;
const FOLDER = path.join(root, "build/workloads");

/** @typedef {{ name: string, file: string, text: string, answer: string }} Workload */

/**
 * @param {string} name
 * @param {string} recipe The arguments of `generate`.
 * @returns {Workload}
 */
function generate(name, recipe) {
  const text = output("landgrab", ...`generate ${recipe} --seed ${SEED}`.split(" "));
  const file = path.join(FOLDER, `${recipe.replace(/\W+/g, "-")}.in`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, text);
  return { name, file, text, answer: output("landgrab", "solve", file) };
}

/** The contest's largest files: 100 boards of 26×26. */
export function influenceFiles() {
  return [8, 60, 340].map((pieces) => generate(`${pieces} pieces`, `influence --kind largest --pieces ${pieces}`));
}

/**
 * @param {number} side
 * @param {number} pieces
 */
export function influenceBoard(side, pieces) {
  const name = `${side}×${side}, ${pieces.toLocaleString("en")} pieces`;
  return generate(name, `influence --kind largest --data-sets 1 --size ${side} --pieces ${pieces}`);
}

export const KILANI_KINDS = ["open", "walls", "crowded", "huge-speeds", "corridor"];

/** @param {string} kind */
export function kilaniBoard(kind, side = 1000) {
  return generate(kind.replace("-", " "), `kilani --kind ${kind} --size ${side} --players 9`);
}
