// Remakes the manual's pictures from the real page.

import path from "node:path";
import { buildSite } from "./lib/compile.js";
import { setUpBrowser, setUpPackages, setUpRust } from "./lib/setup.js";
import { root, stage } from "./lib/shell.js";
import { addToolchains } from "./lib/toolchains.js";

const PICTURES = path.join(root, "docs/pictures");

setUpPackages();
setUpRust();
setUpBrowser();
buildSite("wasm");
addToolchains("dist");

stage("Taking the pictures");
// Imported only now, as they need the packages.
const { chromium } = await import("@playwright/test");
const { serve } = await import("./lib/serve.js");
const server = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/**
 * @param {string} name
 * @param {string} fragment
 * @param {(page: import("@playwright/test").Page) => Promise<void>} [arrange]
 */
async function take(name, fragment, arrange) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 840 } });
  await page.goto(server.address + fragment, { waitUntil: "networkidle" });
  await arrange?.(page);
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.locator("canvas[data-animating]").waitFor({ state: "detached" });
  await page.screenshot({ path: path.join(PICTURES, `${name}.png`) });
  await page.close();
}

await take("influence", "");
await take("kilani", "", async (page) => {
  await page.getByRole("radio", { name: "Kilani" }).click();
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByText("Animation (GIF)").click();
  await (await download).saveAs(path.join(PICTURES, "kilani.gif"));
  await page.mouse.move(600, 530);
});
await take("learn", "#learn=kilani/5", async (page) => {
  for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Next", exact: true }).click();
});
await take("replay", "", async (page) => {
  for (const name of ["Kilani", "Test my solution", "Python"]) await page.getByRole("radio", { name }).click();
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await page.getByLabel("Your program", { exact: true }).waitFor({ timeout: 120_000 });
});

await browser.close();
server.close();
