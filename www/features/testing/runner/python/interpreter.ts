// CPython, from Pyodide. Starting it takes seconds, so each run starts from a copy of its memory instead: nothing that
// one run did to a module, a builtin or a stream is there in the next.

import type { PyodideAPI } from "pyodide";
import { type Build, type Ending, MAX_EVENTS, type RunTask, type SandboxResult } from "../protocol";
import { endingOfStatus, isStackOverflow, Stop, TOO_DEEP, Transcript } from "../transcript";

/** The parts of Emscripten's runtime that Pyodide's types leave out. */
interface Emscripten {
  HEAPU8: Uint8Array;
  ExitStatus: new () => { status: number };
  _sbrk(bytes: 0): number;
  _PyRun_SimpleString(code: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
  __emscripten_stack_restore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  FS: {
    streams: ({ fd: number } | null)[];
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: { write: DeviceWrite }): void;
    mkdev(path: string, device: number): void;
    open(path: string, flags: string): void;
    close(stream: object): void;
    writeFile(path: string, text: string): void;
    unlink(path: string): void;
    chdir(path: string): void;
    mount(type: unknown, options: object, path: string): void;
    unmount(path: string): void;
    filesystems: { MEMFS: unknown };
  };
}

type Call = "load" | "run" | "record";
type DeviceWrite = (stream: unknown, heap: Int8Array, offset: number, length: number) => number;

const HOME = "/home/pyodide";
const SCRATCH_FOLDERS = [HOME, "/tmp"];
const SIGINT = 2;
/** Python asks for signals every few microseconds, and reading the clock takes longer than that. */
const POLLS_A_READING = 200;
const LOADING: RunTask = { input: "", limitMillis: Number.POSITIVE_INFINITY, maxOutputBytes: 2 ** 20 };

export class Interpreter {
  readonly #runtime: Emscripten;
  /** Addresses of the statements that are ever run. */
  readonly #calls: Record<Call, number>;
  readonly #stackPointer: number;
  readonly #bare: Uint8Array;
  #loaded: Uint8Array;
  #transcript = new Transcript(LOADING);

  constructor(pyodide: PyodideAPI, harness: string) {
    const runtime = (pyodide as unknown as { _module: Emscripten })._module;
    this.#runtime = runtime;
    this.#addDevices();
    pyodide.runPython(harness);
    this.#watchClock(pyodide);
    // The harness puts another `__main__` in place, so nothing else would keep its own alive.
    pyodide.runPython("import __main__ as harness");
    const statement = (name: Call) => runtime.stringToNewUTF8(`${name}()`);
    this.#calls = { load: statement("load"), run: statement("run"), record: statement("record") };
    this.#stackPointer = runtime._emscripten_stack_get_current();
    this.#bare = this.#loaded = this.#snapshot();
  }

  load(code: string): Build {
    this.#runtime.FS.writeFile("/solution.py", code);
    const { ending, errors } = this.#call("load", this.#bare, LOADING);
    if (ending.kind === "unsupported")
      return { kind: "beyond", reason: "The program is nested too deeply for this page." };
    if (ending.kind !== "exited") return { kind: "uncompilable", errors };
    this.#loaded = this.#snapshot();
    return { kind: "built", program: code };
  }

  run(request: RunTask): SandboxResult<"run"> {
    if (request.window) this.#runtime.FS.writeFile("/recording", `${request.window} ${MAX_EVENTS}`);
    return {
      ...this.#call(request.window ? "record" : "run", this.#loaded, request),
      heldBytes: this.#runtime.HEAPU8.length,
    };
  }

  #snapshot(): Uint8Array {
    return this.#runtime.HEAPU8.slice(0, this.#runtime._sbrk(0));
  }

  /** The C stack is megabytes long and all but empty, so its unused part is left out. */
  #restore(snapshot: Uint8Array): void {
    const runtime = this.#runtime;
    runtime.__emscripten_stack_restore(this.#stackPointer);
    runtime.HEAPU8.set(snapshot.subarray(0, runtime._emscripten_stack_get_end()));
    runtime.HEAPU8.set(snapshot.subarray(this.#stackPointer), this.#stackPointer);
  }

  /** Goes past Pyodide's own calls, which would take a run that is cut short for a fatal error. */
  #call(name: Call, snapshot: Uint8Array, request: RunTask): SandboxResult<"run"> {
    this.#restore(snapshot);
    this.#resetFiles(request.input);
    const transcript = new Transcript(request);
    this.#transcript = transcript;
    try {
      return transcript.end(endingOfStatus(-this.#runtime._PyRun_SimpleString(this.#calls[name])));
    } catch (error) {
      return transcript.end(this.#endingOf(error));
    }
  }

  #endingOf(error: unknown): Ending {
    if (error instanceof Stop) return error.ending;
    if (error instanceof this.#runtime.ExitStatus) return endingOfStatus(error.status);
    if (isStackOverflow(error)) return TOO_DEEP;
    throw error;
  }

  /** Files live outside Python's memory. Standard input is a real one, since programs ask for its size. */
  #resetFiles(input: string): void {
    const { FS } = this.#runtime;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    for (const folder of SCRATCH_FOLDERS) {
      FS.unmount(folder);
      FS.mount(FS.filesystems.MEMFS, {}, folder);
    }
    FS.chdir(HOME);
    FS.writeFile("/dev/stdin", input);
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  }

  #addDevices(): void {
    const { FS } = this.#runtime;
    const devices: Record<string, (bytes: Uint8Array) => void> = {
      stdout: (bytes) => this.#transcript.writeStdout(bytes),
      stderr: (bytes) => this.#transcript.writeStderr(bytes),
      log: (bytes) => {
        this.#transcript.log = new TextDecoder().decode(bytes);
      },
      ending(bytes) {
        const ending = JSON.parse(new TextDecoder().decode(bytes));
        throw new Stop(ending.kind === "tooDeep" ? TOO_DEEP : ending);
      },
    };
    for (const name of ["stdin", "stdout", "stderr"]) FS.unlink(`/dev/${name}`);
    for (const [index, [name, take]] of Object.entries(devices).entries()) {
      const device = FS.makedev(200, index);
      FS.registerDevice(device, {
        write(_, heap, offset, length) {
          take(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
          return length;
        },
      });
      FS.mkdev(`/dev/${name}`, device);
    }
    for (const folder of SCRATCH_FOLDERS) FS.mount(FS.filesystems.MEMFS, {}, folder);
  }

  /** Python polls this for signals. It is meant to be shared memory, which a static host cannot allow. */
  #watchClock(pyodide: PyodideAPI): void {
    let polls = 0;
    const get = () => (++polls % POLLS_A_READING === 0 && this.#transcript.isOverdue ? SIGINT : 0);
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }) as Int32Array);
  }
}
