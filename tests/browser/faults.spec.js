import { App } from "./app.js";
import { expect, KILANI_SAMPLE, test } from "./harness.js";

test("if wasm fails to load, the page says so, keeps the text, and recovers", async ({ page }) => {
  await page.route(/\.wasm/, (route) => route.fulfill({ body: "not wasm" }));
  await page.goto("./");
  const app = new App(page);
  await expect(app.alert).toContainText("could not be loaded");
  await app.input.fill(KILANI_SAMPLE);
  await page.unrouteAll();
  await app.press("Try again");
  await app.expectAnswer("6 3\n");
  await expect(app.alert).toHaveCount(0);
});

/** Throws what a panic throws, from inside a call into wasm, which leaves the instance as unfit as a panic does. */
function trap(page, times) {
  return page.evaluate((times) => {
    const { fill } = CanvasRenderingContext2D.prototype;
    window.trapsLeft = times;
    CanvasRenderingContext2D.prototype.fill = function () {
      if (window.trapsLeft-- > 0) throw new WebAssembly.RuntimeError("unreachable");
      fill.call(this);
    };
  }, times);
}

test("after a panic a new instance takes over", async ({ app, page }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.press("Next");
  const picture = await app.picture();
  await app.press("Previous");
  await app.painted();
  await trap(page, 1);
  await app.press("Next");
  await expect(app.alert).toContainText("crashed and was restarted");
  await expect.poll(() => app.picture()).toBe(picture);
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
});

test("a panic that repeats does not loop", async ({ app, page }) => {
  await trap(page, 1000);
  await app.input.fill(KILANI_SAMPLE);
  await expect(app.alert).toContainText("keeps crashing");
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await page.evaluate("trapsLeft = 0");
  await app.press("Try again");
  await app.expectAnswer("6 3\n");
});

test("nothing is drawn while nothing changes", async ({ app, page }) => {
  const at = await app.locate(9, 9, "hexagonal");
  await app.point(at(4, 1));
  await app.painted();
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paints = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.paints++;
      clearRect.apply(this, area);
    };
  });
  await app.point(at(4, 1, 0.1));
  await page.waitForTimeout(700);
  expect(await page.evaluate("paints")).toBe(0);
  await app.point(at(4, 2));
  await expect.poll(() => page.evaluate("paints")).toBe(1);
});

for (const file of ["index.html", "landgrab.html"]) {
  test(`the content security policy of ${file} stops a foreign script`, async ({ page, complaints }) => {
    await App.open(page, file);
    const hasRun = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }));
      return window.hasRun;
    });
    expect(hasRun).toBeUndefined();
    await expect.poll(() => complaints.join()).toContain("Content Security Policy");
    complaints.length = 0;
  });
}

test("if the search fails to load, the game says so and goes on after another try", async ({ app, page }) => {
  await page.route(/\.wasm/, (route) => route.fulfill({ body: "not wasm" }));
  await app.radio("Play").click();
  await app.press("Hint");
  await expect(app.alert).toContainText("did not load");
  await page.unrouteAll();
  await app.press("Try again");
  await expect(page.getByText(/\b[A-G][1-7] draws/)).toBeVisible();
});
