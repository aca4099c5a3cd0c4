// The mode itself: its example, its weight, saving, testing by hand, and checking one output.

import { pathToFileURL } from "node:url";
import { App } from "./app.js";
import { expect, expectNoViolations, KILANI_SAMPLE, landgrab, root, test } from "./harness.js";
import { Solution } from "./solution.js";

test.describe.configure({ timeout: 300_000 });

test("the wrong example shows its rule and boards, and leaves the user's board alone", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  await app.press("Next");
  const [story, picture] = [await app.story.textContent(), await app.picture()];
  const solution = await Solution.open(app, "Kilani", "Python");
  await app.press("Try a wrong example");
  await solution.expectVerdict(/^Wrong answer.*behaves as if/);
  await expect(solution.firstBrokenRule).toHaveAttribute("data-rule", "all-at-once");
  await page.getByRole("combobox", { name: "Show" }).selectOption("A mistake that fits");
  await expect(page.getByRole("img", { name: "Board as your program behaves" })).toBeVisible();
  await expect(app.caption).toContainText("The earliest wrong cell");
  await expectNoViolations(page);

  await expect(app.story).toContainText("Round 1 of 1");
  await app.keys("Home");
  await expect(app.story).toContainText("Round 0");
  await app.press("Next");
  await expect(app.story).toContainText("Round 1");
  const failing = await app.input.inputValue();
  expect((await app.downloaded("Export", "Board as text")).toString()).toBe(failing);
  const linked = await App.open(await page.context().newPage(), await app.copiedLink());
  await expect(linked.input).toHaveValue(failing);
  await expect(linked.story).toContainText("Round 1");
  await linked.page.close();

  await solution.editor.click();
  await app.keys("ControlOrMeta+End");
  await page.keyboard.type("# an edit");
  await expect(solution.verdict).toContainText("The code has changed");
  await app.press("Test");
  await solution.expectVerdict(/^Wrong answer.*no other rule was tested/);
  await expect(page.getByText(/^0 of \d+ rules kept/)).toBeVisible();

  await app.radio("Analyse").click();
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await expect(app.story).toHaveText(story);
  await expect.poll(() => app.picture()).toBe(picture);
  await app.radio("Test my solution").click();
  await app.press("Open in Analyse");
  await expect(app.input).toHaveValue(failing);
  await app.press("Undo");
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
});

test("a toolchain is fetched only by Test, can be cancelled and tried again, and is fetched once", async ({
  app,
  page,
  complaints,
}) => {
  let [fetches, fate] = [0, "hang"];
  await page.route("**/*.pack", (route) => {
    fetches++;
    return { hang: () => {}, cut: () => route.fulfill({ body: "short" }), pass: () => route.continue() }[fate]();
  });
  const solution = await Solution.open(app, "Kilani", "Python");
  await solution.write("print(1)");
  await expect(page.getByText(/The first run downloads \d+ MB/)).toBeVisible();
  expect(fetches).toBe(0);
  await app.press("Test", "Stop");
  await solution.expectVerdict(/^Stopped/);
  fate = "cut";
  await app.press("Test");
  await solution.expectVerdict(/^Not tested: the download broke off/);
  fate = "pass";
  await app.press("Try again");
  await solution.expectVerdict(/^Wrong answer/);

  fetches = 0;
  await page.reload();
  await expect(page.getByText(/with Python 3/)).not.toContainText("downloads");
  await expect(solution.verdict).toBeEmpty();
  await page.context().setOffline(true);
  await app.press("Test");
  await solution.expectVerdict(/^Wrong answer/);
  expect(fetches).toBe(0);
  for (const complaint of complaints.splice(0)) expect(complaint).toMatch(/ERR_INTERNET_DISCONNECTED/);
});

test("code is saved for each game, and no link carries it", async ({ app, page }) => {
  await app.radio("Kilani").click();
  const link = await app.copiedLink();
  const solution = await Solution.open(app, "Kilani", "C++");
  await app.paste("import sys  # kilani secret");
  await expect(app.radio("Python")).toBeChecked();
  await Solution.open(app, "Influence", "Python");
  await solution.editor.evaluate((editor) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["#include <cstdio>\r\n// influence secret"], "a.cpp"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(app.radio("C++")).toBeChecked();
  await solution.write("x".repeat(256 * 1024 + 1));
  await expect(page.getByText("at most 256 KiB")).toBeVisible();

  await page.reload();
  await expect(solution.editor).toContainText("influence secret");
  await app.radio("Kilani").click();
  await expect(solution.editor).toHaveText("import sys  # kilani secret");
  expect((await app.downloaded("Export", "Picture (PNG)")).length).toBeGreaterThan(10_000);
  await app.radio("Analyse").click();
  expect(await app.copiedLink()).toBe(link);
});

test("Undo brings back code that a stray paste replaced, even after a visit to Analyse", async ({ app }) => {
  const solution = await Solution.open(app, "Kilani", "Python");
  await solution.write("print('mine')");
  const pasteAstray = async () => {
    await app.page.getByRole("heading", { name: /^Find the bug/ }).click();
    await app.paste("stray words");
    await expect(solution.editor).toHaveText("stray words");
  };
  await pasteAstray();
  await app.keys("ControlOrMeta+Z");
  await expect(solution.editor).toHaveText("print('mine')");

  await pasteAstray();
  await app.radio("Analyse").click();
  await app.radio("Test my solution").click();
  await solution.editor.press("ControlOrMeta+Z");
  await expect(solution.editor).toHaveText("print('mine')");
});

test("by hand, an output may be pasted straight after Copy", async ({ app, page }) => {
  const solution = await Solution.open(app, "Influence", "Another language");
  await app.press("Copy");
  const output = landgrab("solve", await solution.input.textContent());
  await app.paste(output);
  await expect(page.getByRole("textbox", { name: "Output for this input" })).toHaveValue(output);
  await app.keys("ControlOrMeta+Enter");
  await solution.expectVerdict(/^No difference/);
});

test("Run shows the output, standard error and the right answer, on the sample and on a pasted board", async ({
  app,
  page,
}) => {
  const solution = await Solution.open(app, "Kilani", "Python");
  const result = page.getByRole("status", { name: "Result of the run" });
  await solution.write('import sys\nprint("debug")\nprint(6, 3)\nprint(input(), file=sys.stderr)\n');
  await app.press("Run");
  await expect(result).toHaveText(/^Right/, { timeout: 240_000 });
  await expect(solution.output).toHaveText("debug\n6 3");
  await expect(page.getByRole("group", { name: "Standard error" })).toHaveText("3 3 2");

  await app.radio("Sample").focus();
  await app.paste("1 8 2\n5 1\n1......2\n");
  await expect(app.radio("My board")).toBeChecked();
  await expect(solution.output).toBeEmpty();
  await app.press("Run");
  await expect(result).toHaveText("Wrong. Player 2: expected 2, found 3.");
  await expect(solution.output.locator("mark")).toHaveText(["3"]);

  await app.press("Edit");
  await app.radio("Wall").click();
  await app.click((await app.locate(1, 8, "square"))(0, 1));
  await app.expectAnswer("1 6\n");
  await app.input.fill("1 8 2\n5 1\n1......?\n");
  await app.press("Run");
  await expect(page.getByText("there is nothing to run on")).toBeVisible();
});

test("Tab indents, Escape and then Tab leaves the editor, and the splitter moves", async ({ app, page }) => {
  const solution = await Solution.open(app, "Kilani", "Python");
  await expect(page.getByText("Paste or drop your solution")).toHaveCSS("text-indent", "0px");
  await solution.write("pass");
  await app.keys("Tab");
  expect(await solution.editor.textContent()).toBe("    pass");
  await app.keys("Escape", "Tab");
  await expect(solution.editor).not.toBeFocused();

  const splitter = page.getByRole("separator");
  expect((await splitter.boundingBox()).x).toBe(700);
  await app.drag({ x: 700, y: 400 }, { x: 560, y: 400 });
  await splitter.press("ArrowRight");
  await expect.poll(async () => Math.round((await splitter.boundingBox()).x)).toBe(588);
});

async function pasteOutputs(solution, solve) {
  const { app, verdict, input } = solution;
  const box = app.page.getByRole("textbox", { name: "Output for this input" });
  for (let pastes = 1; pastes < 40; pastes++) {
    await expect(box).toHaveValue("");
    await box.fill(solve(await input.textContent()));
    const asked = await box.elementHandle();
    await app.press("Test");
    await asked.waitForElementState("hidden");
    if (await verdict.textContent()) return pastes;
  }
  throw new Error("the test by hand does not end");
}

test("by hand, a right program is through in a few pastes, and a miss leads on to a rule", async ({ app, page }) => {
  const right = (input) => landgrab("solve", input);
  const influence = await Solution.open(app, "Influence", "Another language");
  await expect(page.getByText("landgrab stress influence --")).toBeVisible();
  expect(await pasteOutputs(influence, right)).toBe(1);
  await influence.expectVerdict(/^No difference/);

  const kilani = await Solution.open(app, "Kilani", "Another language");
  await expect(page.getByText(/^Input 1 of/)).toBeVisible();
  await expectNoViolations(page);
  expect(await pasteOutputs(kilani, right)).toBeLessThanOrEqual(10);
  await kilani.expectVerdict(/^No difference/);
  await app.press("Test again");
  const atSpeedOne = (input) => right(input.replace(/\n.*\n/, (speeds) => speeds.replace(/\d+/g, "1")));
  await pasteOutputs(kilani, atSpeedOne);
  await kilani.expectVerdict(/^Wrong answer.*speed/);
  await expect(app.canvas).toBeVisible();
});

test("without toolchains the mode says so, and works by hand", async ({ app, page, context }) => {
  await page.route("**/toolchains/*", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  const oneFile = await App.open(await context.newPage(), pathToFileURL(`${root}/dist/landgrab.html`).href);
  for (const each of [app, oneFile]) {
    await each.page.bringToFront();
    const solution = await Solution.open(each, "Influence", "Python");
    await expect(each.page.getByText("comes without the toolchains")).toBeVisible();
    await pasteOutputs(solution, (input) => landgrab("solve", input));
    await solution.expectVerdict(/^No difference/);
  }
});

test("the check marks the cells of the mistake that matched, and its text is saved", async ({ app, page }) => {
  await app.paste("5 5 2\n1 3\n...1.\n.2...\n.....\n.....\n2...1\n");
  await app.goTo("End");
  await Solution.open(app, "Kilani", "Another language");
  await app.unfold("Check my program's output");
  const output = page.getByRole("textbox", { name: "Your program's output" });
  const place = await app.locate(5, 5, "square");
  const cells = Array.from({ length: 25 }, (_, index) => [Math.floor(index / 5), index % 5]);
  const centres = () => app.coloursAt(cells.map((cell) => place(...cell)));
  const before = await centres();
  await output.fill("12 13");
  await expect(page.getByText("The board marks 2 cells")).toBeVisible();
  const after = await centres();
  const changed = cells.filter((_, index) => String(before[index]) !== String(after[index]));
  expect(changed.map(([row, column]) => `row ${row + 1}, column ${column + 1}`)).toEqual([
    "row 3, column 4",
    "row 5, column 3",
  ]);

  await output.fill("1 24");
  await expect(page.getByText("No known mistake gives exactly this output.")).toBeVisible();
  await page.reload();
  await app.unfold("Check my program's output");
  await expect(output).toHaveValue("1 24");
});
