// A built file is passed on to others, and must not tell them where it was built, or by whom.

import { readFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { cargoHome } from "./cargo.js";
import { filesIn } from "./compile.js";
import { root, stop } from "./shell.js";

/** @param {string[]} names Files, or folders of them. */
export function refuseLocalPaths(names) {
  for (const file of filesIn(names)) {
    const folder = folderNamedIn(readFileSync(path.resolve(root, file)), [root, cargoHome, os.homedir()]);
    if (folder)
      stop(`${file} names the folder ${folder}. If RUSTFLAGS is set, it replaces the flags that prevent this.`);
  }
}

/**
 * The first of `folders` that a path in `bytes` goes through, with either slash, or escaped as in a script.
 * @param {Buffer} bytes
 * @param {string[]} folders
 */
export function folderNamedIn(bytes, folders) {
  return folders.find((folder) => {
    const steps = folder.replace(/[\\/]$/, "").split(/[\\/]/);
    // In a container the home folder can be `/`, which every path would match.
    return steps.length > 1 && ["/", "\\", "\\\\"].some((slash) => bytes.includes(steps.join(slash) + slash));
  });
}
