import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { askRustc } from "../../scripts/lib/cargo.js";
import { folderNamedIn } from "../../scripts/lib/local-paths.js";
import { root } from "../../scripts/lib/shell.js";
import { HAS_NO_SHELL, temporaryFolder, writeScript } from "./fakes.js";

function evaluate(code, env = process.env) {
  return spawnSync(process.execPath, ["--input-type=module", "--eval", code], { cwd: root, env, encoding: "utf8" });
}

test("a folder is found in a built file however its path is written", () => {
  const folders = ["/home/name/", "C:\\Users\\name", "/"];
  const found = (text) => folderNamedIn(Buffer.from(`\0${text}\0`), folders);
  assert.equal(found("/home/name/.cargo/lib.rs"), folders[0]);
  for (const slash of ["\\", "/", "\\\\"]) assert.equal(found(["C:", "Users", "name", "a.rs"].join(slash)), folders[1]);
  assert.equal(found("cargo/registry/lib.rs /home/namesake/lib.rs"), undefined);
});

test("a built file that names the checkout stops the script", (t) => {
  const folder = temporaryFolder(t);
  writeFileSync(path.join(folder, "a.wasm"), path.join(root, "src/lib.rs"));
  const ended = evaluate(
    `(await import("./scripts/lib/local-paths.js")).refuseLocalPaths([${JSON.stringify(folder)}])`,
  );
  assert.equal(ended.status, 1);
  assert.match(ended.stderr, /a\.wasm names the folder/);
});

// Only where a linker is found on the PATH can it be taken away.
test("a missing linker is named, with each system's way to get one", { skip: process.platform !== "linux" }, (t) => {
  const folder = temporaryFolder(t);
  symlinkSync(path.join(askRustc("sysroot"), "bin/rustc"), path.join(folder, "rustc"));
  for (const [value, advice] of Object.entries({ linux: /gcc/, win32: /link\.exe/, darwin: /xcode-select/ })) {
    const code = `const { setUpRust } = await import("./scripts/lib/setup.js");
      Object.defineProperty(process, "platform", { value: "${value}" });
      setUpRust();`;
    const ended = evaluate(code, { PATH: folder });
    assert.equal(ended.status, 1);
    assert.match(ended.stderr, advice);
  }
});

/** Sets up Rust twice on a machine whose Rust lacks the wasm target, and gives the installers that were run. */
function installersRun(t, { rustupWorks }) {
  const folder = temporaryFolder(t);
  writeScript(folder, "rustc", `echo "${folder}/target"`);
  writeScript(
    folder,
    "rustup",
    `echo rustup >> "${folder}/log"; ${rustupWorks ? `mkdir "${folder}/target"` : "exit 1"}`,
  );
  writeScript(folder, "conda-rustc", `echo "${folder}"`);
  const install = `while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2/bin"; cp "${folder}/conda-rustc" "$2/bin/rustc"`;
  writeScript(folder, "micromamba", `echo micromamba >> "${folder}/log"; ${install}`);
  const env = { PATH: `${folder}:/usr/bin:/bin`, XDG_CACHE_HOME: folder };
  for (let run = 0; run < 2; run++) {
    const ended = evaluate('(await import("./scripts/lib/setup.js")).setUpRust()', env);
    assert.equal(ended.status, 0, ended.stderr);
  }
  return readFileSync(path.join(folder, "log"), "utf8").trim().split("\n");
}

test("where rustup adds the wasm target, no other Rust is downloaded", { skip: HAS_NO_SHELL }, (t) => {
  assert.deepEqual(installersRun(t, { rustupWorks: true }), ["rustup"]);
});

test("where rustup fails, micromamba follows, and a later run tries neither", { skip: HAS_NO_SHELL }, (t) => {
  assert.deepEqual(installersRun(t, { rustupWorks: false }), ["rustup", "micromamba"]);
});
