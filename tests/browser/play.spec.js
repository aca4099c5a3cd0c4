import { App } from "./app.js";
import { expect, test } from "./harness.js";

const turn = (app) => app.page.locator(".turn p");
const remarks = (app) => app.page.locator(".moves b + span");
const moves = (app) => app.page.locator(".moves b");

async function playSomewhereFree(app, at) {
  await expect(turn(app)).toContainText("Your turn");
  const taken = await moves(app).allTextContents();
  const cells = [3, 1, 5, 2].flatMap((row) => [3, 1, 5].map((column) => [row, column]));
  await app.click(at(...cells.find(([row, column]) => !taken.includes(`${"ABCDEFG"[row]}${column + 1}`))));
  await expect(moves(app)).toHaveCount(taken.length + 2);
}

async function setUp(app, { size, pieces, seats }) {
  await app.press("New", "Game…");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Start from" }).selectOption("An empty board");
  await dialog.getByLabel("Size").fill(String(size));
  await dialog.getByLabel("Pieces each").fill(String(pieces));
  await dialog.getByRole("combobox", { name: "Players" }).selectOption(String(seats.length));
  for (const [index, seat] of seats.entries()) {
    await dialog.getByRole("combobox", { name: `Player ${index + 1}` }).selectOption(seat);
  }
  await app.press("Start");
}

test("one tap starts a game, which is played to its end, reviewed and played again", async ({ app, page }) => {
  await app.radio("Play").click();
  await expect(turn(app)).toContainText("Your turn · 5 pieces left");
  await expect(app.caption).toContainText("most cells wins");
  const at = await app.locate(7, 7, "hexagonal");
  for (let move = 0; move < 5; move++) await playSomewhereFree(app, at);
  const [mine, theirs] = (await page.locator("tbody b").allTextContents()).map(Number);
  const verdicts = [`Computer wins, ${theirs} to ${mine}`, `A draw at ${mine} each`, `You win, ${mine} to ${theirs}`];
  await expect(turn(app)).toHaveText(verdicts[Math.sign(mine - theirs) + 1]);

  await expect(app.caption).not.toContainText("Take turns");

  // The review starts by itself, and every verdict on a default game is exact.
  await expect(remarks(app)).toHaveCount(10);
  await expect(page.locator(".match-graph .bar")).toHaveCount(11);
  await expect(page.locator(".match-graph .estimate")).toHaveCount(0);
  await expect(page.locator(".match-graph title").first()).toHaveText("At the start: a draw");
  await page.locator(".match-graph .column").nth(1).click();
  await expect(page.locator("tbody b")).toHaveText(["49", "0"]);
  await app.keys("End");
  await app.press("Rematch");
  await expect(page.getByRole("rowheader")).toHaveText([/You/, /Computer/]);
  await expect(page.locator(".moves .badge")).toHaveText(["@"]);
});

test("a game survives a reload, fits in a link, and Undo takes back a move with its reply", async ({
  app,
  browser,
}) => {
  await app.radio("Play").click();
  const at = await app.locate(7, 7, "hexagonal");
  await playSomewhereFree(app, at);
  const played = await moves(app).allTextContents();
  await playSomewhereFree(app, at);
  await app.press("Undo");
  await expect(moves(app)).toHaveText(played);
  await app.page.reload();
  await expect(moves(app)).toHaveText(played);
  const other = new App(await browser.newPage());
  await other.page.goto(await app.copiedLink());
  await expect(moves(other)).toHaveText(played);
  await other.page.close();
});

test("a hint that reaches the end says who wins, and is marked on the board", async ({ app, page }) => {
  await setUp(app, { size: 5, pieces: 1, seats: ["Person", "Person"] });
  await expect(turn(app)).toContainText("Player 1 to move");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  const bare = await app.picture();
  await app.press("Hint");
  await expect(turn(app)).toContainText("C3 wins by 5");
  expect(await app.picture()).not.toBe(bare);
});

test("the review names the losing move, plays out the best line, and keeps the game through a second try", async ({
  app,
  page,
}) => {
  await setUp(app, { size: 3, pieces: 1, seats: ["Person", "Perfect computer"] });
  const at = await app.locate(3, 3, "hexagonal");
  await app.click(at(0, 0));
  await expect(turn(app)).toContainText("Computer wins");
  await page.reload();
  await page.getByRole("button", { name: "! Move 1 turned a win into a loss" }).click();
  await expect(turn(app)).toContainText(/A1 loses by \d; B2 wins by 3/);
  await expect(app.caption).toContainText("dashed ring is a better move");
  const game = await moves(app).allTextContents();

  await app.press("Play out the best line");
  await expect(turn(app)).toContainText("Best play from move 1 · You win");
  await app.press("Back to the game");
  await expect(moves(app)).toHaveText(game);

  await app.press("Try again from here");
  await app.click(at(1, 1));
  await expect(turn(app)).toContainText("You win");
  await app.press("Back to the original game");
  await expect(moves(app)).toHaveText(game);
  await expect(remarks(app)).toHaveText(["misses a win", "best"]);
  await app.press("Rematch");
  await expect(app.row("Computer").getByRole("cell").first()).toHaveText("1");
});

test("an earlier position says so and leads back, and a new game from it keeps the turn", async ({ app, page }) => {
  await setUp(app, { size: 3, pieces: 2, seats: ["Person", "Person"] });
  const at = await app.locate(3, 3, "hexagonal");
  for (const column of [0, 1]) await app.click(at(0, column));
  await app.press("Previous move");
  await expect(turn(app)).toHaveText("Earlier position · after move 1 of 2");
  await app.press("Back to the game");
  await expect(turn(app)).toContainText("Player 1 to move");
  await app.press("Previous move", "New game…");
  await page.getByRole("combobox", { name: "Start from" }).selectOption("The position on show");
  await app.press("Start");
  await expect(turn(app)).toContainText("Player 2 to move");
});

test("on a phone, a review is tried again from beside the board", async ({ app, page }) => {
  await setUp(app, { size: 3, pieces: 1, seats: ["Person", "Perfect computer"] });
  await app.click((await app.locate(3, 3, "hexagonal"))(0, 0));
  await expect(remarks(app)).toHaveCount(2);
  await page.setViewportSize({ width: 390, height: 844 });
  await app.press("Previous move");
  await expect(app.button("Try again from here")).toBeInViewport({ ratio: 1 });
  const arrow = await app.button("Previous move").boundingBox();
  expect(arrow.y + arrow.height).toBeLessThanOrEqual((await app.button("Try again from here").boundingBox()).y);
  await expect(page.getByLabel("Board", { exact: true })).toBeInViewport({ ratio: 1 });
});

test("a win offers the next level, and New game remembers its size", async ({ app, page }) => {
  await setUp(app, { size: 3, pieces: 1, seats: ["Person", "Easy computer"] });
  await app.click((await app.locate(3, 3, "hexagonal"))(1, 1));
  await app.press("Try Medium");
  await expect(app.row("Computer")).toContainText("medium");
  await page.reload();
  await app.press("New game…");
  await expect(page.getByRole("dialog").getByLabel("Size")).toHaveValue("3");
  await page.getByRole("combobox", { name: "Start from" }).selectOption("Triangle");
  await page.getByLabel("Pieces each").fill("3");
  await page.getByRole("checkbox", { name: "fair random opening" }).check();
  await app.press("Start");
  await expect(turn(app)).toContainText("Your turn · 2 pieces left");
  const board = (await app.downloaded("Export", "Board as text")).toString();
  expect([board.match(/[!@]/g).sort(), board.includes("X")]).toEqual([["!", "@"], true]);
});

test("a long search can be stopped, and then claims no result", async ({ app, page }) => {
  // The search's clock stands still, so nothing but Stop can end it.
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (script) => createObjectURL(new Blob(["Date.now = () => 0;", script], { type: script.type }));
  });
  await page.reload();
  await setUp(app, { size: 15, pieces: 9, seats: ["Person", "Strong computer"] });
  await app.press("Hint");
  await expect(turn(app)).toContainText("looks best");
  await app.press("Stop");
  await expect(app.button("Hint")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(turn(app)).not.toContainText(/wins|draws|loses/);
});

test("three computers play by themselves, and pass on a full board", async ({ app }) => {
  await setUp(app, { size: 2, pieces: 2, seats: ["Easy computer", "Medium computer", "Strong computer"] });
  await expect(turn(app)).toHaveText("Player 1 wins, 2 to 1 to 1");
  await expect(moves(app)).toHaveText([/\d/, /\d/, /\d/, /\d/, "pass", "pass"]);
});

test("a game starts from the position on show, walls and all, and goes back to analysis", async ({ app, page }) => {
  await app.input.fill("1\n2\n1 5 square\n! . X . @\n");
  await app.press("New", "Game…", "Start");
  await app.click((await app.locate(1, 5, "square"))(0, 3));
  await expect(page.locator("tbody b")).toHaveText(["2", "2"]);
  await expect(turn(app)).toHaveText("A draw at 2 each");
  await app.press("Analyse this position");
  await expect(app.input).toHaveValue("1\n2\n1 5 square\n! @ X ! @\n");
});

test("after Play, a new game can still start from the shape that was on show", async ({ app, page }) => {
  await app.press("New", "Ring");
  const ring = await app.input.inputValue();
  await app.radio("Play").click();
  await app.press("New game…");
  await page.getByRole("combobox", { name: "Start from" }).selectOption("The board in Analyse");
  await app.press("Start");
  expect((await app.downloaded("Export", "Board as text")).toString()).toBe(ring);
});
