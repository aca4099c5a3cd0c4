// Playwright drives only its own patched builds of Firefox and WebKit. The real ones take WebDriver's commands: Firefox
// on a socket, by its protocol Marionette, and WebKit over HTTP.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const LOOPBACK = "127.0.0.1";
const WINDOW = { width: 1400, height: 900 };
const START_MILLIS = 120_000;

const COMMANDS = {
  resize: { marionette: "SetWindowRect", http: "window/rect" },
  visit: { marionette: "Navigate", http: "url" },
  reload: { marionette: "Refresh", http: "refresh" },
  execute: { marionette: "ExecuteScript", http: "execute/sync" },
  act: { marionette: "PerformActions", http: "actions" },
};

const FIREFOX_SETTINGS = {
  // It takes any free port, and writes the number to a file.
  "marionette.port": 0,
  // Firefox would call home as it starts.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

/** Starts a program that writes only under `folder`. Gives a function that ends it, with all that it started. */
function launch(program, args, folder) {
  const hasGroups = process.platform !== "win32";
  const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_|WAYLAND_)|_proxy$/i.test(name));
  const env = { ...Object.fromEntries(inherited), HOME: folder, TMPDIR: folder };
  const child = spawn(program, args, { cwd: folder, env, stdio: "ignore", detached: hasGroups });
  const ended = once(child, "exit");
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(hasGroups ? -child.pid : child.pid);
  };
  process.on("exit", kill);
  return () => {
    kill();
    return ended;
  };
}

/** How busy the processes that were launched in `folder` are, over half a second. Only on Linux. */
export async function coresInUse(folder) {
  const TICKS_A_SECOND = 100;
  const ticksOf = (id) => {
    try {
      if (readlinkSync(`/proc/${id}/cwd`) !== folder) return 0;
      const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ").at(-1).split(" ");
      return Number(fields[11]) + Number(fields[12]);
    } catch {
      return 0;
    }
  };
  const ticks = () =>
    readdirSync("/proc")
      .filter(Number)
      .reduce((sum, id) => sum + ticksOf(id), 0);
  const before = ticks();
  await sleep(500);
  return (2 * Math.abs(ticks() - before)) / TICKS_A_SECOND;
}

async function onceStarted(attempt) {
  let result;
  await expect(async () => {
    result = await attempt();
  }).toPass({ timeout: START_MILLIS, intervals: [100] });
  return result;
}

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon = bytes.indexOf(":"); colon > 0; colon = bytes.indexOf(":")) {
      const end = colon + 1 + Number(bytes.subarray(0, colon).toString());
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end).toString());
      bytes = bytes.subarray(end);
    }
  }
}

/** Gives a function that sends one command at a time. */
export async function startFirefox(program, folder, onEnd) {
  const profile = path.join(folder, "profile");
  mkdirSync(profile);
  const lines = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(path.join(profile, "user.js"), lines.join(""));
  onEnd(launch(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], folder));

  const socket = await onceStarted(async () => {
    const socket = connect(Number(readFileSync(path.join(profile, "MarionetteActivePort"), "utf8")), LOOPBACK);
    await once(socket, "connect");
    return socket;
  });
  const messages = messagesOf(socket);
  const _greeting = await messages.next();
  const request = async (name, parameters) => {
    const json = JSON.stringify([0, 1, name, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const { done, value: reply } = await messages.next();
    if (done) throw new Error(`${name}: Firefox has ended`);
    const [, , error, result] = reply;
    if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
    return result?.value;
  };
  await request("WebDriver:NewSession", {});
  const send = (command, parameters = {}) => request(`WebDriver:${COMMANDS[command].marionette}`, parameters);
  await send("resize", WINDOW);
  return send;
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a function that sends one command at a time. */
export async function startWebKit(program, folder, onEnd) {
  const port = await freePort();
  const screen = ["--auto-servernum", `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`];
  onEnd(launch("xvfb-run", [...screen, program, `--port=${port}`, `--host=${LOOPBACK}`], folder));

  const request = async (route, parameters) => {
    const options = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://${LOOPBACK}:${port}/${route}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };
  await onceStarted(() => request("status"));
  const { sessionId } = await request("session", { capabilities: {} });
  const send = (command, parameters = {}) => request(`session/${sessionId}/${COMMANDS[command].http}`, parameters);
  await send("resize", WINDOW);
  return send;
}
