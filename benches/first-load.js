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
      const bodies = /** @type {Promise<Buffer>[]} */ ([]);
      page.on("response", (response) => {
        if (response.url().startsWith("http") && response.request().resourceType() !== "font") {
          bodies.push(response.body());
        }
      });
      await openApp(page);
      await page.waitForLoadState("networkidle");
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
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
