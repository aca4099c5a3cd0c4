// Runs `lib/preview.js` in a process group of its own, so that stopping ends all that it has started. A signal to one
// process would not: cargo, for one, leaves its compilers running.

import { spawn } from "node:child_process";
import { root } from "./lib/shell.js";

// Windows has no such groups. There, Node's children end with it, and Ctrl-C reaches every program on the console.
const hasGroups = process.platform !== "win32";
const preview = spawn(process.execPath, ["scripts/lib/preview.js", ...process.argv.slice(2)], {
  cwd: root,
  stdio: ["ignore", "inherit", "inherit", "ipc"],
  detached: hasGroups,
});

preview.on("exit", (status) => process.exit(status ?? 1));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, () => process.exit());

// npm passes a signal on only to the shell that it runs this in, and Debian's shell ends without passing it further.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.exit(), 200);
}

process.on("exit", () => {
  try {
    if (hasGroups && preview.pid) process.kill(-preview.pid);
  } catch {
    // The group has already ended.
  }
});
