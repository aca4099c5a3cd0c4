// Builds what the npm package carries. npm runs this before packing, after a plain install, and twice in an install from git.

import { existsSync } from "node:fs";
import path from "node:path";
import { buildSite, compileLibrary } from "./lib/compile.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";
import { root } from "./lib/shell.js";

// During `npm install` the packages are there, and a second install must not start. Packing a fresh clone finds none.
if (!existsSync(path.join(root, "node_modules/webpack"))) setUpPackages();
setUpRust();
buildSite("wasm");
compileLibrary("wasm");
