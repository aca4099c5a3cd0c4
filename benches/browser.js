import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/serve.js";
import { setUpBrowser } from "../scripts/lib/setup.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {<T>(use: (page: Page) => Promise<T>) => Promise<T>} Visit Runs `use` on a new page with no saved work. */

/**
 * Serves a folder to Chromium while `work` runs.
 * @template T
 * @param {string} folder
 * @param {(visit: Visit) => Promise<T>} work
 */
export async function inChromium(folder, work) {
  setUpBrowser();
  const site = await serve(folder);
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

/**
 * Opens a page of the served site that holds only `body`. Unlike `about:blank`, it may use the clipboard.
 * @param {Page} page
 * @param {string} body
 */
export async function openBlank(page, body) {
  // An isolated page gets a clock that is good to microseconds.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const response = { contentType: "text/html", headers, body: `<!doctype html>${body}` };
  await page.route("**/blank", (route) => route.fulfill(response));
  await page.goto("blank");
}
