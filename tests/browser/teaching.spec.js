// What the page explains: the rule, the best moves, the method and the queues.

import { App } from "./app.js";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, linkTo, test } from "./harness.js";

const CONTEST_SIZE = "generate influence --kind sparse --size 26 --players 4 --pieces 40 --data-sets 1 --seed 4";

/** How many different pictures are painted from now until `act` is over and the board is at rest. */
async function picturesDuring(app, act) {
  await app.painted();
  const log = await app.canvas.evaluateHandle((canvas) => {
    const pictures = new Set();
    new MutationObserver(() => pictures.add(canvas.toDataURL())).observe(canvas, {
      attributeFilter: ["data-animating"],
    });
    return pictures;
  });
  await act();
  await app.painted();
  return log.evaluate((pictures) => pictures.size);
}

test("the first caption gives the rule", async ({ app }) => {
  await expect(app.caption).toHaveText(/^Each cell belongs to the nearest piece\. .* Click to place a piece\.$/);
});

test("each best move is labelled with the table's gain, on a desktop and on a phone", async ({ app, page }) => {
  await app.input.fill(landgrab(CONTEST_SIZE));
  const column = (number) => page.locator(`tbody tr:has(.badge) td:nth-child(${number})`).allTextContents();
  const now = await column(2);
  const gains = (await column(3)).map((best, index) => `+${best - now[index]}`);
  expect(gains).toHaveLength(4);
  for (const width of [1300, 390]) {
    const texts = await app.textsDrawn(() => page.setViewportSize({ width, height: 800 }));
    const labels = texts.flatMap(({ text }) => text.match(/\+\d+/) ?? []);
    expect(labels.slice(-4).sort()).toEqual(gains.sort());
  }
});

test("in Distances a cell shows the moves that would win it", async ({ app }) => {
  await app.input.fill("1\n2\n7 square\n!......\n.......\n.......\n.......\n.......\n.......\n.......\n");
  await app.radio("Distances").click();
  const at = await app.locate(7, 7, "square");
  await app.point(at(1, 2));
  await expect(app.caption).toContainText("B3 is 3 steps from the nearest piece");
  await expect(app.caption).toContainText("A move gains each cell whose outline covers it");
  const [edge, inside] = await app.coloursAt([at(1, 4, 0.5), at(1, 3, 0.35)]);
  expect(edge[0]).toBeLessThan(60);
  expect(inside[0]).toBeGreaterThan(150);
});

test("a piece spreads and a round unfolds, unless motion is reduced", async ({ app, page }) => {
  for (const [reducedMotion, pictures] of [
    ["no-preference", 2],
    ["reduce", 0],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await app.input.fill(INFLUENCE_SAMPLE);
    const at = await app.locate(5, 5, "hexagonal");
    const place = () => app.click(at(4, 0)).then(() => expect(app.input).not.toHaveValue(INFLUENCE_SAMPLE));
    expect(await picturesDuring(app, place)).toBe(pictures);
    await app.input.fill("1 9 1\n8\n1........\n");
    expect(await picturesDuring(app, () => app.press("Next"))).toBe(pictures);
    await expect(app.story).toContainText("Round 1 of 1");
    await app.radio("Influence").click();
  }
});

test("the Search view goes a cell at a time, beside its code, its queues and its cost", async ({
  app,
  page,
  context,
}) => {
  await app.radio("Kilani").click();
  await app.showQueues();
  await expect(page.locator("mark")).toHaveText(["queue each player's castles"]);
  await app.press("Next", "Next", "Next", "Next");
  for (const each of [app, await App.open(await context.newPage(), await app.copiedLink())]) {
    const queue = each.page.getByRole("list", { name: "Queue of player 1" }).getByRole("listitem");
    await expect(queue).toHaveText(["4,3", "", "1,3", "2,2", "2,4", "3,1", "4,2", "3,5", "4,4"]);
    await expect(each.page.locator("mark")).toHaveText([/remove it/, /take its/, /add them/]);
    await expect(each.page.getByRole("definition")).toHaveText(["4", "108"]);
    await expect(each.story).toContainText("Round 1, step 2.");
    await expect(each.caption).toContainText("Row 3, column 4 leaves player 1's queue");
    await expect(each.caption).toContainText("Strong cells wait in a queue");
    await expect(each.page.getByText("Whoever reaches a cell first keeps it.")).toBeInViewport();
  }
  await app.goTo("End");
  await expect(app.story).toContainText("Every queue is empty");
  await expect(app.row("Player 1").getByRole("cell").nth(1)).toHaveText("32");
});

test("a cell that only turn order decided says so", async ({ app }) => {
  await app.input.fill("3 5 2\n1 1\n2...1\n#####\n#####\n");
  const at = await app.locate(3, 5, "square");
  await app.point(at(0, 2));
  await expect(app.caption).toContainText("Only turn order decides: player 2 would take it by moving first");
  await app.point(at(0, 1));
  await expect(app.caption).not.toContainText("turn order");
});

test("a game's caption explains the ring once there is one", async ({ app }) => {
  await app.radio("Play").click();
  await expect(app.caption).toContainText("Take turns");
  await expect(app.caption).not.toContainText("ring");
  await app.click((await app.locate(7, 7, "hexagonal"))(3, 3));
  await app.point({ x: 0, y: 0 });
  await expect(app.caption).toContainText("A ring marks the last move.");
});

test("Kilani's empty board is really empty", async ({ app }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.press("New", "Empty board");
  await expect(app.input).toHaveValue("3 3 2\n1 1\n...\n...\n...\n");
  await expect(app.caption).toContainText("Choose Castle");
});

test("with the answer hidden, pointing gives nothing away", async ({ page }) => {
  for (const [text, side, layout, words] of [
    [KILANI_SAMPLE, 3, "square", /^Round 0 of 2\. Row 3, column 2 is still empty\.$/],
    [INFLUENCE_SAMPLE, 5, "hexagonal", /^C2 belongs to @[^→]*$/],
  ]) {
    await page.goto(`?embed&answer=hidden${linkTo(text)}`);
    const app = new App(page);
    await expect(page.getByRole("list", { name: "Scores" }).getByRole("listitem")).toHaveCount(side === 3 ? 2 : 3);
    await expect(page.getByRole("status", { name: "Question" })).not.toBeEmpty();
    const at = await app.locate(side, side, layout);
    const middles = Array.from({ length: side * side }, (_, index) => at(Math.floor(index / side), index % side));
    const plain = await app.coloursAt(middles);
    await app.point(at(2, 1));
    await expect(app.caption).toHaveText(words);
    expect(await app.coloursAt(middles)).toEqual(plain);
  }
});

test("a picture that was painted in parts is the one that is painted whole", async ({ app, page }) => {
  await app.input.fill(landgrab(CONTEST_SIZE));
  const at = await app.locate(26, 26, "hexagonal");
  const whole = await app.picture();
  for (let step = 0; step < 12; step++) {
    await app.point(at(2 + (step % 3), 2 + step));
    expect(await app.picture()).not.toBe(whole);
  }
  await page.mouse.move(0, 0);
  expect(await app.picture()).toBe(whole);
});

test("the canvas's paper is the page's, also after the theme changes", async ({ app, page }) => {
  const corner = await app.canvas.boundingBox();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number));
    await expect.poll(() => app.coloursAt([corner])).toEqual([paper]);
  }
});

test("the first picture does not wait for the font, and is painted again with it", async ({ page }) => {
  const held = [];
  await page.route(/\.woff2$/, (route) => held.push(route));
  await page.goto("./", { waitUntil: "commit" });
  const app = new App(page);
  await expect(app.answer).not.toBeEmpty();
  await app.locate(9, 9, "hexagonal");
  const plain = await app.picture();
  await held[0].continue();
  await expect.poll(() => app.picture()).not.toBe(plain);
});
