// Every test gets the built site on a free port, and fails if the console is not clean or another host is asked.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { App } from "./app.js";

export { expect, root };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve("dist");
      await use(server.address);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("console", (message) => complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(error.error().stack));
      context.on("request", (request) => {
        if (!/^(http:\/\/localhost:|blob:|data:|file:)/.test(request.url())) complaints.push(request.url());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
  app: async ({ page }, use) => use(await App.open(page)),
});

export async function expectNoViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, iframes: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** For a phone 390 pixels wide. */
export async function expectLargeControls(page) {
  const small = await page.locator("button, select, input, summary").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) => (control.type === "checkbox" ? control.closest("label") : control))
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML),
  );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}

export const readCase = (name) => readFileSync(path.join(root, "tests/cases", name), "utf8");

export const INFLUENCE_SAMPLE = readCase("answers/influence-sample.in");
export const KILANI_SAMPLE = readCase("answers/kilani-sample-1.in");

export const linkTo = (text) => `#board=${encodeURIComponent(text)}`;

const binary = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", "landgrab");

/** The command line as the Rust tests built it. */
export function landgrab(command, input) {
  return execFileSync(binary, command.split(" "), { input, encoding: "utf8", maxBuffer: 2 ** 27, stdio: "pipe" });
}
