// The size of the page's first load. `npm test` holds it to its limit too.

import { gzipSync } from "node:zlib";
import { openApp } from "./app.js";
import { inChromium } from "./browser.js";

/** Fonts are not counted. */
export const LIMIT_KILOBYTES = 400;

/**
 * The gzipped size of all that a site fetches until the network is idle, fonts aside.
 * @param {string} folder
 */
export function measureFirstLoad(folder) {
  return inChromium(folder, (visit) =>
    visit(async (page) => {
      const addresses = /** @type {string[]} */ ([]);
      page.on("request", (request) => {
        if (request.url().startsWith("http") && request.resourceType() !== "font") addresses.push(request.url());
      });
      await openApp(page);
      await page.waitForLoadState("networkidle");
      // Fetched again, because Chromium reports an empty body for some responses, such as those read as a Blob.
      const bodies = await Promise.all(addresses.map(async (address) => (await fetch(address)).arrayBuffer()));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      return { kilobytes: bytes / 1000, files: bodies.length };
    }),
  );
}

/** @returns {Promise<import("./table.js").Row[]>} */
export async function firstLoad() {
  const { kilobytes, files } = await measureFirstLoad("dist");
  const measure = "First load, gzipped, fonts aside";
  return [{ measure, ours: `${files} files`, figure: kilobytes, unit: " KB", target: { atMost: LIMIT_KILOBYTES } }];
}
