// Learn, and the question of an embedded board. `tests/learn` holds the marking of every cell to the rules.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { App } from "./app.js";
import {
  expect,
  expectLargeControls,
  expectNoViolations,
  INFLUENCE_SAMPLE,
  KILANI_SAMPLE,
  linkTo,
  root,
  test,
} from "./harness.js";

class Learner extends App {
  static async at(page, address) {
    await page.goto(address);
    const learner = new Learner(page);
    await expect(learner.question).not.toBeEmpty();
    return learner;
  }

  constructor(page) {
    super(page);
    this.question = page.getByRole("status", { name: "Question" });
    this.feedback = page.getByRole("status", { name: "Feedback" });
    this.title = page.getByRole("heading", { level: 2 });
  }
}

test("a lesson marks a wrong click and a right one, is remembered, and leaves the user's board alone", async ({
  app,
  page,
}) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.radio("Learn").click();
  const learner = new Learner(page);
  await expect(learner.question).toHaveText("Pick a cell that is 3 steps from the piece.");
  const at = await app.locate(7, 7, "hexagonal");
  const box = await app.canvas.boundingBox();
  await app.click(at(4, 4));
  await expect(learner.feedback).toHaveText("Not quite. E5 is 4 steps from the piece.");
  await app.click(at(5, 2));
  await expect(learner.feedback).toHaveText("Right. F3 is 3 steps from the piece.");
  await expect(app.story).toContainText("Step 8.");
  expect(await app.canvas.boundingBox()).toEqual(box);
  await app.press("Next lesson");
  await expect(learner.feedback).toBeEmpty();
  await page.reload();
  await expect(learner.title).toHaveText("The nearest piece");
  await expect(app.button("Lesson 1: Six neighbours, and distance, answered")).toBeVisible();
  expect(await app.copiedLink()).toMatch(/\/#learn=influence\/2$/);
  await app.radio("Analyse").click();
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
});

for (const [game, colorScheme] of [
  ["influence", "light"],
  ["kilani", "dark"],
]) {
  test(`each ${game} lesson shows its answer, and axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const learner = await Learner.at(page, `./#learn=${game}/1`);
    for (let number = 1; number <= 7; number++) {
      await expect(page.getByText(`Lesson ${number} of 7`)).toBeVisible();
      await learner.press("Show me");
      await expect(learner.feedback).toHaveText(/^Right answer: [^[*`]+$/);
      await expect(learner.feedback).toBeInViewport({ ratio: 1 });
      if (number < 7) await learner.press("Next lesson");
    }
    await expectNoViolations(page);
    await learner.press("Show a solution");
    await learner.radio("C++").click();
    await expect(page.getByRole("dialog")).toContainText("int main()");
    await expectNoViolations(page);
    await learner.press("Close", "On to puzzles");
    await expect(page.getByText("Puzzles · level 1 of 5")).toBeVisible();
    await expectNoViolations(page);
  });
}

test("the keyboard alone answers a question and goes through a lesson", async ({ page }) => {
  const learner = await Learner.at(page, "./#learn=kilani/1");
  while (!(await learner.canvas.evaluate((canvas) => canvas === document.activeElement))) await learner.keys("Tab");
  await expect(learner.caption).toContainText("Row 1, column 1.");
  await learner.keys("ArrowDown", "Enter");
  await expect(learner.feedback).toHaveText(/^Not quite\. Row 2, column 1 is 5 steps from/);
  await learner.keys("PageDown");
  await expect(learner.story).toContainText("Step 3.");
  await learner.keys("Delete", "w", "ArrowRight", "Enter");
  await expect(learner.feedback).toHaveText(/^Right\. Row 2, column 2 is 4 steps from/);
  await learner.keys("End", "PageDown");
  await expect(learner.title).toHaveText("Walls, and cells out of reach");
});

test("a Kilani puzzle is the same everywhere, and plays its flood only after an answer", async ({ page }) => {
  for (const address of ["./?embed", pathToFileURL(path.join(root, "dist/landgrab.html")).href]) {
    const learner = await Learner.at(page, `${address}#puzzle=kilani/13`);
    await expect(learner.question).toContainText("at row 6, column 11?");
    await expect(learner.slider).toHaveCount(0);
    await learner.press("2 speed 1");
    await expect(learner.feedback).toHaveText(/^Not quite\. 2 needs 4 steps at speed 1, and would arrive in round 4/);
    await expect(learner.story).toContainText("Round 1.");
  }
});

test("the last lesson's skeleton runs in Test my solution, whose failed rule leads to its lesson", async ({ page }) => {
  const learner = await Learner.at(page, "./#learn=kilani/7");
  await learner.press("Write it in Python");
  await expect(learner.radio("Python")).toBeChecked();
  const editor = page.getByRole("textbox", { name: "My solution" });
  await expect(editor).toContainText("# 2. Queue each player's castles.");
  await expect(editor).not.toContainText("append");
  await learner.press("Test");
  await expect(page.getByRole("status", { name: "Verdict" })).toHaveText(/^Wrong answer/, { timeout: 100_000 });
  await learner.press("Open the lesson on this");
  await expect(learner.title).toHaveText("Spreading from a castle");
  await page.getByRole("button", { name: /^Lesson 7/ }).click();
  await expect(learner.button("Start again in Python")).toBeVisible();
  await learner.press("Back to my code");
  await expect(editor).toContainText("# 2. Queue each player's castles.");
});

test("an embedded board with a hidden answer asks its game's question, and marks the first click", async ({ page }) => {
  const learner = await Learner.at(page, `./?embed&answer=hidden${linkTo(INFLUENCE_SAMPLE)}`);
  await expect(learner.question).toHaveText("Pick the move that gains ! the most cells.");
  const at = await learner.locate(5, 5, "hexagonal");
  await learner.click(at(2, 2));
  await expect(learner.feedback).toHaveText("Not quite. C3 gains 1 cell. The best move gains 3.");
  await learner.click(at(3, 1));
  await expect(learner.feedback).toHaveText(/^Right\. D2 gains 3 cells/);
  await expectNoViolations(page);

  await page.goto(`./?embed&answer=hidden${linkTo("1 6 2\n1 9\n1....2\n")}`);
  await expect(learner.question).toContainText("row 1, column 3?");
  await learner.click((await learner.locate(1, 6, "square"))(0, 5));
  await expect(learner.feedback).toHaveText("Right. 2 needs 3 steps at speed 9, and takes it in round 1.");
  await learner.press("Show answer");
  await expect(learner.question).toHaveCount(0);
});

test("an embedded lesson fits any frame", async ({ page }) => {
  const learner = await Learner.at(page, "./?embed#learn=influence/5");
  await expectNoViolations(page);
  for (const [width, height] of [
    [1200, 700],
    [800, 450],
    [560, 315],
    [390, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await learner.press("Show me");
    for (const part of [learner.canvas, learner.slider, learner.feedback])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await learner.canvas.boundingBox()).height).toBeGreaterThan(height * 0.3);
  }
});

test("the PNG can leave the answer out, and in Search has the code and the queues", async ({ app }) => {
  const exported = async (item) =>
    (await app.textsDrawn(() => app.downloaded("Export", item))).map(({ text, isWhole }) => isWhole && text).join("\n");
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.painted();
  expect(await exported("Picture (PNG)")).toMatch(/\+3[\s\S]*2, at best 5/);
  expect(await exported("Picture without the answer")).not.toMatch(/\+\d|at best/);
  await app.input.fill(KILANI_SAMPLE);
  await app.showQueues();
  await app.press("Next");
  const texts = await exported("Picture (PNG)");
  expect(texts).toMatch(/▸ +remove it from the front/);
  expect(texts).toContain("2,3 3,2 3,4 4,3\n1\n5,8\n2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("one tap answers, and the reason comes into sight with the board", async ({ page }) => {
    const learner = await Learner.at(page, "./#learn=influence/3");
    await expectLargeControls(page);
    const { x, y } = (await learner.locate(7, 7, "hexagonal"))(1, 4);
    await page.touchscreen.tap(x, y);
    await expect(learner.feedback).toHaveText("Right. B5 is 3 steps from both ! and @, so step 3 ties it.");
    for (const part of [learner.canvas, learner.feedback]) await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoViolations(page);
    await learner.press("Next lesson");
    await expect(learner.title).toHaveText("What one move wins");
    await expect(learner.title).toBeInViewport();
  });
});
