import { once } from "node:events";
import path from "node:path";
import express from "express";
import { root } from "./shell.js";

/**
 * Serves a folder on loopback, at any free port, as a static host would. For tests, benchmarks and pictures.
 * @param {string} folder
 */
export async function serve(folder) {
  const app = express().use(express.static(path.resolve(root, folder)));
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://localhost:${port}/`, close: () => server.close().closeAllConnections() };
}
