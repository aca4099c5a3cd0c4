import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { decode, decodeFrames } from "modern-gif";
import { serve } from "../../scripts/lib/serve.js";
import { App } from "./app.js";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, linkTo, root, test } from "./harness.js";

const ONE_FILE = pathToFileURL(path.join(root, "dist/landgrab.html")).href;

test("the one file solves in its worker and opens links, from file:// with no network", async ({ page, context }) => {
  await context.setOffline(true);
  const app = await App.open(page, ONE_FILE + linkTo(KILANI_SAMPLE));
  await app.expectAnswer("6 3\n");
  const link = await app.copiedLink();
  const text = landgrab("generate kilani --seed 1 --kind maze --size 1200");
  await Promise.all([page.waitForEvent("worker"), app.paste(text)]);
  await app.expectAnswer(landgrab("solve", text));
  await page.goto(link);
  await app.expectAnswer("6 3\n");
});

test("the site works under a sub-path", async ({ page }) => {
  const server = await serve(".");
  const app = await App.open(page, `${server.address}dist/`);
  await app.press("New", "Empty board");
  await app.expectAnswer("DATA SET #1\n81\n81\n81\n");
  server.close();
});

test("an exported page opens on its board and moment, and can export again", async ({ app, context }, testInfo) => {
  const reopened = async (from, name) => {
    const file = testInfo.outputPath(name);
    writeFileSync(file, await from.downloaded("Export", "This page as one file (HTML)"));
    return App.open(await context.newPage(), pathToFileURL(file).href);
  };
  await app.input.fill(`</script><!-- title\n${KILANI_SAMPLE}`);
  await app.press("Next");
  const picture = await app.picture();
  const first = await reopened(app, "first.html");
  await expect(first.story).toContainText("Round 1 of 2");
  expect(await first.picture()).toBe(picture);
  await first.input.fill(INFLUENCE_SAMPLE);
  await first.page.reload();
  await expect(first.input).toHaveValue(INFLUENCE_SAMPLE);
  const second = await reopened(first, "second.html");
  await second.expectAnswer("DATA SET #1\n5\n13\n7\n");

  await app.radio("Influence").click();
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Open a file")]);
  await chooser.setFiles(testInfo.outputPath("first.html"));
  await expect(app.story).toContainText("Round 1 of 2");
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
});

test("the board is exported as text, and the view as a PNG with room for its legend", async ({ app }) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  expect((await app.downloaded("Export", "Board as text")).toString()).toBe(INFLUENCE_SAMPLE);
  const png = await app.downloaded("Export", "Picture (PNG)");
  const { width, height } = await app.canvas.boundingBox();
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(width * 2);
  expect(png.readUInt32BE(20)).toBeGreaterThan(height * 2 + 40);
  await app.radio("Move values").click();
  expect((await app.downloaded("Export", "Picture (PNG)")).equals(png)).toBe(false);
});

test("a run is exported as a GIF, frame by frame if short and sampled if long", async ({ app }) => {
  const exported = async () => new Uint8Array(await app.downloaded("Export", "Animation (GIF)")).buffer;
  await app.input.fill(KILANI_SAMPLE);
  const frames = decodeFrames(await exported());
  expect(new Set(frames.map(({ data }) => data.join())).size).toBe(3);
  await app.input.fill(`1 500 1 1 1${".".repeat(499)}`);
  expect(decode(await exported()).frames).toHaveLength(60);
});

test("an embedded link shows only the board and its controls", async ({ app, page }, testInfo) => {
  await app.input.fill(KILANI_SAMPLE);
  const link = await app.copiedLink("Export", "Link for embedding or a projector");
  const notes = await serve(testInfo.outputDir, 0);
  writeFileSync(
    testInfo.outputPath("index.html"),
    `<link rel="icon" href="data:,"><iframe src="${link}" width="900" height="600"></iframe>`,
  );
  await page.goto(notes.address);
  const frame = page.frameLocator("iframe");
  const scores = frame.getByRole("list", { name: "Scores" }).getByRole("listitem");
  await expect(scores.first()).toHaveText("1 1 speed 1 final 6");
  await expect(frame.getByRole("textbox")).toHaveCount(0);
  await frame.getByRole("button", { name: "Hide answer" }).click();
  await app.keys("PageDown", "PageDown", "PageUp");
  await expect(scores).toHaveText(["1 3 speed 1", "2 3 speed 1"]);
  notes.close();
});

test("an embedded link that is refused says why and shows no other board", async ({ page }) => {
  await page.goto(`?embed${linkTo("3 3 2\n1 1\n1..")}`);
  const app = new App(page);
  await expect(app.alert).toBeVisible();
  await expect(app.canvas).toBeHidden();
});

test("a hidden answer hides the values of the moves too", async ({ app, page }) => {
  await app.radio("Move values").click();
  const link = await app.copiedLink("Export", "Link for embedding or a projector");
  await page.goto(link.replace("?embed", "?embed&answer=hidden"));
  await expect(app.radio("Regions")).toBeChecked();
  await expect(app.radio("Move values")).toHaveCount(0);
  await app.press("Show answer");
  await expect(app.radio("Move values")).toBeChecked();
});
