// Sets up, and serves a quick build. With `--reload`, builds again and reloads the page after each save.

import { setUpPackages, setUpRust } from "./setup.js";
import { stop } from "./shell.js";

const LAST_PORT = 65535;

const port = Number(process.env.PORT || 8080);
if (!Number.isInteger(port) || port < 0 || port > LAST_PORT) {
  stop(`PORT must be 0 to ${LAST_PORT}, not "${process.env.PORT}".`);
}

// If `start.js` is killed outright, it cannot end this group.
process.on("disconnect", () => process.kill(-process.pid));

setUpRust();
setUpPackages();
// Imported only now, as it needs the packages.
const { serveQuickBuild } = await import("./dev-server.js");
await serveQuickBuild(port, { reloads: process.argv.includes("--reload") });
