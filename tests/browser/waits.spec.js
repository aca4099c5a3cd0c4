// Boards and texts that take longer than a frame: what stands in for them must be true, and must give way.

import { expect, landgrab, test } from "./harness.js";

const rows = (side, first) => `${first}${`${".".repeat(side)}\n`.repeat(side).slice(1)}`;

test("a stroke on a large board shows while it is drawn, and is solved when it ends", async ({ app, page }) => {
  await app.paste(`1000 1000 1\n1\n${rows(1000, "1")}`);
  await app.expectAnswer("1000000\n");
  await app.radio("Wall").click();
  const at = await app.locate(1000, 1000, "square");
  const across = [-6, -4, -2, 0, 2, 4, 6].map((rows) => at(500 + rows, 300));
  const darkest = async () => Math.min(...(await app.coloursAt(across)).map(([red]) => red));
  const before = await darkest();
  await app.point(at(500, 100));
  await page.mouse.down();
  await app.point(at(500, 700));
  expect(before - (await darkest())).toBeGreaterThan(80);
  await app.expectAnswer("1000000\n");
  await page.mouse.up();
  await expect.poll(async () => 1e6 - Number(await app.answer.textContent())).toBeGreaterThan(590);
  await app.press("Undo");
  await app.expectAnswer("1000000\n");
  expect(await darkest()).toBe(before);
});

test("the scores do not wait for the best moves of a board with walls", async ({ app, page }) => {
  await app.paste(`1\n2\n128 square\n${rows(128, "!")}`);
  await expect(app.row("Player 2")).toContainText("16,256");
  const before = await app.answer.textContent();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.name === "start") postMessage.call(this, request);
      else window.release = () => postMessage.call(this, request);
    };
  });
  await app.radio("Place @").click();
  await app.click((await app.locate(128, 128, "square"))(100, 100));
  await expect(app.row("Player 2")).toHaveText(/Player 2.*\d,\d{3}….*…/);
  await expect(page.getByText("for the earlier board")).toBeVisible();
  await app.expectAnswer(before);
  await page.waitForFunction(() => window.release);
  await page.evaluate(() => window.release());
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
  await expect(app.row("Player 2")).not.toContainText("…");
});

test("a long text looks the same whether or not it is being laid out", async ({ app, page }) => {
  await app.paste(landgrab("generate influence --kind largest --pieces 8 --seed 1"));
  await expect(app.answer).toContainText("DATA SET #100");
  await app.input.evaluate((field) => field.scrollTo(30, 100));
  const before = await app.input.inputValue();
  await app.click((await app.locate(26, 26, "hexagonal"))(9, 9));
  await expect(app.input).not.toHaveValue(before);
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
  const standIn = page.locator(".stand-in");
  await expect(standIn).toBeVisible();
  const [lines, offset] = await Promise.all([
    standIn.textContent(),
    standIn.evaluate((box) => box.firstChild.getBoundingClientRect().top - box.getBoundingClientRect().top),
  ]);
  await app.input.hover();
  await expect(standIn).toBeHidden();
  const { value, top, lineHeight } = await app.input.evaluate((field) => {
    const style = getComputedStyle(field);
    const top = field.clientTop + Number.parseFloat(style.paddingTop) - field.scrollTop;
    return { value: field.value, top, lineHeight: Number.parseFloat(style.lineHeight) };
  });
  const first = (offset - top) / lineHeight;
  expect(first).toBeCloseTo(5, 1);
  expect(value.split("\n").slice(5).join("\n").startsWith(lines)).toBe(true);

  await app.press("Undo");
  await expect(standIn).toBeVisible();
  expect((await app.input.inputValue()).includes(await standIn.textContent())).toBe(true);
});

test("a text that Undo brings back shows, however far the one that replaced it was scrolled", async ({ app, page }) => {
  const [small, large] = [80, 300].map((size) => landgrab(`generate kilani --kind walls --size ${size}`));
  for (const text of [small, large]) {
    await app.paste(text);
    await app.expectAnswer(landgrab("solve", text));
  }
  await app.input.evaluate((field) => field.scrollTo(1500, 3000));
  await app.press("Undo");
  await expect(app.input).toHaveValue(small);
  await expect(page.locator(".stand-in")).toHaveCount(0);
});
