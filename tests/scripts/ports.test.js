import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "node:net";
import { test } from "node:test";
import webpack from "webpack";
import { listen } from "../../scripts/lib/dev-server.js";
import { root } from "../../scripts/lib/shell.js";

const textAt = async (address) => (await fetch(address)).text();

/** Another program's server, or nothing if the machine has no such address. */
async function stranger(t, host) {
  const server = createServer((_, response) => response.end("theirs"));
  t.after(() => server.close().closeAllConnections());
  return once(server.listen(0, host), "listening").then(
    () => server.address().port,
    () => undefined,
  );
}

/** Serves "ours" at every path, and gives the port and the server. */
async function ours(t, port) {
  const compiler = webpack({ mode: "none", entry: {}, stats: "none", infrastructureLogging: { level: "none" } });
  t.after(() => new Promise((closed) => compiler.close(closed)));
  const setupMiddlewares = () => [(_, response) => response.end("ours")];
  const listening = await listen(port, compiler, { static: false, setupMiddlewares });
  t.after(() => listening.server.stop());
  return listening;
}

/** Makes the system answer with the code that `refuse` gives for a port and an address. */
function system(t, refuse) {
  const real = Server.prototype.listen;
  t.mock.method(Server.prototype, "listen", function (...args) {
    const { port, host } = typeof args[0] === "object" ? args[0] : { port: args[0], host: args[1] };
    const code = refuse(port, host);
    if (!code) return real.apply(this, args);
    setImmediate(() => this.emit("error", Object.assign(new Error(code), { code })));
    return this;
  });
}

test("both loopback addresses answer, and no other is listened on", async (t) => {
  if (!(await stranger(t, "::1"))) return t.skip("no ::1 here");
  const hosts = [];
  system(t, (_, host) => void hosts.push(host));
  const { port } = await ours(t, 0);
  assert.deepEqual([...new Set(hosts)], ["127.0.0.1", "::1"]);
  for (const host of ["localhost", "127.0.0.1", "[::1]"]) assert.equal(await textAt(`http://${host}:${port}`), "ours");
});

test("a free port is taken as it is", async (t) => {
  const first = await ours(t, 28_200);
  await first.server.stop();
  const second = await ours(t, first.port);
  assert.deepEqual([second.port, second.refusal], [first.port, undefined]);
});

for (const host of ["127.0.0.1", "::1"]) {
  test(`a port that another program holds on ${host} is left to it`, async (t) => {
    const port = await stranger(t, host);
    if (!port) return t.skip(`no ${host} here`);
    const server = await ours(t, port);
    assert.ok(server.port > port);
    assert.equal(server.refusal, `Port ${port} is in use or reserved`);
    if (host === "::1") await assert.rejects(fetch(`http://127.0.0.1:${port}`));
  });
}

for (const code of ["EADDRNOTAVAIL", "EAFNOSUPPORT"]) {
  test(`a machine that answers ${code} for ::1 is served without it`, async (t) => {
    system(t, (_, host) => host === "::1" && code);
    assert.equal(await textAt(`http://127.0.0.1:${(await ours(t, 0)).port}`), "ours");
  });
}

for (const wanted of [80, 28_000]) {
  test(`a reserved range from ${wanted} is passed over, and named`, async (t) => {
    system(t, (port) => port < 28_100 && "EACCES");
    const server = await ours(t, wanted);
    assert.ok(server.port >= 28_100);
    assert.equal(server.refusal, `Port ${wanted} is in use or reserved`);
  });
}

test("running out of ports is an error in words", async (t) => {
  system(t, () => "EACCES");
  await assert.rejects(ours(t, 65_530), /No available ports found/);
  await assert.rejects(ours(t, 0), /No available ports found/);
});

test("a bad PORT stops start and dev before any set-up", () => {
  for (const options of [[], ["--reload"]]) {
    const env = { ...process.env, PORT: "http" };
    const ended = spawnSync(process.execPath, ["scripts/start.js", ...options], { cwd: root, env });
    assert.deepEqual([ended.status, String(ended.stderr).trim()], [1, 'PORT must be 0 to 65535, not "http".']);
  }
});
