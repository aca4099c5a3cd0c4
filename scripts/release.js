// Writes what a release carries to `build/release`: this platform's command, or the one-file page and the npm package.

import { cpSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { askRustc, forPlatform, IN_TARGET, target } from "./lib/cargo.js";
import { LIBRARY, SEARCH_JUDGE, SOLVER } from "./lib/compile.js";
import { solveSample } from "./lib/installs.js";
import { refuseLocalPaths } from "./lib/local-paths.js";
import { crateNotices, writeNotices } from "./lib/notices.js";
import { npm, programIn, root, run, stage, stop } from "./lib/shell.js";

const FOLDER = path.join(root, "build/release");

/** @param {string} platform */
function packCommand(platform) {
  stage(`Compiling the command line for ${platform}`);
  // Without this, a program for Windows needs Visual C++'s runtime to be installed.
  const staticRuntime = ["--config", `target.'cfg(target_env = "msvc")'.rustflags=["-Ctarget-feature=+crt-static"]`];
  run("cargo", ["build", "--release", ...IN_TARGET, ...forPlatform(platform), ...staticRuntime]);
  const program = programIn(path.join(target, platform, "release"), "landgrab");
  refuseLocalPaths([program]);
  solveSample(program, ["solve"], root);

  // An archive keeps the program's permission to run, which a download loses.
  const files = [program, path.join(root, "LICENSE")];
  for (const file of files) cpSync(file, path.join(FOLDER, path.basename(file)));
  writeNotices(path.join(FOLDER, "notices.txt"), crateNotices(platform, []));
  const names = [...files.map((file) => path.basename(file)), "notices.txt"];
  // Otherwise the archive names the builder's account.
  run("tar", ["--numeric-owner", "-czf", `landgrab-${platform}.tar.gz`, ...names], { cwd: FOLDER });
  for (const name of names) rmSync(path.join(FOLDER, name));
}

function packWeb() {
  npm(["pack", "--loglevel=warn", "--pack-destination", FOLDER]);
  refuseLocalPaths(["dist", LIBRARY, SOLVER, SEARCH_JUDGE]);
  cpSync(path.join(root, "dist/landgrab.html"), path.join(FOLDER, "landgrab.html"));
}

const what = process.argv.slice(2).join(" ");
if (what !== "command" && what !== "web") stop("Usage: npm run release -- command|web");
mkdirSync(FOLDER, { recursive: true });
if (what === "web") packWeb();
else packCommand(askRustc("host-tuple"));
