import { expect, expectNoViolations, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, test } from "./harness.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.unfold("Size and players");
    await app.press("New");
    await expectNoViolations(page);
    await app.keys("Escape", "?");
    await expect(page.getByRole("dialog")).toContainText("Manipulator");
    await expectNoViolations(page);
    await app.keys("Escape");
    await app.radio("Distances").click();
    await expectNoViolations(page);
    await app.radio("Play").click();
    await expectNoViolations(page);
    await app.radio("Kilani").click();
    await app.showQueues();
    await app.press("Next", "Next");
    await expectNoViolations(page);
    await app.press("Export", "Code for a web page (iframe)…");
    await expect(page.getByRole("dialog")).toContainText("Hide the answer");
    await expectNoViolations(page);
    await app.keys("Escape");
    await app.press("Examples", "Nine players");
    await app.input.fill("3 3 2\n1 1\n1..\n.?.\n..2");
    await expect(app.alert).toBeVisible();
    await expectNoViolations(page);
    await page.setViewportSize({ width: 390, height: 700 });
    await expectNoViolations(page);
    await page.goto("?embed");
    await expect(app.button("Hide answer")).toBeVisible();
    await expectNoViolations(page);
  });
}

test("the canvas follows the system's theme", async ({ app, page }) => {
  await app.input.fill(KILANI_SAMPLE);
  const middle = (await app.locate(3, 3, "square"))(1, 1, 0.3);
  expect((await app.coloursAt([middle]))[0][0]).toBeGreaterThan(230);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await app.coloursAt([middle]))[0][0]).toBeLessThan(60);
});

test("the keyboard places, carries and erases, and the cursor is announced", async ({ app }) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.radio("Regions").focus();
  await app.keys("Tab");
  await expect(app.canvas).toBeFocused();
  await expect(app.caption).toHaveAttribute("aria-live", "polite");
  await expect(app.caption).toContainText("A1 holds player 1's piece");
  await app.keys("Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "3", "Space", "ArrowUp", "Delete");
  await expect(app.caption).toContainText("B2");
  await expect(app.input).toHaveValue("1\n3\n5\n. . . # .\n . . . . !\n  ! # . . #\n   . . @ . .\n    . . . . .\n");
});

test("in Kilani the arrows step through time until the cursor is called up", async ({ app }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.click((await app.locate(3, 3, "square"))(0, 0));
  await app.keys("ArrowRight");
  await expect(app.slider).toHaveValue("1");
  await app.keys("ArrowDown", "ArrowRight");
  await expect(app.caption).toContainText("Row 2, column 2 will be taken in round 2");
  await app.keys("Enter");
  await expect(app.slider).toHaveValue("2");
});

test("with reduced motion a zoom is one jump", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.painted();
  // With the clock stopped, a glide would stay at its first step, however slow the machine.
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });
  await app.keys("+");
  const first = await app.picture();
  await page.evaluate(() => {
    window.now += 1000;
  });
  expect(await app.picture()).toBe(first);
  await expect(app.button("Fit")).toBeEnabled();
});

test("Help states both problems with samples that the solver agrees with, and links the notices", async ({
  app,
  page,
}) => {
  await app.press("Rules and keys");
  for (const game of ["Influence", "Kilani"]) {
    await app.unfold(`${game} in full: input, output and limits`);
    const [input, output] = await page.locator("details[open] figure pre").allTextContents();
    expect(landgrab("solve", input)).toBe(`${output}\n`);
    await app.unfold(`${game} in full: input, output and limits`);
  }
  await app.unfold("Kilani in full: input, output and limits");
  await expect(page.getByRole("link", { name: "Kilani and the Game" })).toHaveAttribute("href", /1105\/D$/);
  const address = await page.getByRole("link", { name: "other people's work" }).evaluate((link) => link.href);
  expect(await (await page.request.get(address)).text()).toContain("The Inter Project Authors");
});
