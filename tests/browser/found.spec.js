// Boards inside other text.

import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, KILANI_SAMPLE, readCase, root, test } from "./harness.js";

const cases = (prefix) =>
  readdirSync(path.join(root, "tests/cases/in-other-text")).filter((name) => name.startsWith(prefix));
const ANSWER = readCase("answers/kilani-small.out");

test("one board is answered, and several are stepped through", async ({ app, page }) => {
  for (const name of [...cases("one-"), ...cases("two-")]) {
    await app.paste("1 1 1 1 1");
    await app.expectAnswer("1\n");
    await app.paste(readCase(`in-other-text/${name}`));
    if (name.startsWith("two-")) await app.press("Input after");
    await app.expectAnswer(ANSWER);
  }
  await expect(page.locator(".notes")).toContainText(/input on lines \d+–\d+/);
  await page.reload();
  await app.expectAnswer(ANSWER);
});

test("an edit says that it replaces the text, and Undo goes back to the same input", async ({ app, page }) => {
  const text = `Input\n1 2 1\n1\n1.\n\nInput\n${KILANI_SAMPLE}Output\n5 4\n`;
  await app.paste(text);
  await app.press("Input after");
  await expect(page.getByText("expects 5 4, but the answer is 6 3")).toBeVisible();
  await app.radio("Wall").click();
  const at = await app.locate(3, 3, "square");
  await app.drag(at(1, 0), at(1, 1));
  await expect(app.input).toHaveValue("3 3 2\n1 1\n1..\n##.\n..2\n");
  await expect(page.getByText("replaced the whole text")).toBeVisible();
  await app.press("Undo");
  await expect(app.input).toHaveValue(text);
  await app.expectAnswer("6 3\n");
});

test("a verdict page of several tests opens on the failed one, which is marked", async ({ app, page }) => {
  const judged = (input, output, answer) => `Input\n${input}Output\n${output}\nAnswer\n${answer}\n`;
  await app.radio("Test my solution").click();
  await app.paste(`${judged("1 2 1\n1\n1.\n", 2, 2)}ok 1 number(s)\n${judged(KILANI_SAMPLE, "5 4", "6 3")}`);
  await app.expectAnswer("6 3\n");
  await expect(page.getByText("Failed", { exact: true })).toBeVisible();
  await app.press("Input before", "Input 2 failed");
  await expect(page.getByText("expected 6, found 5")).toBeVisible();
});

test("a crash with the right output says both", async ({ app, page }) => {
  await app.paste(`Verdict: RUNTIME_ERROR\nInput\n${KILANI_SAMPLE}Output\n6 3\nAnswer\n6 3\n`);
  await expect(page.getByText("The judge reports a crash. The output itself is right.")).toBeVisible();
});

test("a verdict page's own output goes to the check, and a test that was cut short is refused", async ({
  app,
  page,
}) => {
  await app.paste(readCase("in-other-text/one-verdict-page.txt"));
  await expect(page.getByText(/expected \d+, found \d+/i).last()).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Your program's output" })).toHaveValue(/^\d+ \d+/);
  await app.input.blur();
  await app.paste(readCase("in-other-text/cut-by-the-judge.txt"));
  await expect(app.alert).toContainText("only the start");
});
