// Tries all four ways to install Landgrab. The two from git take the last commit, and build it from nothing.

import { tryGitInstalls, tryPackedInstalls } from "./lib/installs.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";

setUpPackages();
// First, so that they meet the machine's own Rust, as a user's install would.
tryGitInstalls();
setUpRust();
tryPackedInstalls();
console.log("\nAll four installs solved the sample.");
