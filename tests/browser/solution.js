// "Test my solution" as a user meets it.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, root } from "./harness.js";

export const readProgram = (name) => readFileSync(path.join(root, name), "utf8");
export const reference = (game, extension) =>
  readProgram(`www/features/testing/runner/programs/${game.toLowerCase()}.${extension}`);

export class Solution {
  static async open(app, game, language) {
    await app.radio(game).click();
    await app.radio("Test my solution").click();
    await app.radio(language).click();
    return new Solution(app);
  }

  constructor(app) {
    const { page } = app;
    this.app = app;
    this.editor = page.getByRole("textbox", { name: "My solution" });
    this.verdict = page.getByRole("status", { name: "Verdict" });
    this.firstBrokenRule = page.locator(".checklist .broken").first();
    this.blamedLine = page.getByTitle("The verdict points at this line");
    this.input = page.getByRole("group", { name: /^Input/ });
    this.runResult = page.getByRole("status", { name: "Result of the run" });
    this.output = page.getByRole("status", { name: "Your output" });
  }

  async write(code) {
    await this.editor.click();
    await this.app.keys("ControlOrMeta+A");
    await this.app.paste(code);
  }

  async expectVerdict(pattern) {
    // A slow program can be given a minute and then two, on one input alone.
    await expect(this.verdict).not.toBeEmpty({ timeout: 480_000 });
    await expect(this.verdict).toHaveText(pattern);
  }

  async test(code, pattern) {
    await this.write(code);
    await this.app.press("Test");
    await this.expectVerdict(pattern);
  }
}
