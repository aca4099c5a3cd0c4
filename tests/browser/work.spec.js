import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { App } from "./app.js";
import { expect, INFLUENCE_SAMPLE, KILANI_SAMPLE, landgrab, linkTo, test } from "./harness.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("Undo takes back a paste, an example and a link, and each game keeps its board", async ({ app, page }) => {
  await app.paste(INFLUENCE_SAMPLE);
  await app.paste(KILANI_SAMPLE);
  await app.expectAnswer("6 3\n");
  await app.press("Examples", "The contest's second sample");
  await page.goto(linkTo("1 2 1 1 1."));
  await app.expectAnswer("2\n");
  await app.keys("ControlOrMeta+Z");
  await app.expectAnswer("1 4 3 3\n");
  await app.press("Undo");
  await app.radio("Influence").click();
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  await app.radio("Kilani").click();
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await app.press("Undo");
  await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
  await app.press("Redo", "Redo", "Redo");
  await app.expectAnswer("2\n");
});

test("work survives a reload: board, view, moment and a refused text", async ({ app, page }) => {
  await app.input.fill(KILANI_SAMPLE);
  await app.radio("Round claimed").click();
  await app.press("Next");
  const picture = await app.picture();
  await app.input.fill("not a board yet");
  await page.reload();
  await expect(app.alert).toBeVisible();
  await expect(app.input).toHaveValue("not a board yet");
  await app.expectAnswer("6 3\n");
  expect(await app.picture()).toBe(picture);
});

test("a large board survives a reload, and is too large for a link", async ({ app, page }) => {
  const text = landgrab("generate kilani --seed 2 --kind walls --size 1500");
  await app.paste(text);
  await app.expectSaved(text);
  await page.reload();
  await app.expectAnswer(landgrab("solve", text));
  await app.press("Copy link");
  await expect(app.alert).toContainText("too large for a link");
  expect((await app.downloaded("Download the file")).toString() === text).toBe(true);
});

test("a link carries board, view, camera and moment", async ({ app, browser }) => {
  await app.radio("Kilani").click();
  await app.radio("Search").click();
  await app.radio("Step").click();
  await app.press("Next", "Next");
  await app.point({ x: 400, y: 300 });
  await app.page.mouse.wheel(0, -200);
  await expect(app.button("Fit")).toBeEnabled();
  const link = await app.copiedLink();
  await expect(app.page.getByText("only on this computer")).toBeVisible();
  const other = await App.open(await browser.newPage(), link);
  await expect(other.story).toHaveText(await app.story.textContent());
  expect(await other.picture()).toBe(await app.picture());
  await other.page.close();
});

test("the command line's link opens its board", async ({ page, site }) => {
  const app = await App.open(page, landgrab(`link --page ${site}`, INFLUENCE_SAMPLE).trim());
  await app.expectAnswer("DATA SET #1\n5\n13\n7\n");
});

test("a link wins over saved work without destroying it", async ({ app, context }) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.expectSaved(INFLUENCE_SAMPLE);
  await app.page.goto("about:blank");
  const linked = await App.open(app.page, linkTo("1 2 1 !"));
  await linked.expectAnswer("DATA SET #1\n1\n0\n");
  await linked.input.fill("1 2 1 @");
  await linked.expectSaved("1 2 1 @");
  await linked.page.reload();
  await linked.expectAnswer("DATA SET #1\n0\n1\n");
  const later = await App.open(await context.newPage());
  await later.press("New");
  await later.page.getByRole("button", { name: "Influence 5×5" }).click();
  await expect(later.input).toHaveValue(INFLUENCE_SAMPLE);
});

test("two tabs keep their own boards", async ({ app, context }) => {
  await app.input.fill(INFLUENCE_SAMPLE);
  await app.expectSaved(INFLUENCE_SAMPLE);
  const second = await App.open(await context.newPage());
  await second.input.fill(KILANI_SAMPLE);
  await second.expectSaved(KILANI_SAMPLE);
  for (let reloads = 0; reloads < 2; reloads++) {
    await Promise.all([app.page.reload(), second.page.reload()]);
    await expect(app.input).toHaveValue(INFLUENCE_SAMPLE);
    await expect(second.input).toHaveValue(KILANI_SAMPLE);
  }
});

test("a damaged link gives a message and a working page", async ({ app, page }) => {
  const packed = (text) => `#v1=${deflateSync(text).toString("base64url")}`;
  const link = new URL(await app.copiedLink()).hash;
  const answer = await app.answer.textContent();
  for (const [fragment, reason] of [
    [link.slice(0, -9), "damaged or cut short"],
    ["#board=1%2", "percent-encoding"],
    ["#v2=abc", "newer Landgrab"],
    [packed('{"game":"chess"}'), "it is damaged."],
    [packed(Buffer.alloc(70 * 2 ** 20, " ")), "64 MiB"],
  ]) {
    await page.goto(fragment);
    await expect(app.alert).toContainText(reason);
    await app.expectAnswer(answer);
  }
});

for (const [name, breakStorage] of Object.entries({
  "no storage": () => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  },
  "full storage": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`${name} gives a message and a working page`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    const app = await App.open(page);
    await app.input.fill(KILANI_SAMPLE);
    await expect(app.alert).toContainText("may not survive a reload");
    await app.expectAnswer("6 3\n");
  });
}

async function openWithSaved(app, saved) {
  await app.input.fill(KILANI_SAMPLE);
  await app.expectSaved(KILANI_SAMPLE);
  const context = app.page.context();
  const [id] = await app.askSavedWork("getAllKeys");
  await app.askSavedWork("put", saved, id);
  const later = new App(await context.newPage());
  await later.page.goto("./");
  return later;
}

test("damaged saved work gives a message and is left alone", async ({ app }) => {
  const later = await openWithSaved(app, { version: 99, work: {} });
  await expect(later.alert).toContainText("damaged or from a newer Landgrab");
  expect(await later.askSavedWork("getAll")).toContainEqual({ version: 99, work: {} });
});

// Users hold links and saved work like these, so the fixtures must never change.
test("saved work of format 1 opens whole", async ({ app }) => {
  const later = await openWithSaved(app, JSON.parse(fixture("saved-v1.json")));
  await expect(later.page.locator(".moves b")).toHaveText(["B2", "A3"]);
  await later.radio("Analyse").click();
  await expect(later.input).toHaveValue(INFLUENCE_SAMPLE);
  await expect(later.radio("Place @")).toBeChecked();
  await later.radio("Kilani").click();
  await expect(later.input).toHaveValue("half a thought");
  await expect(later.story).toContainText("Player 2 (speed 1) claims 2 cells");
  await expect(later.radio("Round claimed")).toBeChecked();
});

test("a link of format 1 opens whole", async ({ page }) => {
  const app = await App.open(page, fixture("link-v1.txt").trim());
  await expect(app.input).toHaveValue(KILANI_SAMPLE);
  await expect(app.story).toContainText("Player 2 (speed 1) claims 2 cells");
  await expect(app.radio("Round claimed")).toBeChecked();
});

test("persistent storage is asked for once, when there is work of the user's own", async ({ page, context }) => {
  let asked = 0;
  await context.exposeFunction("countAsking", () => asked++);
  // As in Firefox, when the user does not answer.
  await context.addInitScript(() => {
    navigator.permissions.query = async () => ({ state: "prompt" });
    navigator.storage.persist = () => window.countAsking().then(() => new Promise(() => {}));
  });
  const app = await App.open(page, `./${linkTo(KILANI_SAMPLE)}`);
  await app.press("Next");
  await app.expectSaved(KILANI_SAMPLE);
  expect(asked).toBe(0);
  for (const text of [INFLUENCE_SAMPLE, "1 2 1\n1\n1.\n"]) {
    await app.paste(text);
    await app.expectSaved(text);
    await expect.poll(() => asked).toBe(1);
    await page.reload();
    await expect(app.input).toHaveValue(text);
  }
});
