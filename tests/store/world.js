// A browser in miniature for the store: the real solver, with a worker, a database and a clock that a test controls.

import { readFileSync } from "node:fs";
import * as searchJudge from "../../build/search-judge/landgrab_search_judge.js";
import * as wasm from "../../build/wasm/landgrab.js";
import { FEATURES } from "../../www/app/features.ts";
import { resizeCanvas } from "../../www/board/camera.ts";
import { embed } from "../../www/document/embedding.ts";
import { openFiles } from "../../www/document/intake.ts";
import { studyOnShow, textInBox } from "../../www/document/selectors.ts";
import { searchJudgeCalls } from "../../www/engine/search-judge-calls.ts";
import { solverCalls } from "../../www/engine/solver-calls.ts";
import { earlierWorkOf, listEarlier } from "../../www/features/saving/earlier-work.ts";
import { setStorage } from "../../www/features/saving/state.ts";
import { WorkStorage } from "../../www/features/saving/storage.ts";
import { handOver } from "../../www/features/saving/tab.ts";
import { followLink, followLinkJob } from "../../www/features/sharing/follow-link.ts";
import { writeFragment } from "../../www/features/sharing/fragment.ts";
import { Tester } from "../../www/features/testing/runner/tester.ts";
import { solutionOf } from "../../www/features/testing/solution.ts";
import { setTesterLoader } from "../../www/features/testing/toolchain.ts";
import { addWorkspace } from "../../www/features/testing/workspace.ts";
import { failuresOf, isRunning } from "../../www/store/jobs.ts";
import { createStore } from "../../www/store/store.ts";
import { noticeOf } from "../../www/ui/notices.ts";

wasm.initSync({ module: readFileSync(new URL("../../build/wasm/landgrab_bg.wasm", import.meta.url)) });
searchJudge.initSync({
  module: readFileSync(new URL("../../build/search-judge/landgrab_search_judge_bg.wasm", import.meta.url)),
});

export const solve = (text) => solverCalls.study({ text, dataSet: 0 }, () => {}).study.answer;
export const linkTo = (text) => `board=${encodeURIComponent(text)}`;

/** A text with this title stands for a board too large to read or solve in place. */
export const large = (text) => `Large board\n${text}`;

const ALWAYS_SLOW = ["chooseMove", "advise", "review", "replayTest"];
const turn = () => new Promise(setImmediate);

export class World {
  /** Slow work that has begun, oldest first. */
  waits = [];
  tables = { records: new Map(), labels: new Map() };
  /** Kinds of work that fail for now: "database", or the name of a call. */
  broken = new Set();
  /** What solutions have been given to read. */
  inputsRun = [];
  #timers = [];
  #locks = new Map();
  #time = 1e12;
  #ids = 0;

  async open(opening, session = new Map()) {
    const tab = new Tab(this, session, opening);
    await turn();
    return tab;
  }

  /** A new tab, at rest. */
  async visit(opening) {
    const tab = await this.open(opening);
    await this.rest();
    return tab;
  }

  /** A tab at rest in a world of its own. */
  static async opened(opening) {
    return new World().visit(opening);
  }

  slowly(page, kind, work) {
    return new Promise((resolve, reject) => {
      const end = (fails) => {
        try {
          if (fails || this.broken.has(kind)) throw new TypeError(`${kind} is out of order`);
          resolve(work());
        } catch (error) {
          reject(error);
        }
      };
      this.waits.push({ page, kind, end });
    });
  }

  /** Ends one wait. Only the database keeps its requests in order. */
  async end(index = 0, fails = false) {
    const chosen = this.waits[index % this.waits.length];
    const wait = chosen?.kind === "database" ? this.waits.find(({ kind }) => kind === "database") : chosen;
    this.waits = this.waits.filter((other) => other !== wait);
    wait?.end(fails);
    await turn();
  }

  async finish(kind) {
    const index = this.waits.findIndex((wait) => wait.kind === kind);
    if (index < 0) throw new Error(`nothing waits for ${kind}`);
    await this.end(index);
  }

  async pass(millis) {
    this.#time += millis;
    const due = this.#timers.filter(({ at }) => at <= this.#time);
    this.#timers = this.#timers.filter(({ at, signal }) => at > this.#time && !signal.aborted);
    for (const { signal, resolve } of due) if (!signal.aborted) resolve();
    await turn();
  }

  /** Lets all slow work end, and all timers but the long ones that fade a message. */
  async rest() {
    await turn();
    for (let steps = 0; steps < 2000; steps++) {
      if (this.waits.length > 0) await this.end();
      else if (this.#timers.some(({ millis, signal }) => millis < 1000 && !signal.aborted)) await this.pass(100);
      else return;
    }
    throw new Error("the page never comes to rest");
  }

  /** What a page that closes has not finished is never done. */
  forget(page) {
    this.waits = this.waits.filter((wait) => wait.page !== page);
    this.#timers = this.#timers.filter((timer) => timer.page !== page);
    for (const [id, holder] of this.#locks) if (holder === page) this.#locks.delete(id);
  }

  servicesFor(page, session) {
    const sleep = (millis, signal) =>
      new Promise((resolve) => this.#timers.push({ page, millis, at: this.#time + millis, signal, resolve }));
    const table = (map) => {
      const request = (work) => this.slowly(page, "database", work);
      return {
        get: (key) => request(() => structuredClone(map.get(key))),
        set: (key, value) => request(() => void map.set(key, structuredClone(value))),
        delete: (keys) => request(() => void keys.map((key) => map.delete(key))),
        entries: () => request(() => structuredClone([...map])),
      };
    };
    const storage = new WorkStorage({
      records: table(this.tables.records),
      labels: table(this.tables.labels),
      session: { get: (key) => session.get(key) ?? null, set: (key, value) => Boolean(session.set(key, value)) },
      claim: async (id) => !this.#locks.has(id) && Boolean(this.#locks.set(id, page)),
      claimed: async () => [...this.#locks.keys()],
      newId: () => `page${this.#ids++}`,
      now: () => this.#time++,
    });
    const engine = {
      start: async () => {},
      thumbnail: () => "data:picture",
      // An aborted call still ends here, as a result that was already on its way does.
      run: (name, task, _, listener = () => {}) => {
        const calls = { ...solverCalls, ...searchJudgeCalls() };
        const call = () => calls[name]("millis" in Object(task) ? { ...task, millis: 5 } : task, listener);
        const isSlow = ALWAYS_SLOW.includes(name) || task.text?.startsWith(large("")) || task.recipe?.size?.rows > 20;
        return isSlow ? this.slowly(page, name, call) : call();
      },
      withJudge(signal, use) {
        const calls = searchJudgeCalls();
        return use(async (name, argument) => signal.throwIfAborted() ?? calls[name](argument));
      },
    };
    const clock = { now: () => this.#time, sleep, frame: (signal) => sleep(16, signal) };
    return { engine, storage, clock, tester: this.#testerFor(page) };
  }

  /** A program here is the source of a JavaScript function from input and `solve` to output. */
  #testerFor(page) {
    const runtime = {
      build: ({ code }) => this.slowly(page, "build", () => ({ kind: "built", program: code })),
      run: async (program, { input }) => {
        this.inputsRun.push(input);
        const output = new Function("input", "solve", program)(input, solve);
        return { ending: { kind: "exited" }, output, errors: "", millis: 1 };
      },
    };
    const find = async () => ({ title: "JavaScript", bytesToFetch: 0 });
    return new Tester({ find, cpp: runtime, python: runtime }, {});
  }
}

export class Tab {
  constructor(world, session, opening) {
    Object.assign(this, { world, session });
    this.#load(opening);
  }

  #load({ embedding, first = (state) => state } = {}) {
    this.page = {};
    this.services = this.world.servicesFor(this.page, this.session);
    const { engine, clock, storage, tester } = this.services;
    this.store = createStore({ engine, clock }, [
      ...FEATURES,
      addWorkspace,
      (state) => setTesterLoader(setStorage(state, storage), async () => tester),
      (state) => (embedding ? embed(state, embedding) : state),
    ]);
    this.send(first);
    this.send(resizeCanvas, { width: 800, height: 600, magnification: 1 });
  }

  get state() {
    return this.store.state();
  }

  get text() {
    return textInBox(this.state);
  }

  get solution() {
    return solutionOf(this.state);
  }

  get answer() {
    return studyOnShow(this.state)?.answer;
  }

  get notice() {
    return noticeOf(this.state)?.text ?? "";
  }

  get failures() {
    return failuresOf(this.state);
  }

  send(action, ...details) {
    this.store.send(action, ...details);
  }

  /** Sends an action, and lets the page come to rest. */
  async do(action, ...details) {
    this.send(action, ...details);
    await this.world.rest();
  }

  /** Unpacking a link takes real time, which the world does not control. */
  async follow(link) {
    this.send(followLink, await writeFragment(link, 100_000));
    while (isRunning(this.state, followLinkJob)) await turn();
    await this.world.rest();
  }

  drop(...texts) {
    const fileOf = (text, index) => ({
      name: `file${index + 1}.txt`,
      size: text.length,
      arrayBuffer: () => this.world.slowly(this.page, "file", () => new TextEncoder().encode(text).buffer),
    });
    this.send(openFiles, texts.map(fileOf));
  }

  hide() {
    handOver(this.state);
  }

  close() {
    this.hide();
    this.world.forget(this.page);
  }

  /** Without a handover, as when the work is too large for one or the browser was killed. */
  async restart(opening) {
    this.world.forget(this.page);
    this.#load(opening);
    await turn();
  }

  async reload(opening) {
    this.hide();
    await this.restart(opening);
  }

  /** The entries under New, each with its own text or that of its board. */
  async earlierWork() {
    await this.do(listEarlier, true);
    const entries = earlierWorkOf(this.state).map((entry) => {
      const { work, text = work[work.game].text } = this.world.tables.records.get(entry.id);
      return { ...entry, text };
    });
    this.send(listEarlier, false);
    return entries;
  }
}
