// Watching a program: wrong, crashing, hanging and slow ones, through the real toolchains.

import { App } from "./app.js";
import { expect, expectNoViolations, test } from "./harness.js";
import { readProgram, reference, Solution } from "./solution.js";

test.describe.configure({ timeout: 900_000 });

const BLOCKED = "3 3 2\n2 1\n..2\n...\n11.\n";

/** Each fault is a change to the right program: what it replaces, and with what. */
const LANGUAGES = {
  Python: {
    extension: "py",
    taking: 'grid[y][x] = "#"',
    crashing: ['grid.append(["#"] * m)', "pass"],
    hanging: ["while any(fronts):", 'while any("." in row for row in grid):'],
    slow: [
      "while any(fronts):",
      "while any(fronts):\n    left = sum(grid[r][c] == '.' for r in range(n) for c in range(m))",
    ],
  },
  "C++": {
    extension: "cpp",
    taking: "grid[y][x] = '#';",
    crashing: ["if (grid[y][x] != '.')", "if (grid[y > n ? y + 2000000 : y][x] != '.')"],
    hanging: [
      "moved = false;",
      "moved = false;\nfor (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) moved |= grid[r][c] == '.';",
    ],
    slow: [
      "moved = false;",
      "moved = false;\nfor (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) if (grid[r][c] == '?') return 1;",
    ],
  },
};

function replayOf(page) {
  return {
    finding: page.getByRole("status", { name: "Finding" }),
    own: page.getByLabel("Your program", { exact: true }),
    slider: page.getByRole("slider", { name: "Replay" }),
    show: page.getByRole("combobox", { name: "Show" }),
    history: page.getByRole("list", { name: "Reads and writes" }).getByRole("listitem"),
    litLines: page.locator(".cm-line:is(.lit, .wrong)"),
  };
}

const SLOWLY = { timeout: 240_000 };

for (const [language, { extension, taking, crashing, hanging, slow }] of Object.entries(LANGUAGES)) {
  const changed = ([from, to]) => reference("Kilani", extension).replace(from, to);

  test(`${language}: a wrong program opens at its first wrong cell, and any cell can be asked`, async ({
    app,
    page,
  }) => {
    const { finding, own, slider, history, litLines, show } = replayOf(page);
    const solution = await Solution.open(app, "Kilani", language);
    await app.press("Try a wrong example");
    await expect(finding).toHaveText(/^Line \d+ gave row \d, column \d to player \d\. It is player/, SLOWLY);
    await expect(litLines).toHaveText(taking);
    await expect(litLines).toHaveAttribute("data-note", /player \d/);
    await expectNoViolations(page);

    await app.radio("Sample").focus();
    await app.paste(BLOCKED);
    await app.press("Run");
    await expect(finding).toHaveText(/gave row 1, column 2 to player 2\. It is player 1's/, SLOWLY);
    await expect(slider).toHaveAttribute("aria-valuetext", "Cell 6 of 6");
    const middle = (await app.locate(3, 3, "square"))(1, 1);
    const picture = () => own.evaluate((canvas) => canvas.toDataURL());
    const atEnd = await picture();
    await app.press("Previous");
    await expect(slider).toHaveValue("5");
    await expect.poll(picture).not.toBe(atEnd);
    await app.keys("Home");
    await expect(litLines).toHaveCount(0);

    await app.click(middle);
    await expect(page.getByText("Row 2, column 2", { exact: true })).toBeVisible();
    await history
      .filter({ hasText: /set grid/ })
      .last()
      .getByRole("button")
      .click();
    await expect(litLines).toHaveText(taking);
    await own.press("ArrowUp");
    await expect(page.getByText("Row 1, column 2", { exact: true })).toBeVisible();
    await show.selectOption("grid");
    await expect(page.getByLabel("The array grid")).toBeVisible();
    await expect(own).toBeHidden();
    await app.press("Go there");
    await expect.poll(picture).toBe(atEnd);

    await solution.editor.press("Enter");
    await expect(litLines).toHaveCount(0);
  });

  test(`${language}: a crash, a hang and a slow program are each replayed`, async ({ app, page }) => {
    const { finding, own, litLines } = replayOf(page);
    const solution = await Solution.open(app, "Kilani", language);
    await solution.test(changed(crashing), /^Crash/);
    await expect(finding).toHaveText(/^Line \d+ .*out of bounds.*then crashed/, SLOWLY);
    await expect(litLines).toContainText("if");
    await expect(page.getByText("Outside the board", { exact: true })).toBeVisible();

    await solution.test(changed(hanging), /^Hang/);
    await expect(finding).toHaveText(/^Line \d+ begins a loop.*nobody can reach/, SLOWLY);
    await expect(litLines).toHaveAttribute("data-note", /went round/);
    await expect(own).toBeVisible();

    await solution.test(changed(slow), /^Too slow/);
    await expect(finding).toHaveText(/^Line \d+ runs .* times the work/, SLOWLY);
    await expect(litLines.first()).toContainText("grid[r][c] ==");
    await expect(page.getByLabel("How often each cell was read")).toBeVisible();
  });
}

test("owners that cannot be proved are not drawn, and a printed grid serves in their place", async ({ app, page }) => {
  const { finding, own } = replayOf(page);
  const solution = await Solution.open(app, "Kilani", "Python");
  await solution.test(readProgram("tests/judge/programs/sources/kilani.all-at-once.py"), /^Wrong answer/);
  await expect(finding).toHaveText(/^No array that is shaped like the board/, SLOWLY);
  await expect(own).toBeHidden();
  await expect(page.getByRole("img", { name: "Board as your program behaves" })).toBeVisible();

  await app.radio("Sample").click();
  await solution.write('import sys\nprint("111\\n111\\n122", file=sys.stderr)\nprint(7, 2)\n');
  await app.press("Run");
  await expect(finding).toHaveText(/last grid that the program printed differs.*row 2, column 3/, SLOWLY);
  await expect(own).toBeVisible();
});

test("on a phone the lit line stands under the boards, and a tap asks a cell", async ({ browser, site }) => {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const page = await context.newPage();
  const app = await App.open(page, site);
  await Solution.open(app, "Kilani", "Python");
  await app.press("Try a wrong example");
  const { finding, own } = replayOf(page);
  await expect(finding).toContainText("Line", SLOWLY);
  await expect(page.locator(".lit-line")).toContainText(LANGUAGES.Python.taking);
  await own.tap();
  await expect(page.getByText("Row 2, column 2", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await context.close();
});
