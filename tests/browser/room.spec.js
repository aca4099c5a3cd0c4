// Nothing jumps, and nothing is cut off, on any screen or in any export.

import { writeFileSync } from "node:fs";
import { serve } from "../../scripts/lib/serve.js";
import { App } from "./app.js";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, linkTo, test } from "./harness.js";

const NINE_PLAYERS = "generate kilani --kind open --size 30x40 --players 9 --seed 3";

async function expectControlsWhole(page) {
  const faults = await page.locator(":is(header, main) :is(button, select, input)").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { left, top, right, bottom, width } = control.getBoundingClientRect();
        const isCovered = !control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        const isCrushed = control.matches("select") && width < 56;
        return isCovered || isCrushed || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((control) => control.outerHTML),
  );
  expect(faults).toEqual([]);
}

for (const [width, height] of [
  [1000, 700],
  [320, 640],
  [844, 390],
  [932, 430],
]) {
  test(`at ${width}×${height} the toolbar is one line, and every control is whole`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const app = await App.open(page, linkTo(landgrab("generate influence --seed 1 --players 4 --data-sets 1")));
    await expectControlsWhole(page);
    await page.goto(linkTo(landgrab(NINE_PLAYERS)));
    await expect(app.slider).toBeVisible();
    await expectControlsWhole(page);
    await app.keys("1");
    await expect(app.radio("Castle")).toBeChecked();
    await expectControlsWhole(page);
    expect((await page.locator(".toolbar").boundingBox()).height).toBeLessThan(50);
  });
}

test("a message covers no control, and is in sight on a phone that has been scrolled", async ({ app, page }) => {
  const message = page.getByText("That replaced your board");
  for (const [width, height] of [
    [1280, 720],
    [390, 780],
  ]) {
    await page.setViewportSize({ width, height });
    for (const text of [KILANI_SAMPLE, landgrab(NINE_PLAYERS)]) await app.paste(text);
    await expect(message).toBeVisible();
    await expectControlsWhole(page);
  }
  await app.press("Copy the output");
  await expect(page.getByText("Answer copied")).toBeInViewport();
});

test("no caption is cut off at any width", async ({ page }) => {
  const app = await App.open(page);
  const influence = landgrab(
    "generate influence --kind sparse --size 26 --players 4 --pieces 40 --data-sets 1 --seed 4",
  );
  const cut = [];
  const check = async (place) => {
    await app.painted();
    const isWhole = await app.caption.evaluate((words) => words.scrollHeight <= words.clientHeight + 3);
    if (!isWhole) cut.push(`${place}: ${await app.caption.textContent()}`);
  };
  for (const [text, views] of [
    [influence, ["Regions", "Move values", "Distances"]],
    [KILANI_SAMPLE, ["Territory", "Round claimed", "Distances", "Search"]],
    [landgrab("generate kilani --kind walls --size 60x90 --players 9 --seed 1"), ["Territory", "Search"]],
  ]) {
    for (const view of views) {
      await page.setViewportSize({ width: 1400, height: 800 });
      await app.input.fill(text);
      await app.radio(view).click();
      if (view === "Territory") await app.press("Next");
      // The least width for each height that the style sheets give the caption.
      for (const width of [1201, 1000, 381, 350, 320]) {
        await page.setViewportSize({ width, height: 800 });
        await check(width);
        await app.canvas.focus();
        await app.keys("ArrowDown", "ArrowDown", "ArrowRight");
        await check(width);
        await app.keys("Escape");
      }
    }
  }
  expect(cut).toEqual([]);
});

test("a shown difference leaves the field in use in sight", async ({ app, page }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.openCheck();
  await page.setViewportSize({ width: 1100, height: 250 });
  const field = page.getByRole("textbox", { name: "Your program's output" });
  await field.fill("3 6");
  await expect(page.locator(".problem")).toBeVisible();
  await app.painted();
  await expect(field).toBeInViewport({ ratio: 0.9 });
});

test("a field stays under the pointer while what is above it grows and shrinks", async ({ app, page }) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.unfold("Size and players");
  for (const name of ["Size", "Rows", "Players"]) {
    const field = page.getByRole("spinbutton", { name, exact: true });
    await field.click({ position: { x: 5, y: 10 } });
    const place = await field.boundingBox();
    for (const key of ["ArrowUp", "ArrowDown", "ArrowDown"]) {
      const text = await app.input.inputValue();
      await app.keys(key);
      await expect(app.input).not.toHaveValue(text);
      const { x, y } = await field.boundingBox();
      expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(1.5);
    }
  }
});

test("the zoom buttons come when they are of use, and stand beside a large board", async ({ app }) => {
  await expect(app.button("Zoom in")).toHaveCount(0);
  await app.keys("+");
  await app.press("Fit");
  await expect(app.button("Zoom in")).toHaveCount(0);
  await app.paste(landgrab("generate kilani --kind open --size 60x100 --seed 1"));
  const { x: left } = await app.button("Zoom in").boundingBox();
  const { x, width } = await app.canvas.boundingBox();
  expect(left).toBeGreaterThanOrEqual(x + width);
});

test("a frame keeps its buttons on a phone, and the click that gives it the focus places no piece", async ({
  app,
  page,
}, testInfo) => {
  const notes = await serve(testInfo.outputDir);
  const codes = [];
  for (const game of ["Kilani", "Influence"]) {
    await app.radio(game).click();
    await app.press("Export", "Code for a web page (iframe)…");
    const field = page.getByRole("textbox", { name: "Code for the page" });
    await expect(field).toHaveValue(/^<iframe/);
    codes.push(await field.inputValue());
    await app.keys("Escape");
  }
  writeFileSync(testInfo.outputPath("index.html"), `<link rel="icon" href="data:,">${codes.join("")}`);
  await page.setViewportSize({ width: 390, height: 950 });
  await page.goto(notes.address);
  for (const frame of page.mainFrame().childFrames()) {
    await expect(frame.getByRole("list", { name: "Scores" })).toContainText(/final|best/);
    await expectControlsWhole(frame);
  }
  const influence = new App(page.frameLocator("iframe").last());
  const { x, y, width, height } = await influence.canvas.boundingBox();
  const spot = { x: x + width * 0.4, y: y + height * 0.4 };
  await app.click(spot);
  await expect(influence.caption).toContainText("Playing here");
  await app.painted();
  await expect(influence.button("Undo")).toBeDisabled();
  await app.click(spot);
  await expect(influence.button("Undo")).toBeEnabled();
  notes.close();
});

test("the code for a frame gives a page that is mostly board, keeps still, and lets the wheel scroll", async ({
  app,
  page,
}, testInfo) => {
  await app.radio("Kilani").click();
  await app.press("Export", "Code for a web page (iframe)…");
  await page.getByRole("checkbox", { name: "Hide the answer" }).check();
  const field = page.getByRole("textbox", { name: "Code for the page" });
  await expect(field).toHaveValue(/^<iframe .*embed&amp;answer=hidden#v1=/);
  const notes = await serve(testInfo.outputDir, 0);
  const html = `<link rel="icon" href="data:,">${await field.inputValue()}<p style="height: 300vh">`;
  writeFileSync(testInfo.outputPath("index.html"), html);
  await page.goto(notes.address);
  const frame = new App(page.frameLocator("iframe"));
  await expect(frame.button("Show answer")).toBeVisible();
  for (const [width, height] of [
    [1200, 700],
    [800, 450],
    [560, 315],
  ]) {
    await page.locator("iframe").evaluate((iframe, size) => Object.assign(iframe, size), { width, height });
    await frame.goTo("Home");
    const box = await frame.canvas.boundingBox();
    expect(box.width * box.height).toBeGreaterThan((width * height) / 2);
    await frame.goTo("End");
    await expect(frame.story).toContainText("Nobody can take more");
    expect(await frame.canvas.boundingBox()).toEqual(box);
  }
  await frame.canvas.hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  notes.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test("on its side, a large one gives the board most of its height", async ({ app, page }) => {
    await page.setViewportSize({ width: 932, height: 430 });
    await app.radio("Kilani").tap();
    await expect(app.slider).toBeInViewport({ ratio: 1 });
    expect((await app.canvas.boundingBox()).height).toBeGreaterThan(280);
  });

  test("the canvas fits the board, and the scores and Paste are on the first screen", async ({ app, page }) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), INFLUENCE_SAMPLE);
    await expect(app.button("Paste")).toBeInViewport({ ratio: 1 });
    await app.press("Paste");
    await app.expectAnswer("DATA SET #1\n5\n13\n7\n");
    await expect(page.getByRole("list", { name: "Scores" })).toBeInViewport({ ratio: 1 });
    const at = await app.locate(5, 5, "hexagonal");
    expect((await app.canvas.boundingBox()).height).toBeLessThan(at(4, 0, 0, 0.6).y - at(0, 0, 0, -0.6).y + 40);
  });

  test("a swipe scrolls the page, and a change from far below scrolls back", async ({ app, page, context }) => {
    const { x, y } = (await app.locate(9, 9, "hexagonal"))(7, 3);
    const touch = await context.newCDPSession(page);
    for (const [index, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - 40 * index }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    await app.unfold("Size and players");
    await expect(app.canvas).not.toBeInViewport();
    await app.setNumber("Size", 7);
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
  });

  test("a zoomed link shows the cells that the desktop showed", async ({ page, browser, baseURL }) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const wide = await browser.newPage({
      baseURL,
      permissions,
      viewport: { width: 1400, height: 840 },
      isMobile: false,
      hasTouch: false,
    });
    const desktop = await App.open(wide, linkTo(landgrab("generate kilani --kind open --size 100 --seed 1")));
    await desktop.unfold("Go to a round or a cell");
    await desktop.setNumber("Go to row", 50);
    await desktop.setNumber("Go to column", 50);
    const columnAtEdge = async (app, pointAt) => {
      const { x, y, height } = await app.canvas.boundingBox();
      await pointAt({ x: x + 1, y: y + height / 2 });
      await expect(app.caption).toContainText(/ Row \d+, column 3\d+ will/);
      return Number((await app.caption.textContent()).match(/column (\d+)/)[1]);
    };
    const phone = await App.open(page, await desktop.copiedLink());
    const edge = await columnAtEdge(desktop, (spot) => desktop.point(spot));
    expect(await columnAtEdge(phone, ({ x, y }) => page.touchscreen.tap(x, y))).toBe(edge);
    await wide.close();
  });

  test("speeds stand on the cards and in a picture, whose caption is whole", async ({ app, page }) => {
    await app.input.fill(KILANI_SAMPLE.replace("1 1", "1000000000 7"));
    await expect(page.getByRole("list", { name: "Scores" })).toContainText("speed 1,000,000,000");
    await app.press("Next");
    await app.painted();
    const texts = await app.textsDrawn(() => app.downloaded("Menu", "Picture (PNG)"));
    expect(texts.map(({ text }) => text).join(" ")).toMatch(/speed 7 .*Round 1 of 1\. Nobody can take more/);
    expect(texts.filter(({ isWhole }) => !isWhole)).toEqual([]);
  });
});
