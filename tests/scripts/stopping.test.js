import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { HAS_NO_SHELL, temporaryFolder, writeScript } from "./fakes.js";

const CASES = [
  { command: "npm start", signal: "SIGTERM", stage: "setting up" },
  { command: "npm run dev", signal: "SIGTERM", stage: "compiling" },
  { command: "node scripts/start.js", signal: "SIGINT", stage: "setting up" },
  { command: "node scripts/start.js", signal: "SIGTERM", stage: "compiling" },
  { command: "node scripts/start.js", signal: "SIGKILL", stage: "compiling" },
];

for (const { command, signal, stage } of CASES) {
  test(`${signal} to ${command} while ${stage} leaves nothing running`, {
    skip: HAS_NO_SHELL,
    timeout: 60_000,
  }, async (t) => {
    const folder = temporaryFolder(t);
    // A Rust that has the wasm target only if set-up is meant to pass.
    writeScript(folder, "rustc", stage === "compiling" ? `echo "${folder}"` : "exit 1");
    // Like cargo, these have a child that a signal to the program alone would not reach.
    for (const name of ["rustup", "cargo"]) writeScript(folder, name, `sleep 90 & echo "under way" >&2; wait`);

    const [program, ...args] = command.split(" ");
    const env = { ...process.env, PATH: `${folder}:${process.env.PATH}`, XDG_CACHE_HOME: folder, PORT: "0" };
    const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", "ignore", "pipe"] });
    let printed = "";
    child.stderr.on("data", (text) => {
      printed += text;
      if (printed.includes("under way") && !child.killed) child.kill(signal);
    });
    // Every process that was started holds the pipe, so it closes only when all have ended.
    await once(child, "close");
    assert.match(printed, /under way/);
  });
}
