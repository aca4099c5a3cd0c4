// Running a WASI command, which both the compiler and a compiled program are, on files that live in memory.

import * as shim from "@bjorn3/browser_wasi_shim";
import { ConsoleStdout, Directory, File, type Inode, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Files } from "../pack";

export type Folder = Map<string, Inode>;

export interface Command {
  args: string[];
  root: Folder;
  input?: Uint8Array;
  /** The most bytes in a file that the command writes. */
  maxFileBytes: number;
  writeStdout(bytes: Uint8Array): void;
  writeStderr(bytes: Uint8Array): void;
  /** Called when the command yields. It may throw, to end the command. */
  onYield?(): void;
  /** Besides WASI's. */
  imports?: WebAssembly.Imports;
}

/** The files share their bytes with `files`, which for a toolchain are tens of megabytes. */
export function folderOf(files: Files): Folder {
  const root: Folder = new Map();
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = (folder.get(name) as Directory | undefined) ?? new Directory([]);
      folder.set(name, inner);
      folder = inner.contents;
    }
    folder.set(names.at(-1) ?? path, fileOf(data));
  }
  return root;
}

function fileOf(data: Uint8Array): File {
  return Object.assign(new File([]), { data });
}

export function bytesIn(folder: Folder, name: string): Uint8Array<ArrayBuffer> {
  return (folder.get(name) as File).data as Uint8Array<ArrayBuffer>;
}

/** The shim copies a whole file at every write, which for an object file with large arrays takes minutes. */
class GrowingFile extends OpenFile {
  readonly #maxBytes: number;

  constructor(opened: OpenFile, maxBytes: number) {
    super(opened.file);
    this.file_pos = opened.file_pos;
    this.#maxBytes = maxBytes;
  }

  override fd_write(bytes: Uint8Array) {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > this.#maxBytes) return { ret: shim.wasi.ERRNO_NOSPC, nwritten: 0 };
    if (end > data.length) {
      const hasRoom = data.byteOffset === 0 && end <= data.buffer.byteLength;
      const room = hasRoom ? new Uint8Array(data.buffer) : new Uint8Array(Math.min(2 * end, this.#maxBytes));
      if (!hasRoom) room.set(data);
      this.file.data = room.subarray(0, end);
    }
    return super.fd_write(bytes);
  }
}

const DEVICES = ["stdin", "stdout", "stderr", "null"];

class Root extends shim.PreopenDirectory {
  readonly #maxFileBytes: number;
  readonly #devices: Map<string, shim.Fd>;

  constructor({ root, maxFileBytes }: Command, streams: shim.Fd[]) {
    super("/", root);
    this.#maxFileBytes = maxFileBytes;
    const devices = [...streams, new ConsoleStdout(() => {})];
    this.#devices = new Map(devices.map((device, index) => [`dev/${DEVICES[index]}`, device]));
  }

  override path_open(...details: Parameters<shim.PreopenDirectory["path_open"]>) {
    const device = this.#devices.get(details[1]);
    if (device) return { ret: shim.wasi.ERRNO_SUCCESS, fd_obj: device };
    const { ret, fd_obj } = super.path_open(...details);
    return { ret, fd_obj: fd_obj instanceof OpenFile ? new GrowingFile(fd_obj, this.#maxFileBytes) : fd_obj };
  }
}

/** A fresh instance. `start` gives its exit status, or throws if it traps. */
export async function prepare(module: WebAssembly.Module, command: Command) {
  const { args, input = new Uint8Array(), writeStdout, writeStderr } = command;
  const streams = [new OpenFile(fileOf(input)), new ConsoleStdout(writeStdout), new ConsoleStdout(writeStderr)];
  const wasi = new WASI(args, ["ONLINE_JUDGE=true"], [...streams, new Root(command, streams)], { debug: false });
  const imports = { ...wasi.wasiImport, sched_yield: () => command.onYield?.() };
  const instance = await WebAssembly.instantiate(module, { ...command.imports, wasi_snapshot_preview1: imports });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): unknown };
  return { exports, start: () => wasi.start({ exports }) };
}
