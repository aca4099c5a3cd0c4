import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, readCase, root, test } from "./harness.js";

const cases = (folder) => readdirSync(path.join(root, "tests/cases", folder)).filter((name) => name.endsWith(".in"));

async function openFile(app, file) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Open a file")]);
  await chooser.setFiles(file);
}

test("every known answer is shown exactly", async ({ app }) => {
  for (const name of cases("answers")) {
    await app.input.fill(readCase(`answers/${name}`));
    await app.expectAnswer(readCase(`answers/${name.replace(".in", ".out")}`));
  }
});

test("files open as people save them", async ({ app }) => {
  for (const name of cases("as-typed")) {
    await app.input.fill("1 1 1 1 1");
    await app.expectAnswer("1\n");
    await openFile(app, path.join(root, "tests/cases/as-typed", name));
    await app.expectAnswer(readCase(`answers/${name.startsWith("kilani") ? "kilani-small" : "influence-sample"}.out`));
  }
});

test("a refused text says why, and leaves the board and the text", async ({ app }) => {
  await app.input.fill(KILANI_SAMPLE);
  const picture = await app.picture();
  for (const name of cases("refused")) {
    await app.input.fill(readCase(`refused/${name}`));
    await expect(app.alert).toContainText(`Line ${/line-(\d+)/.exec(name)?.[1].concat(",") ?? ""}`);
    await expect(app.input).toHaveValue(readCase(`refused/${name}`));
    await app.expectAnswer("6 3\n");
  }
  expect(await app.picture()).toBe(picture);
});

test("a refused paste selects nothing, so what is missing can be typed or pasted", async ({ app }) => {
  await app.input.focus();
  await app.paste("Test 😀 seven\r\n3 3 2\r\n1 1\r\n1..\r\n...\r\n..2");
  await expect(app.page.locator(".notes")).toContainText("Test 😀 seven");
  await app.input.blur();
  await app.paste("Test 😀 seven\r\n3 3 2\r\n1 1\r\n1..\r\n..\r\n..2");
  await app.press("Show the place");
  await app.page.keyboard.type(".");
  await expect(app.input).toHaveValue(`Test 😀 seven\n${KILANI_SAMPLE.trim()}`);
  await app.keys("ControlOrMeta+A");
  await app.paste("3 3 2\n1 1\n1..\n");
  await app.press("Show the place");
  await app.keys("ControlOrMeta+End");
  await app.paste("...\n..2\n");
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await app.paste(INFLUENCE_SAMPLE);
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
});

test("a whole board replaces the old one from any field but the output's, and a row is only inserted", async ({
  app,
  page,
}) => {
  await app.input.fill("2 2 1\n1\n1.\n");
  await app.paste(".#");
  await app.expectAnswer("3\n");
  await page.getByRole("spinbutton", { name: "Speed of player 1" }).focus();
  await app.paste(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
  await page.getByRole("spinbutton", { name: "Speed of player 1" }).evaluate((field) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 2 1 1 1."], "board.txt"));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await app.expectAnswer("2\n");
  await app.openCheck();
  await page.getByRole("textbox", { name: "Your program's output" }).focus();
  await app.paste(KILANI_SAMPLE);
  await expect(page.getByRole("textbox", { name: "Your program's output" })).toHaveValue(KILANI_SAMPLE);
  await app.expectAnswer("2\n");
});

test("Kilani rows alone can be given a header", async ({ app }) => {
  await app.paste("1..\n...\n..2\n");
  await app.press("Add a Kilani header with speed 1");
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
});

test("a dropped file opens, and its markup stays text", async ({ app, page }) => {
  const drop = (text) =>
    app.canvas.evaluate((canvas, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "<b>board</b>.txt"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop(`<img src=x> title\n${INFLUENCE_SAMPLE}`);
  await app.expectAnswer("DATA SET #1\n5\n13\n7\n");
  await drop("1 3 1\n1\n<img src=x>");
  await expect(app.alert).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a megabyte stays out of the textarea, and can be had back whole", async ({ app, page }) => {
  const text = landgrab("generate kilani --seed 1 --kind walls --size 1000 --players 9");
  await app.input.focus();
  await app.paste(text);
  await app.expectAnswer(landgrab("solve", text));
  await expect(app.input).toHaveValue("");
  await expect(page.locator(".summary")).toContainText("1000 1000 9");
  expect((await app.downloaded("Download")).toString() === text).toBe(true);
  await app.press("Copy all");
  // Windows hands text back with its own line ends.
  expect((await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r\n", "\n") === text).toBe(true);
  await app.input.fill(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
});

test("a hundred data sets of 26×26 are all answered", async ({ app }) => {
  const text = landgrab("generate influence --seed 1 --kind largest --pieces 60");
  await app.paste(text);
  await app.expectAnswer(landgrab("solve", text));
  await app.setNumber("Data set", 100);
  const best = landgrab("solve", text).trim().split("\n").at(-1);
  await expect(app.row("Player 4").locator("b")).toHaveText(best);
});

test("a seed gives the same board in the page as on the command line", async ({ app, page }) => {
  await app.radio("Kilani").click();
  await app.press("New", "By kind, size and seed…");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Maze");
  await page.getByRole("dialog").getByLabel("Rows").fill("5000");
  await page.getByLabel("Seed").fill("9007199254740991");
  await app.press("Create");
  await expect(app.alert).toContainText("4096×4096");
  await page.getByRole("dialog").getByLabel("Rows").fill("31");
  await app.press("Create");
  await expect(app.input).toHaveValue(landgrab("generate kilani --kind maze --size 31 --seed 9007199254740991"));
});

test("a program's output is checked, and its mistake named and marked", async ({ app, page }) => {
  await app.input.fill(readCase("answers/kilani-two-castles.in"));
  await app.goTo("End");
  const unmarked = await app.picture();
  await app.goTo("Home");
  await app.openCheck();
  const output = page.getByRole("textbox", { name: "Your program's output" });
  await output.fill("3 6");
  await expect(page.getByText(/only one castle|first castle/i).first()).toBeVisible();
  await expect(page.getByText(/The board marks \d+ cells/)).toBeVisible();
  expect(await app.picture()).not.toBe(unmarked);
  await output.fill("6   3\r\n");
  await expect(page.getByText("Your output is right.")).toBeVisible();
  expect(await app.picture()).toBe(unmarked);

  await app.input.fill(readCase("answers/influence-edges.in"));
  await output.fill(readCase("answers/influence-edges.out").replace("#5\n9\n3", "#5\n9\n77"));
  await expect(page.getByRole("spinbutton", { name: "Data set" })).toHaveValue("5");
  await expect(app.row("Player 2")).toHaveClass("differs");
  await expect(page.getByText("No known mistake gives exactly this output.")).toBeVisible();
});

test("a file that is slow to read does not replace a newer paste", async ({ app, page }) => {
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const mayRead = new Promise((resolve) => Object.assign(window, { allowReading: resolve }));
    Blob.prototype.arrayBuffer = function () {
      window.reading = mayRead.then(() => arrayBuffer.call(this));
      return window.reading;
    };
  });
  await openFile(app, path.join(root, "tests/cases/answers/kilani-small.in"));
  await app.paste(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
  await page.evaluate("allowReading(), reading");
  await app.painted();
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
});

test("a warning goes when the next change succeeds", async ({ app }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.setNumber("Speed of player 1", 0);
  await expect(app.alert).toContainText("1 or more");
  await app.setNumber("Speed of player 1", 3);
  await expect(app.alert).toHaveCount(0);
});
