import { checkWithoutBrowser, runNodeTests, TESTS_NEEDING_DIST, testsIn } from "./lib/checks.js";
import { buildSite, LIBRARY, SEARCH_JUDGE, SOLVER } from "./lib/compile.js";
import { tryPackedInstalls } from "./lib/installs.js";
import { refuseLocalPaths } from "./lib/local-paths.js";
import { setUpOtherBrowsers } from "./lib/other-browsers.js";
import { setUpBrowser, setUpPackages, setUpRust } from "./lib/setup.js";
import { runTool, stage } from "./lib/shell.js";
import { addToolchains } from "./lib/toolchains.js";

setUpPackages();
setUpRust();
setUpBrowser();
setUpOtherBrowsers();

checkWithoutBrowser({ isComplete: true });

buildSite("wasm");
addToolchains("dist");
refuseLocalPaths(["dist", LIBRARY, SOLVER, SEARCH_JUDGE]);
tryPackedInstalls();

stage("Tests of the installed npm package, of the first load's size, and of the page's C++ toolchain");
runNodeTests([...TESTS_NEEDING_DIST, ...["tests/first-load", "tests/cpp", "tests/recorders"].flatMap(testsIn)]);

stage("Browser tests");
runTool("@playwright/test", "playwright", ["test"], { stdio: "inherit" });

stage("A short run in Firefox and WebKit");
runNodeTests(testsIn("tests/other-browsers"));
