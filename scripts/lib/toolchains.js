// The toolchains that run a solution in the page. `../toolchains/make.ts` packs them, which takes about half a minute.

import { spawn } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { contentsOf } from "./compile.js";
import { root, run, stage, unlessFresh } from "./shell.js";

const FOLDER = path.join(root, "build/toolchains");
const PACKAGES = ["pyodide", "@yowasp/clang"];
const SOURCES = [
  "scripts/toolchains",
  "www/features/testing/runner/pack.ts",
  "www/features/testing/runner/cpp/clang.ts",
];

/** @param {() => void} [whenCleared] */
function makeToolchains(whenCleared) {
  const versions = PACKAGES.map((name) => readFileSync(path.join(root, "node_modules", name, "package.json")));
  unlessFresh("build/toolchains/.stamp", [...versions, ...contentsOf(SOURCES)], () => {
    stage("Packing the toolchains for Python and C++");
    rmSync(FOLDER, { recursive: true, force: true });
    whenCleared?.();
    run(process.execPath, ["--import", "tsx", "scripts/toolchains/make.ts", FOLDER]);
  });
}

/**
 * Puts them beside a built site.
 * @param {string} site
 */
export function addToolchains(site) {
  makeToolchains();
  const target = path.resolve(root, site, "toolchains");
  rmSync(target, { recursive: true, force: true });
  cpSync(FOLDER, target, { recursive: true, filter: (file) => path.basename(file) !== ".stamp" });
}

/**
 * Packs them in the background, and gives a handler for `/toolchains/`, which holds a request until its file is there.
 * @param {import("node:http").RequestListener} files Answers for `build`.
 * @returns {import("node:http").RequestListener}
 */
export function serveToolchains(files) {
  const maker = spawn(process.execPath, [fileURLToPath(import.meta.url)], { stdio: ["ignore", 2, 2, "ipc"] });
  // Until the maker has looked, what is there may be out of date.
  let state = "looking";
  maker.on("message", () => (state = "making")).on("close", () => (state = "done"));
  return async (request, response) => {
    const file = path.join(FOLDER, path.basename(request.url ?? ""));
    while (state === "looking" || (state === "making" && !existsSync(file))) await sleep(100);
    files(request, response);
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The page is in use meanwhile.
  os.setPriority(os.constants.priority.PRIORITY_LOW);
  makeToolchains(() => process.send?.("cleared"));
}
