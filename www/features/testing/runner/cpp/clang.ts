// Clang and its linker, as WASI commands. The page compiles with this, and the build makes the precompiled header.

import { type Files, fileIn } from "../pack";
import { MAX_MEMORY_BYTES } from "../protocol";
import { bytesIn, type Folder, folderOf, prepare } from "./wasi";

export const LLVM = "llvm.wasm";
export const PRECOMPILED = "usr/standard.pch";
/** The precompiled header serves only this one. */
export const USUAL_STANDARD = "gnu++17";

const STACK_BYTES = 256 * 2 ** 20;
/** Room for a long list of errors. */
const MAX_MESSAGE_LENGTH = 20_000;

const words = (text: string) => text.trim().split(/\s+/);

/** WASI cannot start a process, so these are the arguments that Clang's driver would give its front end. */
const COMPILE = words(`
  clang++ -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -mconstructor-aliases -fvisibility=hidden
  -disable-free -resource-dir /usr -internal-isystem /usr/include/gcc -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -fgnuc-version=4.2.1
  -x c++ -O1 -DONLINE_JUDGE -DBOJ -ferror-limit 5 -fno-caret-diagnostics -w -fstrict-flex-arrays=3
  -fcxx-exceptions -fexceptions -fignore-exceptions
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`);

/** What GCC and its library let pass, and Clang and libc++ would refuse, or compile to a trap. */
const LENIENCE = words(`
  -Wno-register -Wno-missing-template-arg-list-after-template-kw -Wno-non-pod-varargs
  -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-return-type -fno-strict-return
  -fno-finite-loops -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR`);

/** With the stack first in memory, overflowing it traps and does not overwrite the globals. */
const LINK = words(`
  wasm-ld -m wasm32 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1.o main.o
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  -lwasi-emulated-getpid --wrap=__main_void
  --strip-all --stack-first -z stack-size=${STACK_BYTES} --max-memory=${STACK_BYTES + MAX_MEMORY_BYTES} -o main.wasm`);

export type Compiled = { program: Uint8Array<ArrayBuffer> } | { errors: string };

export class Clang {
  readonly #module: WebAssembly.Module;
  readonly #system: Folder;

  private constructor(module: WebAssembly.Module, system: Folder) {
    this.#module = module;
    this.#system = system;
  }

  static async load(files: Files): Promise<Clang> {
    const { [LLVM]: _, ...system } = files;
    return new Clang(await WebAssembly.compile(fileIn(files, LLVM)), folderOf(system));
  }

  /** Compiles and links `main.cpp`, which is one of `sources`. */
  async build(sources: Record<string, string>, flags: string[]): Promise<Compiled> {
    const root = this.#rootWith(sources);
    const compile = [...COMPILE, ...LENIENCE, ...flags, "-emit-obj", "-o", "main.o", "main.cpp"];
    const errors = (await this.#run(compile, root)) ?? (await this.#run(LINK, root));
    return errors === undefined ? { program: bytesIn(root, "main.wasm").slice() } : { errors };
  }

  /** `code` with its own macros expanded and its lines where they were, or nothing if that fails. */
  async preprocess(code: string, standard: string): Promise<string | undefined> {
    // The headers are left for the compiler, which has them precompiled.
    const root = this.#rootWith({ "main.cpp": code.replace(/^[ \t]*#[ \t]*include/gm, "#pragma include") });
    if ((await this.#run([...COMPILE, `-std=${standard}`, "-E", "-o", "out", "main.cpp"], root)) !== undefined) return;
    const lines = code.split("\n").map(() => "");
    let next = 0;
    for (const text of new TextDecoder().decode(bytesIn(root, "out")).split("\n")) {
      const marker = /^# (\d+) "/.exec(text);
      if (marker) next = Number(marker[1]) - 1;
      else if (next++ < lines.length)
        lines[next - 1] += text.replace(/^\s*#pragma include/, "#include").replace(/^\s*#pragma.*/, "");
    }
    return lines.join("\n");
  }

  /** The whole standard library, parsed, and with the templates that it uses itself instantiated. */
  async precompile(): Promise<Uint8Array<ArrayBuffer>> {
    const root = this.#rootWith({});
    const flags = words(
      `-std=${USUAL_STANDARD} -emit-pch -fno-pch-timestamp -fpch-instantiate-templates
      -o out.pch /usr/include/gcc/bits/stdc++.h`,
    );
    const errors = await this.#run([...COMPILE, ...LENIENCE, ...flags], root);
    if (errors !== undefined) throw new Error(errors);
    return bytesIn(root, "out.pch");
  }

  #rootWith(sources: Record<string, string>): Folder {
    const files = Object.entries(sources).map(([name, text]) => [name, new TextEncoder().encode(text)]);
    return new Map([...this.#system, ...folderOf(Object.fromEntries(files))]);
  }

  /** Gives what the tool said, if it failed. */
  async #run(args: string[], root: Folder): Promise<string | undefined> {
    let said = "";
    const decoder = new TextDecoder();
    const print = (bytes: Uint8Array) => {
      if (said.length < MAX_MESSAGE_LENGTH) said += decoder.decode(bytes, { stream: true });
    };
    const command = {
      args: ["llvm", ...args],
      root,
      maxFileBytes: MAX_MEMORY_BYTES,
      writeStdout: print,
      writeStderr: print,
    };
    return (await prepare(this.#module, command)).start() === 0 ? undefined : said;
  }
}
