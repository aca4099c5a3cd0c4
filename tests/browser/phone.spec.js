import { expect, expectLargeControls, INFLUENCE_SAMPLE, KILANI_SAMPLE, linkTo, test } from "./harness.js";

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

async function openSample(app) {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.page.evaluate(() => scrollTo(0, 0));
  return app.locate(5, 5, "hexagonal");
}

test("board, scores and step buttons fit the screen, with controls of 44 pixels", async ({ app, page }) => {
  await app.press("Menu", "Edge cases, in three data sets");
  await app.unfold("Size and players");
  await expectLargeControls(page);
  await app.radio("Play").tap();
  await expectLargeControls(page);
  await app.radio("Kilani").tap();
  await app.press("Menu", "Nine players");
  await expectLargeControls(page);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [app.canvas, page.getByRole("list", { name: "Scores" }), app.button("Next"), app.slider]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const sharpness = await app.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth);
  expect(sharpness).toBe(3);
});

for (const [name, viewport, menu] of [
  ["upright", { width: 360, height: 700 }, "Menu"],
  ["on its side", { width: 932, height: 430 }, "Menu"],
  ["on a tablet", { width: 1000, height: 750 }, "New"],
]) {
  test(`${name}, no field has type so small that iOS would zoom in`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const expectLargeType = async (awaited) => {
      await expect(page.locator(awaited).first()).toBeVisible();
      const fields = "select, textarea, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";
      const small = await page
        .locator(fields)
        .evaluateAll((all) =>
          all.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML),
        );
      expect(small).toEqual([]);
    };
    await expect(app.button(menu)).toBeVisible();
    await expectLargeType("textarea");
    await app.radio("Kilani").tap();
    await expectLargeType(".timeline select");
    await app.press(menu, "By kind, size and seed…");
    await expectLargeType("dialog input");
    await app.keys("Escape");
    await app.radio("Test my solution").tap();
    await expectLargeType("[contenteditable]");
    await page.goto(`./?embed${linkTo(KILANI_SAMPLE)}`);
    await expectLargeType(".embedded select");
  });
}

test("a first tap previews and a second places", async ({ app, page }) => {
  const at = await openSample(app);
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  await tap(at(4, 4));
  await tap(at(3, 1));
  await expect(app.caption).toContainText("Tap again to place");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("! 2 then 5");
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  await tap(at(3, 1));
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE.replace(". . @ . .", ". ! @ . ."));
});

test("two fingers zoom and pan, and draw nothing", async ({ app, page, context }) => {
  const at = await openSample(app);
  await app.press("Edit");
  await app.radio("Wall").tap();
  const { x, y } = at(2, 2);
  const touch = await context.newCDPSession(page);
  const fingers = (type, spread, shift) => {
    const touchPoints = [-1, 1].map((side) => ({ x: x + shift + side * spread, y, id: side + 1 }));
    return touch.send("Input.dispatchTouchEvent", { type, touchPoints: spread ? touchPoints : [] });
  };
  await fingers("touchStart", 30, 0);
  await fingers("touchMove", 45, 0);
  await fingers("touchMove", 75, 60);
  await fingers("touchEnd");
  await expect(app.button("Fit")).toBeVisible();
  const cellWidth = at(2, 3).x - x;
  await page.touchscreen.tap(x + 60 - 2.5 * cellWidth, y);
  await expect(app.caption).toContainText("C2");
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
});

test("a swipe or a pinch that starts on a piece leaves it, and a tapped one is carried", async ({
  app,
  page,
  context,
}) => {
  const at = await openSample(app);
  const touch = await context.newCDPSession(page);
  const fingers = (type, ...points) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const swipe = async (...then) => {
    await Promise.all([fingers("touchStart", at(0, 0)), fingers("touchMove", at(0, 1))]);
    if (then.length > 0) await fingers("touchStart", at(0, 1), ...then);
    await fingers("touchEnd");
  };
  await swipe();
  await page.touchscreen.tap(at(0, 0).x, at(0, 0).y);
  await swipe(at(4, 4));
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  await page.touchscreen.tap(at(0, 0).x, at(0, 0).y);
  await swipe();
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE.replace("! . . #", ". ! . #"));
});

test("the scores stand once, as cards that choose the player, and Edit holds the tools", async ({ app, page }) => {
  const at = await openSample(app);
  await expect(page.getByRole("table")).toHaveCount(0);
  await expect(app.radio("Wall")).toHaveCount(0);
  await app.press("@ 10 best 13");
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(at(4, 4).x, at(4, 4).y);
  await expect(app.input).toHaveValue(/@\s*$/);
  await app.radio("Kilani").tap();
  await page.getByRole("button", { name: "2 48 speed 2" }).tap();
  await expect(app.radio("Castle")).toBeChecked();
  await app.press("Done");
  await expect(app.radio("Territory")).toBeChecked();
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
});

test("a paste of several inputs shows that above the board", async ({ app, page }) => {
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${KILANI_SAMPLE}\n${KILANI_SAMPLE.replace("1 1", "2 1")}`,
  );
  await app.press("Paste");
  await expect(app.button("Input after")).toBeInViewport({ ratio: 1 });
});

test("going on to the next field leaves that field in sight", async ({ app, page }) => {
  await app.unfold("Size and players");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("8");
  const next = page.getByRole("spinbutton", { name: "Columns" });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await next.tap();
  await expect(app.input).toHaveValue(/^1\n3\n8 9/);
  await app.painted();
  await expect(next).toBeInViewport({ ratio: 1 });
});

test("a board that grows taller does not push the next field off the screen", async ({ app, page }) => {
  await app.paste("2 6 1\n1\n1.....\n......\n");
  await app.unfold("Size and players");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("9");
  const next = page.getByRole("spinbutton", { name: "Columns" });
  await next.evaluate((field) => field.scrollIntoView({ block: "end" }));
  await next.tap();
  await expect(app.input).toHaveValue(/^9 6/);
  await app.painted();
  await expect(next).toBeInViewport({ ratio: 1 });
});
