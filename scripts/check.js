import { checkWithoutBrowser } from "./lib/checks.js";
import { setUpPackages, setUpRust } from "./lib/setup.js";

setUpPackages();
setUpRust();
checkWithoutBrowser({ isComplete: false });
