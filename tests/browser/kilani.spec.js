import { App } from "./app.js";
import { expect, KILANI_SAMPLE, landgrab, test } from "./harness.js";

const counts = (app) => app.page.locator("tbody td:nth-child(3)");

async function openMaze(app) {
  await app.radio("Kilani").click();
  await app.press("Examples", "A race through a maze");
}

/** Holds back the worker's script, which keeps a large board unsolved for as long as a test needs. */
async function holdWorker(page) {
  const held = [];
  await page.route(/\.js$/, (route) => held.push(route));
  return {
    async release() {
      await expect.poll(() => held.length).toBe(1);
      await held[0].continue();
    },
  };
}

test("the first sample goes turn by turn as the rules say", async ({ app }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
  const at = await app.locate(3, 3, "square");
  const cells = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => at(row, column, 0.36, 0.36)));
  expect(await app.ownersAt(cells)).toBe("1.......2");
  await app.radio("Turn").click();
  for (const [owners, scores, story] of [
    ["11.1....2", ["3", "1"], "Round 1 of 2, unfinished. Player 1 (speed 1) claims 2 cells."],
    ["11.1.2.22", ["3", "3"], "Round 1 of 2. Player 2 (speed 1) claims 2 cells."],
    ["111112122", ["6", "3"], "Round 2 of 2. Player 1 (speed 1) claims 3 cells. Nobody can take more."],
  ]) {
    await app.press("Next");
    await expect(app.story).toHaveText(story);
    await expect(counts(app)).toHaveText(scores);
    expect(await app.ownersAt(cells)).toBe(owners);
  }
  await app.radio("Round").click();
  await app.press("Previous");
  await expect(counts(app)).toHaveText(["3", "3"]);
  await expect(app.slider).toHaveValue("1");
});

test("a moment looks the same forwards, backwards and by a jump", async ({ app }) => {
  await app.radio("Kilani").click();
  await app.keys("Home");
  const start = await app.picture();
  await app.press("Next", "Next", "Next");
  const forwards = await app.picture();
  expect(forwards).not.toBe(start);
  await app.keys("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft");
  expect(await app.picture()).toBe(forwards);
  await app.keys("End");
  await app.slider.fill("3");
  expect(await app.picture()).toBe(forwards);
  await app.keys("Home");
  expect(await app.picture()).toBe(start);
  await app.unfold("Go to a round or a cell");
  await app.setNumber("Go to round", 3);
  expect(await app.picture()).toBe(forwards);
});

test("Play runs to the end, starts again from there, and Space pauses", async ({ app, page }) => {
  await app.radio("Kilani").click();
  await page.getByRole("combobox", { name: "Animation rate" }).selectOption("8×");
  await app.press("Play");
  await expect(app.story).toContainText("Nobody can take more");
  await page.getByRole("combobox", { name: "Animation rate" }).selectOption("0.25×");
  await app.canvas.focus();
  await app.keys("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.keys("Space");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.story).not.toContainText("Nobody can take more");
});

test("a huge speed makes no empty steps, and a board too large for queues reads out the frontier", async ({ app }) => {
  await app.input.fill(`1 101 2\n1000000000 1\n.1..2${"#".repeat(96)}\n`);
  await app.radio("Step").click();
  await app.radio("Search").click();
  await expect(app.slider).toHaveAttribute("max", "2");
  await app.press("Next");
  await expect(app.story).toContainText("step 1 of 2. The frontier has 2 cells.");
  await expect(app.page.getByText("boards up to 100×100")).toBeVisible();
  await expect(app.radio("Cell")).toHaveCount(0);
});

test("the story says when a player is shut in", async ({ app }) => {
  await app.input.fill("1 8 2\n1 1\n1.2.....\n");
  await app.press("Next");
  await expect(app.story).toContainText("Player 1 is shut in for good");
  await app.press("Next");
  await expect(app.story).not.toContainText("shut in");
});

test("a cell tells who took it and when, and leads to that moment", async ({ app }) => {
  await app.input.fill("3 4 2\n2 1\n1...\n###.\n2#..\n");
  const at = await app.locate(3, 4, "square");
  await app.click(at(2, 3));
  await expect(app.caption).toContainText(
    "Row 3, column 4 will be taken in round 3, at step 1 of player 1's turn, 5 steps from the castle at row 1, column 1",
  );
  const [onTheWay, offTheWay] = await app.coloursAt([at(0, 2), at(2, 2, 0.3)]);
  // The way is in the player's own red, over cells that are still empty.
  expect(onTheWay[1]).toBeLessThan(128);
  expect(offTheWay[1]).toBeGreaterThan(230);
  await app.press("Go to that moment");
  await expect(counts(app)).toHaveText(["6", "1"]);
});

test("drawing changes the outcome as it goes, and stays at the same round", async ({ app, page }) => {
  await app.input.fill("3 7 2\n1 1\n1......\n.......\n......2\n");
  await app.press("Next", "Next");
  const at = await app.locate(3, 7, "square");
  await app.radio("Wall").click();
  await app.point(at(0, 1));
  await page.mouse.down();
  await app.point(at(2, 1));
  await app.expectAnswer("3 15\n");
  await page.mouse.up();
  await expect(app.story).toContainText("Round 2 of");
  await app.unfold("Size and players");
  await app.setNumber("Players", 3);
  await app.setNumber("Speed of player 3", 4);
  await app.radio("Castle").click();
  await page.getByRole("combobox", { name: "Whose castle" }).selectOption("Player 3");
  await app.click(at(0, 3));
  await expect(app.input).toHaveValue("3 7 3\n1 1 4\n1#.3...\n.#.....\n.#....2\n");
  await app.expectAnswer("3 3 12\n");
});

test("half a million rounds can be scrubbed end to end, and one cell found", async ({ app, page }) => {
  const text = landgrab("generate kilani --seed 1 --kind corridor --size 1000 --players 9");
  await app.paste(text);
  await app.expectAnswer(landgrab("solve", text));
  const { rounds } = JSON.parse(landgrab("solve --json", text));
  const { x, y, width, height } = await app.slider.boundingBox();
  const along = (fraction) => ({ x: x + width * fraction, y: y + height / 2 });
  const pictures = new Set([await app.picture()]);
  await app.point(along(0.005));
  await page.mouse.down();
  for (const fraction of [0.2, 0.4, 0.6, 0.8, 1]) {
    await app.point(along(fraction));
    pictures.add(await app.picture());
  }
  await page.mouse.up();
  expect(pictures.size).toBe(6);
  await expect(app.slider).toHaveValue(String(rounds));
  await app.unfold("Go to a round or a cell");
  await app.setNumber("Go to row", 777);
  await app.setNumber("Go to column", 333);
  const box = await app.canvas.boundingBox();
  await app.point({ x: box.x + box.width / 2 + 30, y: box.y + box.height / 2 });
  await expect(app.caption).toContainText("Row 777, column 334 was taken");
});

test("4096×4096 is solved in the worker with progress, and newer input cancels it", async ({ app, page }) => {
  const huge = (wall) => `4096 4096 1\n1\n1${wall}${".".repeat(4094)}\n${`${".".repeat(4096)}\n`.repeat(4095)}`;
  await Promise.all([page.getByRole("progressbar").waitFor(), app.paste(huge("."))]);
  await app.expectAnswer("16777216\n");
  const worker = page.workers()[0] ?? page.waitForEvent("worker");
  // In one go, so that the worker cannot finish in between.
  await page.evaluate(
    async (texts) => {
      for (const text of texts) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
    },
    [huge("#"), KILANI_SAMPLE],
  );
  await worker;
  await expect.poll(() => page.workers().length).toBe(0);
  await app.expectAnswer("6 3\n");
});

test("a hundred loads of a large board do not keep growing wasm memory", async ({ page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.wasmMemory = instance.exports.memory;
      return instance;
    };
  });
  const app = await App.open(page);
  const text = landgrab("generate kilani --seed 1 --kind walls --size 1000 --players 9");
  const sizes = await page.evaluate(async (text) => {
    const sizes = [];
    for (let load = 0; load < 100; load++) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `Load ${load}\n${text}`);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      while (!document.querySelector(".notes").textContent.includes(`Load ${load}`))
        await new Promise(requestAnimationFrame);
      sizes.push(window.wasmMemory.buffer.byteLength);
    }
    return sizes;
  }, text);
  await app.expectAnswer(landgrab("solve", text));
  expect(sizes[99]).toBe(sizes[19]);
});

test("a click on the old board does not displace a paste that is still being solved", async ({ app, page }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.radio("Wall").click();
  const middle = (await app.locate(3, 3, "square"))(1, 1);
  const held = await holdWorker(page);
  const text = landgrab("generate kilani --seed 1 --kind open --size 1200");
  await app.paste(text);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.click(middle);
  await held.release();
  await app.expectAnswer(landgrab("solve", text));
});

test("a board that is being solved still arrives after a switch of game", async ({ app, page }) => {
  const held = await holdWorker(page);
  const text = landgrab("generate kilani --seed 1 --kind open --size 1200");
  await app.paste(text);
  await expect(page.getByText("for the earlier board")).toBeVisible();
  await app.radio("Kilani").click();
  await held.release();
  await app.expectAnswer(landgrab("solve", text));
});

test("the time on show outlasts edits, even one that shortens the game", async ({ app }) => {
  await app.input.fill("1 12 1\n2\n1...........\n");
  await app.radio("Step").click();
  await app.slider.fill("7");
  await app.setNumber("Speed of player 1", 1000);
  await expect(app.story).toContainText("Round 1 of 1");
  await app.setNumber("Speed of player 1", 3);
  await expect(app.story).toHaveText("Round 4 of 4, unfinished. Player 1 (speed 3) claims 1 cell in step 1 of 2.");
});

test("Space plays after a click on a button, and presses a button reached by Tab", async ({ app }) => {
  await openMaze(app);
  await app.keys("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.goTo("Home");
  await app.keys("Shift+Tab", "Space");
  await expect(app.slider).toHaveValue("1");
  await expect(app.button("Play")).toBeVisible();
});

test("a wall that is dragged in from outside and off the board again reaches both edges", async ({ app }) => {
  await app.paste(`1000 1000 1\n1\n1${".".repeat(999)}\n${`${".".repeat(1000)}\n`.repeat(999)}`);
  await app.expectAnswer("1000000\n");
  await app.radio("Wall").click();
  const at = await app.locate(1000, 1000, "square");
  await app.drag(at(500, -60), at(500, 300), at(500, 950), at(500, 1080), at(900, 1080));
  await expect(app.answer).toHaveText(/^(49|50)\d000\n$/);
});

test("a round can be typed during Play, and a cell's moment is reached by Tab with any tool", async ({ app, page }) => {
  await openMaze(app);
  await app.unfold("Go to a round or a cell");
  await app.press("Play");
  await page.getByRole("spinbutton", { name: "Go to round" }).click();
  await expect(app.button("Play")).toBeVisible();
  await app.keys("ControlOrMeta+A", "7", "Enter");
  await expect(app.story).toContainText("Round 7 of");
  await app.input.fill(KILANI_SAMPLE);
  await app.radio("Wall").click();
  await app.canvas.focus();
  await app.keys("ArrowDown", "ArrowDown", "ArrowRight", "Tab");
  await expect(app.button("Go to that moment")).toBeFocused();
  await app.keys("Enter");
  await expect(app.slider).toHaveValue("2");
});
