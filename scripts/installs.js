// Tries all four ways to install Landgrab. The two from git take the last commit, and build it from nothing.

import { tryGitInstalls, tryPackedInstalls } from "./lib/installs.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";

setUpPackages();
// These come before `setUpRust`, so that they use the machine's own Rust, as a user's install would.
tryGitInstalls();
setUpRust();
tryPackedInstalls();
console.log("\nAll four installs solved the sample.");
