// Working the page as a user does.

import { setTimeout as sleep } from "node:timers/promises";

/** @import { Page } from "@playwright/test" */

/** Time for whatever the last action began, such as saving, to end. */
export const SETTLE_MILLIS = 400;

/** @param {Page} page */
export const partsOf = (page) => ({
  input: page.getByRole("textbox", { name: "Board input" }),
  answer: page.getByRole("status", { name: "Answer" }),
  board: page.getByLabel("Board", { exact: true }),
  slider: page.getByRole("slider", { name: "Timeline" }),
});

/** @param {Page} page */
export async function openApp(page) {
  await page.goto("./");
  await partsOf(page).answer.filter({ hasText: /\d/ }).waitFor();
}

/**
 * Opens a board, and lets the page come to rest.
 * @param {Page} page
 * @param {import("./workloads.js").Workload} workload
 */
export async function openBoard(page, { file, answer }) {
  await openApp(page);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles(file);
  const isAnswered = (/** @type {string} */ answer) => document.querySelector("output")?.value === answer;
  await page.waitForFunction(isAnswered, answer, { timeout: 120_000 });
  await sleep(2 * SETTLE_MILLIS);
}
