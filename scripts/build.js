import { bundle, compileWasm } from "./lib/compile.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";

setUpPackages();
setUpRust();
compileWasm({ shrink: true });
bundle("dist");
