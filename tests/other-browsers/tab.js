// The page in a browser that takes WebDriver's commands, with real clicks, keys and clipboard.

import { expect } from "@playwright/test";

/** Generous, because nothing here measures speed and the machine may be busy. */
const PATIENCE = { timeout: 60_000, intervals: [50] };
const COMMAND_KEY = process.platform === "darwin" ? "\uE03D" : "\uE009";

export const eventually = (read, patience) => expect.poll(read, { ...PATIENCE, ...patience });

/** Runs in the page. Files are caught on their way out, as WebKit's driver cannot save one. */
function watch() {
  const seen = { errors: [], files: [], workerReplies: 0 };
  window.seen = seen;
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => seen.errors.push(violatedDirective));

  const [blobs, { createObjectURL }] = [new Map(), URL];
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => seen.files.push(reader.result.split(",").at(-1));
    reader.readAsDataURL(blobs.get(this.href));
  };
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", () => seen.workerReplies++);
    }
  };
}

export class Tab {
  #send;

  constructor(send) {
    this.#send = send;
  }

  run(script, ...args) {
    return this.#send("execute", { script: `return (${script})(...arguments);`, args });
  }

  /** Always a fresh load, even if only the fragment differs. */
  async open(url) {
    await this.#send("visit", { url: "about:blank" });
    await this.#send("visit", { url });
    await this.#ready();
  }

  async reload() {
    await this.#send("reload");
    await this.#ready();
  }

  async #ready() {
    await this.run(watch);
    await eventually(() => this.answer()).toMatch(/\d/);
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  answer() {
    return this.text("[aria-label=Answer]");
  }

  async clickAt({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Clicks the middle of the control with this label or text, once it is there, uncovered and at rest. */
  async click(name) {
    const find = async (name) => {
      const controls = [...document.querySelectorAll("button, input, textarea, canvas")];
      const control = controls.find((each) => (each.getAttribute("aria-label") ?? each.textContent) === name);
      const middle = () => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      };
      if (!control) return null;
      const before = middle();
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const { x, y } = middle();
      return x === before.x && y === before.y && control.contains(document.elementFromPoint(x, y)) ? before : null;
    };
    let point;
    await expect.poll(async () => (point = await this.run(find, name)), { ...PATIENCE, message: name }).not.toBeNull();
    await this.clickAt(point);
  }

  /** Presses keys together. */
  async press(...keys) {
    const strokes = (type, keys) => keys.map((value) => ({ type, value }));
    const actions = [...strokes("keyDown", keys), ...strokes("keyUp", keys.toReversed())];
    await this.#send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** The clipboard is open only to the user's own keys, so text goes in and out through a field of the test's. */
  async #withField(text, use) {
    await this.run((value) => {
      const field = Object.assign(document.createElement("textarea"), { id: "test-field", value });
      Object.assign(field.style, { position: "fixed", top: 0 });
      // The page leaves a link to the field only at a caret in code.
      Object.assign(field.dataset, { place: "codeCaret", wholePlace: "codeCaret" });
      field.oncopy = () => field.classList.add("copied");
      document.body.append(field);
      field.focus();
      field.select();
    }, text);
    await use();
    return this.run(() => {
      const field = document.getElementById("test-field");
      field.remove();
      return field.value;
    });
  }

  async paste(text) {
    await this.#withField(text, async () => {
      await this.press(COMMAND_KEY, "c");
      await eventually(() => this.run(() => document.getElementById("test-field").className)).toBe("copied");
    });
    await this.press(COMMAND_KEY, "v");
  }

  clipboard() {
    return this.#withField("", async () => {
      await this.press(COMMAND_KEY, "v");
      await eventually(() => this.run(() => document.getElementById("test-field").value)).not.toBe("");
    });
  }

  async exported(item) {
    await this.click("Export");
    await this.click(item);
    await eventually(() => this.run(() => window.seen.files.length)).toBe(1);
    return Buffer.from(await this.run(() => window.seen.files.pop()), "base64");
  }
}
