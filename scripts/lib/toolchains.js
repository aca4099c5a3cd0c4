// The toolchains that run a solution in the page. `../toolchains/make.ts` packs them, which takes about half a minute.

import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { contentsOf } from "./compile.js";
import { isFresh, root, run, stage, unlessFresh } from "./shell.js";

export const TOOLCHAINS = path.join(root, "build/toolchains");
const STAMP = path.join(TOOLCHAINS, ".stamp");
const PACKAGES = ["pyodide", "@yowasp/clang"];
const SOURCES = [
  "scripts/toolchains",
  "src/bin/landgrab/stress/stdc++.h",
  "www/features/testing/runner/pack.ts",
  "www/features/testing/runner/cpp/clang.ts",
];

function inputs() {
  const versions = PACKAGES.map((name) => readFileSync(path.join(root, "node_modules", name, "package.json")));
  return [...versions, ...contentsOf(SOURCES)];
}

export function clearStaleToolchains() {
  if (!isFresh(STAMP, inputs())) rmSync(TOOLCHAINS, { recursive: true, force: true });
}

export function packToolchains() {
  clearStaleToolchains();
  unlessFresh(STAMP, inputs(), () => {
    stage("Packing the toolchains for Python and C++");
    run(process.execPath, ["--import", "tsx", "scripts/toolchains/make.ts", TOOLCHAINS]);
  });
}

/**
 * Puts the toolchains beside a built site.
 * @param {string} site
 */
export function addToolchains(site) {
  packToolchains();
  const target = path.resolve(root, site, "toolchains");
  rmSync(target, { recursive: true, force: true });
  cpSync(TOOLCHAINS, target, { recursive: true, filter: (file) => path.basename(file) !== ".stamp" });
}

/**
 * Waits until one of the toolchains' files exists, or packing has ended. Python's are there long before that.
 * @param {string} name
 * @param {Promise<unknown>} packing
 */
export async function waitForToolchain(name, packing) {
  let isPacking = true;
  packing.then(() => (isPacking = false));
  while (isPacking && !existsSync(path.join(TOOLCHAINS, name))) await sleep(100);
}
