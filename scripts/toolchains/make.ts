// Packs the toolchains from their npm packages into the folder given. `../lib/toolchains.js` runs this.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { parseTar } from "nanotar";
import { Clang, LLVM, PRECOMPILED } from "../../www/features/testing/runner/cpp/clang";
import { type Files, type Manifest, pack } from "../../www/features/testing/runner/pack";
import { withHashes } from "../lib/page-plugin.js";
import { root } from "../lib/shell.js";

const [folder = ""] = process.argv.slice(2);
const read = (name: string) => readFileSync(path.join(root, name));

/** Headers for other processors and for C++03, shared libraries, and modules. */
const UNUSED =
  /intrin|^include\/(altivec|opencl|h(vx_h)?exagon|sanitizer|__clang_|\w+_wrappers)|__cxx03|\.so$|^share\//;

/** Named `.pack`, since some hosts would unzip a `.gz` on its way. */
async function writePack(name: string, files: Files): Promise<Manifest["packs"][number]> {
  const bytes = await promisify(gzip)(await pack(files).arrayBuffer());
  const file = `${name}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.pack`;
  writeFileSync(path.join(folder, file), bytes);
  return { name: file, bytes: bytes.length };
}

/** Written after the packs and then renamed, because `npm start` serves it as soon as it exists. */
function writeManifest(language: string, manifest: Manifest): void {
  const file = path.join(folder, `${language}.json`);
  writeFileSync(`${file}.part`, JSON.stringify(manifest));
  renameSync(`${file}.part`, file);
}

async function packPython(): Promise<void> {
  const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
  const files = Object.fromEntries(names.map((name) => [name, read(`node_modules/pyodide/${name}`)]));
  const { python } = JSON.parse(String(files["pyodide-lock.json"])).info;
  writeManifest("python", {
    title: `Python ${python.replace(/\.\d+$/, "")}`,
    packs: [await writePack("python", files)],
  });
}

function systemFiles(): Files {
  const files: Files = {};
  const archive = new Uint8Array(read("node_modules/@yowasp/clang/gen/llvm-resources.tar"));
  for (const { name, type, data = new Uint8Array() } of parseTar(archive)) {
    if (type === "file" && !UNUSED.test(name)) files[`usr/${name}`] = data as Uint8Array<ArrayBuffer>;
  }
  const own = "scripts/toolchains/include";
  for (const name of readdirSync(path.join(root, own), { recursive: true, encoding: "utf8" })) {
    if (statSync(path.join(root, own, name)).isDirectory()) continue;
    files[`usr/include/gcc/${name.replaceAll(path.sep, "/")}`] = read(`${own}/${name}`);
  }
  return { ...files, "usr/include/gcc/bits/stdc++.h": read("src/bin/landgrab/stress/stdc++.h") };
}

async function packCpp(): Promise<void> {
  const compiler = { [LLVM]: read("node_modules/@yowasp/clang/gen/llvm.core.wasm") };
  const system = systemFiles();
  const packing = writePack("clang", compiler);
  const precompiled = await (await Clang.load({ ...compiler, ...system })).precompile();
  const packs = await Promise.all([packing, writePack("library", { ...system, [PRECOMPILED]: precompiled })]);
  const { version } = JSON.parse(String(read("node_modules/@yowasp/clang/package.json")));
  writeManifest("cpp", { title: `Clang ${Number.parseInt(version, 10)}`, packs });
}

mkdirSync(folder, { recursive: true });
// A browser hashes a script with its line ends made LF.
const sandbox = String(read("scripts/toolchains/sandbox.html")).replaceAll("\r", "");
writeFileSync(path.join(folder, "sandbox.html"), withHashes(sandbox));
cpSync(path.join(root, "scripts/toolchains/licences"), path.join(folder, "licences"), { recursive: true });
await packPython();
await packCpp();
