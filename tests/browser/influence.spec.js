import { decode } from "modern-gif";
import { expect, INFLUENCE_SAMPLE, landgrab, readCase, test } from "./harness.js";

const rowsOf = async (app) => (await app.input.inputValue()).replaceAll(" ", "").trim().split("\n").slice(3);

async function openSample(app) {
  await app.input.fill(INFLUENCE_SAMPLE);
  return app.locate(5, 5, "hexagonal");
}

test("the page opens on a solved example, and every example solves", async ({ app, page }) => {
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
  for (const [game, count] of Object.entries({ Influence: 4, Kilani: 5 })) {
    await app.radio(game).click();
    await app.press("Examples");
    const names = await page.locator(".menu-list button").allTextContents();
    await app.keys("Escape");
    expect(names).toHaveLength(count);
    for (const name of names) {
      await app.press("Examples", name);
      await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
    }
  }
});

test("each region has its player's colour", async ({ app }) => {
  const at = await openSample(app);
  const rows = [0, 1, 2, 3, 4];
  // At the side of each cell, clear of pieces and rings.
  const owners = await app.ownersAt(rows.flatMap((row) => rows.map((column) => at(row, column, -0.4, 0.2))));
  expect(owners.match(/.{5}/g)).toEqual(["1..3.", ".2..1", "222.3", "222.3", "222.3"]);
});

test("a click lands on the cell under the pointer, near its corners too", async ({ app }) => {
  const at = await openSample(app);
  for (let corner = 0; corner < 6; corner++) {
    const angle = ((corner + 0.5) * Math.PI) / 3;
    await app.click(at(2, 2, 0.54 * Math.cos(angle), 0.54 * Math.sin(angle)));
    await expect.poll(() => rowsOf(app)).toEqual(["!..#.", ".@..!", "..!.#", "..@..", "....."]);
    await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
    await app.press("Undo");
    await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  }
});

test("the table gives scores and best cells, lights them, and plays them", async ({ app }) => {
  const at = await openSample(app);
  await expect(app.row("Player 1").getByRole("cell")).toHaveText(["2", "5", /D2$/]);
  await expect(app.row("Player 2").getByRole("cell")).toHaveText(["10", "13", /D5$/]);
  await expect(app.row("Tied").getByRole("cell")).toHaveText(["9", ""]);
  const [plain] = await app.coloursAt([at(4, 1)]);
  await app.row("Player 2").getByRole("rowheader").hover();
  expect((await app.coloursAt([at(4, 1)]))[0][0]).toBeLessThan(plain[0]);
  await app.row("Player 2").getByRole("button", { name: "D5" }).click();
  await expect(app.row("Player 2").getByRole("cell").first()).toHaveText("13");
});

test("pointing explains a cell and previews the move", async ({ app }) => {
  const at = await openSample(app);
  await app.radio("Place #").click();
  await app.point(at(3, 1));
  await expect(app.caption).toContainText("D2 belongs to @: 1 step from @ at D3");
  await expect(app.caption).toContainText("# 4 → 7");
  await app.point(at(0, 1));
  await expect(app.caption).toContainText("A2 is tied: 1 step from ! at A1 and @ at B2");
});

test("a view with a scale has a legend only where its cells are too small for numbers", async ({ app, page }) => {
  const at = await openSample(app);
  await app.radio("Move values").click();
  const [best, poor] = await app.coloursAt([at(3, 4, 0, 0.3), at(0, 1, 0, 0.3)]);
  expect(best[1]).toBeLessThan(poor[1]);
  await expect(page.locator(".legend")).toHaveCount(0);
  await app.paste(`1\n2\n100\n!${`${".".repeat(99)}\n.`.repeat(100).slice(0, -1)}`);
  await expect(page.locator(".legend")).toHaveText("Cells gained 00");
  await app.radio("Distances").click();
  await expect(page.locator(".legend")).toHaveText("Steps 0198");
});

test("Distances has a timeline, and a GIF of it", async ({ app }) => {
  await openSample(app);
  const owners = (at) => app.ownersAt([at(2, 1, -0.4, 0.2), at(4, 0, -0.4, 0.2)]);
  await expect(app.slider).toHaveCount(0);
  await app.radio("Distances").click();
  await expect(app.story).toHaveText("Step 2 of 2.");
  await app.press("Previous");
  const at = await app.locate(5, 5, "hexagonal");
  expect(await owners(at)).toBe("2.");
  await app.press("Next");
  expect(await owners(at)).toBe("22");
  const { frames } = decode(new Uint8Array(await app.downloaded("Export", "Animation (GIF)")).buffer);
  expect(frames).toHaveLength(3);
});

test("a click that slips a little, or stays within its cell, still places a piece", async ({ app }) => {
  const at = await openSample(app);
  await app.drag(at(2, 2), { ...at(2, 2), x: at(2, 2).x + 7 });
  await app.drag(at(4, 1), at(4, 1, 0.15), at(4, 1, 0.3));
  await app.drag(at(4, 3), at(4, 3, 0.3), at(4, 4));
  await expect.poll(() => rowsOf(app)).toEqual(["!..#.", ".@..!", "..!.#", "..@..", ".!..."]);
});

test("Board input scrolls to the data set on show, also after a click on the board", async ({ app }) => {
  await app.paste(landgrab("generate influence --seed 1 --kind sparse --size 26 --data-sets 9"));
  await app.click((await app.locate(26, 26, "hexagonal"))(0, 0));
  await expect(app.button("Undo")).toBeEnabled();
  await app.setNumber("Data set", 5);
  const firstLine = (box) => Math.round(box.scrollTop / Number.parseFloat(getComputedStyle(box).lineHeight));
  await expect.poll(() => app.input.evaluate(firstLine)).toBe(1 + 4 * 28);
});

test("on a full board everyone passes", async ({ app }) => {
  await app.input.fill("1\n2\n2\n! @\n @ !\n");
  await expect(app.row("Player 1").getByRole("cell")).toHaveText(["2", "2", "pass"]);
  await expect(app.caption).toContainText("must pass");
});

test("pieces are dragged and erased, walls drawn, and each gesture is one Undo", async ({ app }) => {
  const at = await openSample(app);
  await app.drag(at(0, 0), at(2, 0), at(4, 0));
  await app.radio("Erase").click();
  await app.click(at(1, 1));
  await app.radio("Wall").click();
  await app.drag(at(2, 0), at(2, 1), at(2, 3));
  await expect.poll(() => rowsOf(app)).toEqual(["...#.", "....!", "XXXX#", "..@..", "!...."]);
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
  await app.press("Undo", "Undo", "Undo");
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  await app.press("Redo");
  await expect.poll(() => rowsOf(app)).toEqual(["...#.", ".@..!", "....#", "..@..", "!...."]);
});

test("size, players and layout change, and a refused change says why", async ({ app }) => {
  await openSample(app);
  await app.unfold("Size and players");
  await app.setNumber("Size", 2);
  await app.setNumber("Columns", 4);
  await app.setNumber("Players", 2);
  await app.radio("Squares").click();
  await expect(app.input).toHaveValue("1\n2\n2 4 square\n! . . .\n. @ . .\n");
  await app.setNumber("Rows", 129);
  await expect(app.alert).toContainText("128×128");
  await app.click((await app.locate(2, 4, "square"))(0, 3, 0.45, 0.45));
  await expect(app.input).toHaveValue("1\n2\n2 4 square\n! . . !\n. @ . .\n");
});

test("editing one data set leaves the others alone", async ({ app }) => {
  const text = readCase("answers/influence-edges.in");
  await app.input.fill(text);
  await app.press("Data set after", "Data set after", "Data set after");
  await app.click((await app.locate(3, 3, "hexagonal"))(1, 1));
  await expect(app.input).toHaveValue(text.replace("4\n3\n. . .\n . . .", "4\n3\n. . .\n . ! ."));
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
});

test("new boards and shapes replace the board", async ({ app }) => {
  await app.press("New", "Empty board");
  await app.expectAnswer("DATA SET #1\n81\n81\n81\n");
  await app.press("New", "Random board");
  await expect(app.input).toHaveValue(/[!@#]/);
  await app.press("New", "Two rooms");
  await expect(app.input).toHaveValue(/X/);
  await app.expectAnswer(landgrab("solve", await app.input.inputValue()));
});

test("wheel, drag and keys move the camera, and clicks follow it", async ({ app, page }) => {
  const at = await openSample(app);
  await app.point(at(0, 0, -2, 0));
  const fitted = await app.picture();
  await app.input.fill(landgrab("generate influence --seed 1 --kind empty --size 40"));
  const spot = (await app.locate(40, 40, "hexagonal"))(20, 20);
  await app.point(spot);
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -300);
  await app.drag(spot, { x: spot.x + 90, y: spot.y }, { x: spot.x + 200, y: spot.y - 100 });
  await app.click({ x: spot.x + 200, y: spot.y - 100 });
  await expect.poll(async () => (await rowsOf(app))[20].indexOf("!")).toBe(20);
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.point(at(0, 0, -2, 0));
  await app.input.blur();
  await app.keys("+", "Shift+ArrowLeft");
  await expect.poll(() => app.picture()).not.toBe(fitted);
  await app.keys("0");
  await expect.poll(() => app.picture()).toBe(fitted);
});

test("1024×1024 and a slow layout are solved in the worker and can be edited", async ({ app, page }) => {
  const worker = page.waitForEvent("worker");
  await app.paste(landgrab("generate influence --seed 1 --kind empty --size 1024 --players 2"));
  await worker;
  await app.expectAnswer("DATA SET #1\n1048576\n1048576\n");
  await app.click((await app.locate(1024, 1024, "hexagonal"))(500, 500));
  await expect(app.row("Player 1").getByRole("cell").first()).toHaveText("1,048,576");
  const slow = `1\n2\n90 square\n!${`${".".repeat(89)}\n.`.repeat(90).slice(0, -1)}`;
  await app.paste(slow);
  await app.expectAnswer(landgrab("solve", slow));
});
