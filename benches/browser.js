import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/serve.js";
import { setUpBrowser } from "../scripts/lib/setup.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {<T>(use: (page: Page) => Promise<T>) => Promise<T>} Visit Lends a blank page with nothing saved. */

/**
 * Serves a folder to Chromium while `work` runs.
 * @template T
 * @param {string} folder
 * @param {(visit: Visit) => Promise<T>} work
 */
export async function inChromium(folder, work) {
  setUpBrowser();
  const site = await serve(folder, 0);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const settings = {
    baseURL: site.address,
    viewport: { width: 1400, height: 840 },
    permissions: ["clipboard-read", "clipboard-write"],
  };
  try {
    return await work(async (use) => {
      const page = await browser.newPage(settings);
      return use(page).finally(() => page.close());
    });
  } finally {
    await browser.close();
    site.close();
  }
}
