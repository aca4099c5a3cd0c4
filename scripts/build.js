import { buildSite } from "./lib/compile.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";
import { stop } from "./lib/shell.js";
import { addToolchains } from "./lib/toolchains.js";

const options = process.argv.slice(2);
if (options.some((option) => option !== "--quick")) stop("Usage: npm run build [-- --quick]");

setUpPackages();
setUpRust();
buildSite(options.includes("--quick") ? "quick" : "wasm");
addToolchains("dist");
