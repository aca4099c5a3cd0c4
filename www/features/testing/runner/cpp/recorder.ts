// Listens to a recording build (`recorder.h`), and writes the log that `judge/replay/log.rs` reads. The log is kept out
// here, so it survives a crash or a hang.

import { MAX_EVENTS } from "../protocol";

const MAX_VARIABLES = 40;
const FLAGS = { bytes: 15, isSigned: 16, isCharacter: 32, isBoolean: 64, isStray: 128 };

/** Read, written by an assignment, or filled from the input. */
export type How = "r" | "w" | "f";

interface Value {
  address: number;
  type: number;
  mask: number;
}

interface Element {
  line: string;
  /** The array's name and the indices. */
  key: string;
  value: Value;
}

interface Exports {
  memory: WebAssembly.Memory;
  list_variables(): void;
  report_counts(): void;
}

export class Recorder {
  readonly #window: number;
  readonly #log: string[] = [];
  /** What the log has said of each element. */
  readonly #known = new Map<string, string>();
  /** Arrays that were cleared or made anew since they were last looked over. */
  readonly #stale = new Set<string>();
  readonly #texts = new Map<number, string>();
  /** Elements that a reference or a function can change, by the address of what keeps them. */
  readonly #lent = new Map<number, Element & { isFilled: boolean }>();
  #exports: Exports | undefined;
  #view: DataView = new DataView(new ArrayBuffer(0));
  #room = MAX_EVENTS;
  #variables = new Map<string, string>();
  #lastVariables = "";
  #array = "";
  #latest: (Element & { isFilled: boolean }) | undefined;
  /** An assignment is announced just before it is made. */
  #assigned: Element | undefined;

  constructor(window: number) {
    this.#window = window;
  }

  readonly imports = {
    window: () => this.#window,
    access: (site: number, how: number, indices: number, rank: number, value: number, isAgain: number) =>
      this.#room >= 0 &&
      this.#access(
        this.#text(site),
        String.fromCharCode(how),
        this.#indices(indices, rank),
        this.#value(value),
        isAgain,
      ),
    element: (indices: number, rank: number, value: number) =>
      this.#noteChange("s 0", `${this.#array} ${this.#indices(indices, rank)}`, this.#value(value)),
    forget: (array: number) => this.#stale.add(this.#text(array)),
    variable: (name: number, value: number) => {
      const isShown = this.#variables.size < MAX_VARIABLES && !this.#variables.has(this.#text(name));
      if (isShown) this.#variables.set(this.#text(name), this.#spelled(this.#value(value)));
    },
    bind: (keeper: number, value: number) => {
      if (this.#room >= 0 && this.#latest?.value.address === this.#value(value).address)
        this.#lent.set(keeper, this.#latest);
      return this.#lent.size > 0 || this.#assigned !== undefined;
    },
    poll: (line: number, released: number) => this.#poll(line, released),
    tally: (kind: number, line: number, count: number, statements: number) => {
      const letter = String.fromCharCode(kind);
      const numbers = { c: [count], l: [count, statements] }[letter] ?? [];
      if (line > 0) this.#log.push([letter, line, ...numbers].join(" "));
    },
  };

  attach(exports: object): void {
    this.#exports = exports as Exports;
  }

  finish(): string {
    try {
      this.#exports?.report_counts();
    } catch {
      // The program has used up its stack, or overwritten the tables. Its accesses still serve.
    }
    if (this.#room < 0) this.#log.push("cut");
    return this.#log.join("\n");
  }

  /** Gives true if the array holds something else than the log has said, as it does after a `memset`. */
  #access(site: string, how: string, indices: string, value: Value, isAgain: number): boolean {
    const [line = "", array = ""] = site.split(" ");
    const key = `${array} ${indices}`;
    const found = this.#spelled(value);
    const isField = array.includes("[]");
    const isReadable = !isAgain && !isField && !"?!".includes(found);
    if (isReadable && (this.#stale.delete(array) || this.#known.get(key) !== found)) {
      this.#array = array;
      return true;
    }
    this.#noteVariables();
    this.#latest = { line, key, value, isFilled: how === "f" };
    if (how === "w") this.#assigned = this.#latest;
    if (how === "r") this.#note(`r ${line}`, key, found);
    return false;
  }

  #poll(line: number, released: number): boolean {
    const assigned = this.#assigned;
    this.#assigned = undefined;
    if (assigned) this.#note(`w ${assigned.line}`, assigned.key, this.#spelled(assigned.value));
    for (const [keeper, { key, value, isFilled }] of this.#lent) {
      const found = this.#spelled(value);
      if (isFilled ? keeper === released : found !== this.#known.get(key)) {
        this.#noteVariables();
        this.#note(`w ${line}`, key, found);
      }
    }
    this.#lent.delete(released);
    return this.#lent.size > 0;
  }

  #noteChange(start: string, key: string, value: Value): void {
    const found = this.#spelled(value);
    if (found !== this.#known.get(key)) this.#note(start, key, found);
  }

  #note(start: string, key: string, found: string): void {
    this.#known.set(key, found);
    if (--this.#room >= 0) this.#log.push(`${start} ${key} ${found}`);
  }

  #noteVariables(): void {
    this.#variables = new Map();
    this.#exports?.list_variables();
    const entry = ["v", ...Array.from(this.#variables, (pair) => pair.join("="))].join(" ");
    if (entry !== this.#lastVariables && this.#room > 0) this.#log.push(entry);
    this.#lastVariables = entry;
  }

  get #memory(): DataView {
    const buffer = this.#exports?.memory.buffer;
    if (buffer && buffer !== this.#view.buffer) this.#view = new DataView(buffer);
    return this.#view;
  }

  #text(address: number): string {
    let text = this.#texts.get(address);
    if (text === undefined) {
      const bytes = new Uint8Array(this.#memory.buffer).subarray(address >>> 0, (address >>> 0) + 100);
      text = new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)));
      this.#texts.set(address, text);
    }
    return text;
  }

  #indices(address: number, rank: number): string {
    return Array.from({ length: rank }, (_, place) => this.#memory.getBigInt64(address + 8 * place, true)).join();
  }

  #value(at: number): Value {
    const word = (index: number) => this.#memory.getUint32(at + 4 * index, true);
    return { address: word(0), type: word(1), mask: word(2) };
  }

  #spelled({ address, type, mask }: Value): string {
    const memory = this.#memory;
    const bytes = type & FLAGS.bytes;
    if (type & FLAGS.isStray || address + bytes > memory.byteLength) return "!";
    if (bytes === 0) return "?";
    let bits = 0n;
    for (let byte = bytes - 1; byte >= 0; byte--) bits = (bits << 8n) | BigInt(memory.getUint8(address + byte));
    if (type & FLAGS.isBoolean) return String((mask ? bits & BigInt(mask) : bits) !== 0n);
    const number = BigInt.asIntN(type & FLAGS.isSigned ? 8 * bytes : 64, bits);
    return type & FLAGS.isCharacter ? `'${number}` : String(number);
  }
}
