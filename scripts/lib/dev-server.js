// The server of `npm start` and `npm run dev`.

import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import webpack from "webpack";
import WebpackDevServer from "webpack-dev-server";
import { NOT_SERVED, quickSite } from "../../webpack.config.js";
import { EXPORTED_PAGE } from "./compile.js";
import { root, runInBackground, stop } from "./shell.js";
import { clearStaleToolchains, TOOLCHAINS, waitForToolchain } from "./toolchains.js";

const RUST_FOLDERS = ["src", "crates", ".cargo"];
const RUST_FILES = ["Cargo.toml", "Cargo.lock"];
const LOOPBACK = "127.0.0.1";
/** Lower ports are the system's, and webpack-dev-server does not search among them. */
const FIRST_USER_PORT = 1024;

/**
 * @param {number} wantedPort
 * @param {{ reloads: boolean }} options
 */
export async function serveQuickBuild(wantedPort, { reloads }) {
  // Without reloading, a later build would take away files that an open page still needs.
  const watchOptions = reloads ? {} : { ignored: /./ };
  const compiler = webpack([wasmFiles(), ...quickSite("wasm")].map((config) => ({ ...config, watchOptions })));
  /** @type {Promise<webpack.MultiStats>} */
  const firstBuild = new Promise((resolve) => compiler.hooks.done.tap("first build", resolve));

  clearStaleToolchains();
  // The page can be used without the toolchains, so it is built first.
  const packing = firstBuild.then(() => runStep("toolchains"));
  let bundling = Promise.resolve(true);

  const { port, refusal } = await listen(wantedPort, compiler, {
    hot: false,
    // The page's policy lets it connect only to its own origin, which these zeros stand for.
    client: reloads && { webSocketURL: "auto://0.0.0.0:0/ws", logging: "warn", overlay: { runtimeErrors: false } },
    webSocketServer: reloads && "ws",
    compress: false,
    static: [
      { directory: TOOLCHAINS, publicPath: "/toolchains", watch: false, serveIndex: false },
      { directory: path.join(root, EXPORTED_PAGE), watch: false, serveIndex: false },
    ],
    setupMiddlewares(middlewares, { app }) {
      app?.get("/toolchains/:name", (request, _, next) => waitForToolchain(request.params.name, packing).then(next));
      app?.get("/landgrab.html", async (_request, response, next) => {
        bundling = bundling.then(() => runStep("exported-page"));
        return (await bundling) ? next() : response.sendStatus(500);
      });
      return middlewares;
    },
  }).catch(({ message }) => stop(`${message}. Set PORT to another port.`));

  if ((await firstBuild).hasErrors() && !reloads) stop("The build failed.");
  if (refusal) console.log(`\n${refusal}. Saved work belongs to an address, so work saved there will not show here.`);
  console.log(`\nLandgrab is at http://localhost:${port}/ (Ctrl-C stops it)`);
}

/**
 * Starts a server on loopback, at `wantedPort` or the next free one. Port 0 takes any.
 * @param {number} wantedPort
 * @param {webpack.Compiler | webpack.MultiCompiler} compiler
 * @param {WebpackDevServer.Configuration} options
 */
export async function listen(wantedPort, compiler, options) {
  process.env.WEBPACK_DEV_SERVER_BASE_PORT = String(Math.max(wantedPort, FIRST_USER_PORT));
  process.env.WEBPACK_DEV_SERVER_PORT_RETRY = "0";
  const isFreeLowPort = wantedPort < FIRST_USER_PORT && (await isFree(wantedPort));
  const address = { host: LOOPBACK, port: isFreeLowPort ? wantedPort : "auto" };
  const server = new WebpackDevServer({ ...options, ...address, setupExitSignals: false }, compiler);
  await server.start();
  const http = /** @type {import("node:http").Server} */ (server.server);
  const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());

  // `localhost` also means ::1, on machines that have it, but webpack-dev-server listens on one address only.
  const ipv6 = createServer((socket) => http.emit("connection", socket));
  await once(ipv6.listen(port, "::1"), "listening").catch(() => {});
  http.on("close", () => ipv6.close());

  const isMoved = wantedPort !== 0 && port !== wantedPort;
  return { server, port, refusal: isMoved ? `Port ${wantedPort} is in use or reserved` : undefined };
}

/** @param {number} port */
async function isFree(port) {
  const probe = createServer();
  try {
    await once(probe.listen(port, LOOPBACK), "listening");
    await once(probe.close(), "close");
    return true;
  } catch {
    return false;
  }
}

/**
 * A bundle of nothing that compiles the Rust, so that webpack watches its sources and reports its failures.
 * @returns {webpack.Configuration}
 */
function wasmFiles() {
  /** @param {webpack.Compilation} compilation */
  async function compile(compilation) {
    compilation.contextDependencies.addAll(RUST_FOLDERS.map((name) => path.join(root, name)));
    compilation.fileDependencies.addAll(RUST_FILES.map((name) => path.join(root, name)));
    if (await runStep("wasm")) return;
    compilation.errors.push(new webpack.WebpackError("The Rust did not compile. The terminal says why."));
  }
  return {
    name: "wasm",
    mode: "none",
    entry: {},
    output: { path: path.join(root, "build") },
    stats: "errors-warnings",
    infrastructureLogging: { level: "warn" },
    ...NOT_SERVED,
    plugins: [(compiler) => compiler.hooks.make.tapPromise("cargo", compile)],
  };
}

/** @param {keyof typeof import("./step.js").STEPS} name */
function runStep(name) {
  return runInBackground(process.execPath, ["scripts/lib/step.js", name]);
}
