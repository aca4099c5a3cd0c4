// Runs one step of the build. Steps block their process and end it on failure, so the server runs them through this.

import os from "node:os";
import { bundleExportedPage, compileWasm } from "./compile.js";
import { packToolchains } from "./toolchains.js";

export const STEPS = {
  wasm: () => compileWasm("quick"),
  "exported-page": bundleExportedPage,
  toolchains() {
    // The page is in use meanwhile.
    os.setPriority(os.constants.priority.PRIORITY_LOW);
    packToolchains();
  },
};

STEPS[/** @type {keyof typeof STEPS} */ (process.argv[2])]();
