// Fields, keys and clicks as people really use them.

import { App } from "./app.js";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, linkTo, test } from "./harness.js";

test("a number field that is given its present value again still follows the board", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  const speed = page.getByRole("spinbutton", { name: "Speed of player 1" });
  for (const [leave, next] of [
    ["Enter", "2"],
    ["Tab", "3"],
  ]) {
    const present = await speed.inputValue();
    await speed.selectText();
    await app.keys(present, leave);
    await app.paste(KILANI_SAMPLE.replace("1 1", `${next} 1`));
    await expect(speed).toHaveValue(next);
  }
  await speed.press("ArrowUp");
  await expect(app.input).toHaveValue(/^3 3 2\n4 1/);
});

test("neither the wheel nor a number that Escape takes back changes the board", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  const speed = page.getByRole("spinbutton", { name: "Speed of player 1" });
  await speed.click();
  await page.mouse.wheel(0, -300);
  await app.painted();
  await expect(speed).toHaveValue("1");
  await app.keys("ControlOrMeta+A", "7", "Escape");
  await expect(speed).toHaveValue("1");
  await app.keys("Tab", "3", "Enter");
  await expect(app.input).toHaveValue(KILANI_SAMPLE.replace("1 1", "1 3"));
});

test("on a slow board a field keeps what was entered, and spins go on from there", async ({ app, page }) => {
  const text = landgrab("generate kilani --seed 1 --kind open --size 1500 --players 1").replace(/\n\d+\n/, "\n3\n");
  await app.paste(text);
  await app.expectAnswer(landgrab("solve", text));
  await page.getByRole("spinbutton", { name: "Speed of player 1" }).selectText();
  await app.keys("9", "Enter", "Enter", "ArrowUp", "ArrowUp");
  await expect(page.locator(".summary")).toContainText("1500 1500 1 11 ");
});

test("typing that switches games keeps the focus", async ({ app, page }) => {
  await app.input.selectText();
  await page.keyboard.type("2 2 2\n1 1\n1.\n.2\n");
  await expect(app.input).toHaveValue("2 2 2\n1 1\n1.\n.2\n");
  await expect(page.getByText("the page went to Kilani")).toBeVisible();
});

test("Go to finds row 1, column 1, though the mouse rests on another cell", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  await app.unfold("Go to a round or a cell");
  await app.point((await app.locate(3, 3, "square"))(1, 1));
  await page.getByRole("spinbutton", { name: "Go to row" }).selectText();
  await app.keys("1", "Enter");
  await expect(app.caption).toContainText("Row 1, column 1 is a castle");
});

test("a double click plays one best move, and starts a hint without stopping it", async ({ app, page }) => {
  await app.paste(INFLUENCE_SAMPLE);
  await app.row("Player 2").getByRole("button", { name: "D5" }).dblclick();
  await expect(app.row("Player 2").getByRole("cell").first()).toHaveText("13");
  expect((await app.input.inputValue()).match(/@/g)).toHaveLength(3);
  await app.radio("Play").click();
  await app.button("Hint").dblclick();
  await expect(page.locator(".turn p")).toContainText(/[A-G]\d/);
});

test("after a pace is picked, arrows and Page Down still step", async ({ app, page }) => {
  await app.radio("Kilani").click();
  const pace = page.getByRole("combobox", { name: "Animation rate" });
  await pace.focus();
  await pace.selectOption("2×");
  await app.keys("ArrowRight", "PageDown");
  await expect(app.slider).toHaveValue("5");
  await expect(pace).toHaveValue("2×");
});

test("Ctrl+Z undoes on a Cyrillic layout", async ({ app, page }) => {
  const before = await app.input.inputValue();
  await app.paste(INFLUENCE_SAMPLE);
  await page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(app.input).toHaveValue(before);
});

test("many lines inserted at once are one step for Undo", async ({ app, page }) => {
  const before = await app.input.inputValue();
  await app.input.selectText();
  for (const part of INFLUENCE_SAMPLE.split(/(\n)/).filter(Boolean)) await page.keyboard.insertText(part);
  await app.expectAnswer("DATA SET #1\n5\n13\n7\n");
  await app.press("Undo");
  await expect(app.input).toHaveValue(before);
});

test("while the box holds refused text, a link, an export and the check say so", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  await app.openCheck();
  await page.getByRole("textbox", { name: "Your program's output" }).fill("6 3");
  await expect(page.getByText("Your output is right.")).toBeVisible();
  await app.input.fill("3 3 2\n1 1\n1?");
  await expect(page.getByText("Your output is right.")).toBeHidden();
  await app.press("Copy link");
  await expect(page.getByText("Link copied. It is of the earlier board")).toBeVisible();
  await app.downloaded("Export", "Picture (PNG)");
  await expect(page.getByText("Exported. It is of the earlier board")).toBeVisible();
});

test("Escape calls off a large new board", async ({ app, page }) => {
  await app.radio("Kilani").click();
  const before = await app.input.inputValue();
  await app.press("New", "By kind, size and seed…");
  await page.getByRole("dialog").getByLabel("Rows").fill("4096");
  await Promise.all([page.waitForEvent("worker"), app.press("Create")]);
  await app.keys("Escape");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.input).toHaveValue(before);
  await expect(app.button("Undo")).toBeDisabled();
});

test("an embedded page has nothing to undo, ignores a stray paste, and shows no board for a damaged link", async ({
  page,
}) => {
  const app = new App(page);
  await page.goto(`?embed${linkTo(KILANI_SAMPLE)}`);
  await expect(app.story).toContainText("Round 0 of 2");
  await app.paste("see you at noon");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.button("Next")).toBeVisible();
  await page.goto("?embed#v1=abc");
  await expect(app.alert).toContainText("damaged");
  await expect(app.canvas).toBeHidden();
});

test("if the worker's script does not load, a saved large board stays, and Try again solves it", async ({
  app,
  page,
  complaints,
}) => {
  const text = landgrab("generate kilani --seed 2 --kind walls --size 1500");
  await app.paste(text);
  await app.expectAnswer(landgrab("solve", text));
  await app.expectSaved(text);
  await page.route(/\/\d+\.\w+\.js$/, (route) => route.abort());
  await page.reload();
  await expect(app.alert).toContainText("did not load");
  await expect(page.locator(".summary")).toContainText("1500 1500");
  await expect(app.answer).toBeEmpty();
  await page.unrouteAll();
  await app.press("Try again");
  await app.expectAnswer(landgrab("solve", text));
  complaints.length = 0;
});

test("a GIF's worker ends with its export, also one that fails", async ({ app, page }) => {
  await app.paste(KILANI_SAMPLE);
  await app.downloaded("Export", "Animation (GIF)");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => {
    Worker.prototype.postMessage = function () {
      this.onerror();
    };
  });
  await app.press("Export", "Animation (GIF)");
  await expect(app.alert).toContainText("Nothing was exported");
  await expect(app.button("Try again")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("leaving is warned of after a save has failed", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const app = await App.open(page);
  const isWarned = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect(app.alert).toContainText("may not survive");
  expect(await isWarned()).toBe(false);
  await app.paste(KILANI_SAMPLE);
  expect(await isWarned()).toBe(true);
});
