// The page as a user meets it: by roles, names and pixels.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

export class App {
  static async open(page, address = "./") {
    await page.goto(address);
    const app = new App(page);
    await expect(app.answer).not.toBeEmpty();
    return app;
  }

  constructor(page) {
    this.page = page;
    this.input = page.getByRole("textbox", { name: "Board input" });
    this.answer = page.getByRole("status", { name: "Answer" });
    this.alert = page.getByRole("alert");
    this.canvas = page.getByLabel("Board", { exact: true });
    this.slider = page.getByRole("slider", { name: "Timeline" });
    this.caption = page.locator("#caption");
    this.story = page.locator(".story");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  row(name) {
    return this.page.getByRole("row").filter({ has: this.page.getByRole("rowheader", { name }) });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** To an end of the timeline, by "Home" or "End". */
  async goTo(key) {
    await this.slider.press(key);
  }

  async unfold(title) {
    await this.page.getByText(title, { exact: true }).click();
  }

  /** Opens the check, and goes back to Analyse with it. */
  async openCheck() {
    await this.radio("Test my solution").click();
    await this.radio("Another language").click();
    await this.unfold("Check my program's output");
    await expect(this.canvas).toBeVisible();
    await this.radio("Analyse").click();
  }

  /** A small Kilani board at its start, in the Search view and a cell at a time. */
  async showQueues() {
    await this.input.fill("6 9 2\n2 1\n.....#...\n.....#...\n..1..#...\n.........\n.......2.\n.........\n");
    await this.radio("Search").click();
    await this.radio("Cell").click();
    await this.goTo("Home");
  }

  async setNumber(name, value) {
    const field = this.page.getByRole("spinbutton", { name, exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  }

  /** Pastes through the real clipboard, wherever the focus is. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+V");
  }

  async copiedLink(...buttons) {
    await this.press(...(buttons.length > 0 ? buttons : ["Copy link"]));
    await expect(this.page.getByText("Link copied")).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async downloaded(...buttons) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...buttons)]);
    return readFile(await download.path());
  }

  /** Exact, unlike Playwright's own matcher, which folds white space. */
  async expectAnswer(text) {
    await expect.poll(() => this.answer.textContent()).toBe(text);
  }

  /** Runs one request on the store of saved work. */
  askSavedWork(method, ...args) {
    return this.page.evaluate(
      ([method, args]) =>
        new Promise((resolve) => {
          indexedDB.open("landgrab-work").onsuccess = ({ target: { result: database } }) => {
            const request = database
              .transaction("work", "readwrite")
              .objectStore("work")
              [method](...args);
            request.onsuccess = () => resolve(request.result);
          };
        }),
      [method, args],
    );
  }

  /** Until a tab's own record holds the text. */
  async expectSaved(text) {
    // Opening the database before the page has would create it empty.
    await this.page.waitForFunction(() => sessionStorage.getItem("landgrab:record"));
    const isSaved = ({ work, stage }) => !stage && work?.[work.game].text === text;
    await expect.poll(async () => (await this.askSavedWork("getAll")).some(isSaved)).toBe(true);
  }

  /** Waits for the next picture, and for the end of its animation. */
  async painted() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(this.page.locator("canvas[data-animating]")).toHaveCount(0);
  }

  async picture() {
    await this.painted();
    return this.canvas.evaluate(async (canvas) => {
      const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL()));
      return new Uint8Array(digest).join();
    });
  }

  /** What is written on any canvas during `act`, and whether each text lies within its canvas. */
  async textsDrawn(act) {
    const log = await this.page.evaluateHandle(() => {
      const [texts, { fillText }] = [[], CanvasRenderingContext2D.prototype];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const end = this.getTransform().transformPoint({ x: x + this.measureText(text).actualBoundingBoxRight, y });
        texts.push({ text, isWhole: end.x <= this.canvas.width && end.y <= this.canvas.height });
        fillText.call(this, text, x, y);
      };
      return texts;
    });
    await act();
    await this.painted();
    return log.jsonValue();
  }

  /** A copy of the canvas's pixels: reading the canvas itself again and again would make the browser complain. */
  async #withPixels(read, argument) {
    await this.painted();
    const pixels = await this.canvas.evaluateHandle((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height);
    });
    return pixels.evaluate(read, argument);
  }

  /**
   * Finds a fitted board by its pixels, without asking the page's own geometry. Gives a function from a row and a
   * column, both from 0, and an offset in cell widths, to a point of the page.
   */
  async locate(rows, columns, layout) {
    const lines = await this.#withPixels(({ data, width, height }) => {
      const pixels = new Uint32Array(data.buffer);
      const isInked = (x, y) => pixels[y * width + x] !== pixels[0];
      const block = [0, 1, 2, 3, 4].flatMap((x) => [0, 1, 2, 3, 4].map((y) => [x, y]));
      const places = [...Array(width - 4).keys()];
      return [...Array(height - 4).keys()].flatMap((y) => {
        // Lettering is never this thick.
        const isSolid = (x) => block.every(([across, down]) => isInked(x + across, y + down));
        const left = places.find(isSolid);
        if (left === undefined) return [];
        return [[y + 2.5, left, places.findLast(isSolid) + 5].map((at) => at / devicePixelRatio)];
      });
    });
    // Rings can stand out over the edge, so the board is what most lines of pixels agree on.
    const median = (numbers) => numbers.sort((one, other) => one - other)[numbers.length >> 1];
    const width = median(lines.map(([, left, right]) => right - left));
    const whole = lines.filter(([, left, right]) => right - left > width * 0.8);
    const [slant, pitch] = layout === "hexagonal" ? [0.5, Math.sqrt(3) / 2] : [0, 1];
    const middleY = (whole[0][0] + whole.at(-1)[0]) / 2;
    const middleX = median(whole.map(([y, left, right]) => (left + right) / 2 - ((y - middleY) * slant) / pitch));
    const origin = await this.canvas.boundingBox();
    const scale = width / columns;
    return (row, column, across = 0, down = 0) => ({
      x: origin.x + middleX + (column - (columns - 1) / 2 + (row - (rows - 1) / 2) * slant + across) * scale,
      y: origin.y + middleY + ((row - (rows - 1) / 2) * pitch + down) * scale,
    });
  }

  async coloursAt(points) {
    const origin = await this.canvas.boundingBox();
    return this.#withPixels(
      ({ data, width }, points) =>
        points.map(({ x, y }) => {
          const start = (Math.round(y * devicePixelRatio) * width + Math.round(x * devicePixelRatio)) * 4;
          return [...data.slice(start, start + 3)];
        }),
      points.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })),
    );
  }

  /** For each point in the light theme: the number of the player whose hue it has, or "." for none. */
  async ownersAt(points) {
    const badges = await this.page
      .locator("tbody .badge")
      .evaluateAll((all) => all.map((badge) => getComputedStyle(badge).backgroundColor.match(/\d+/g).map(Number)));
    const hue = ([red, green, blue]) => Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    const ownerOf = (colour) => {
      const likeness = badges.map((badge) => Math.cos(hue(badge) - hue(colour)));
      return Math.max(...colour) - Math.min(...colour) < 12 ? "." : likeness.indexOf(Math.max(...likeness)) + 1;
    };
    return (await this.coloursAt(points)).map(ownerOf).join("");
  }

  async click({ x, y }) {
    await this.page.mouse.click(x, y);
  }

  async point({ x, y }) {
    await this.page.mouse.move(x, y);
  }

  async drag(from, ...through) {
    await this.point(from);
    await this.page.mouse.down();
    for (const { x, y } of through) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }
}
