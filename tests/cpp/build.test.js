// The page's C++ toolchain, without a browser. Each of `programs/` must print what it says, here and under g++.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import test, { after } from "node:test";
import "tsx";
import { root } from "../../scripts/lib/shell.js";
import { TOOLCHAINS } from "../../scripts/lib/toolchains.js";

const load = (name) => import(`../../www/features/testing/runner/${name}.ts`);
const { unpack } = await load("pack");
const { Builder } = await load("cpp/build");
const { Clang } = await load("cpp/clang");
const { doubtfulLine } = await load("cpp/narrow");
const { portable } = await load("cpp/rewrite");
const { run } = await load("cpp/run");

const { packs } = JSON.parse(readFileSync(path.join(TOOLCHAINS, "cpp.json"), "utf8"));
const blobs = packs.map(({ name }) => new Blob([readFileSync(path.join(TOOLCHAINS, name))]));
const builder = new Builder(await Clang.load(await unpack(blobs)));

const INPUT = "3\n";
const PROGRAMS = path.join(root, "tests/cpp/programs");
const folder = mkdtempSync(path.join(os.tmpdir(), "landgrab-"));
after(() => rmSync(folder, { recursive: true }));
const hasGcc = process.platform === "linux" && spawnSync("g++", ["--version"]).status === 0;

/** Builds `code`, and gives a function that runs it. */
async function built(code, isChecked = false) {
  const build = await builder.build({ code, isChecked });
  assert.equal(build.kind, "built", build.errors);
  const module = await WebAssembly.compile(build.program);
  return (input = INPUT) => run(module, { input, limitMillis: 3000, maxOutputBytes: 2 ** 20 });
}

function printedUnderGcc(name) {
  const [program, input] = ["program", "input"].map((each) => path.join(folder, each));
  const standard = name.match(/^standard-(\d+)/)?.[1] ?? (name === "own-names.cpp" ? 14 : 17);
  execFileSync("g++", [`-std=gnu++${standard}`, "-w", path.join(PROGRAMS, name), "-o", program]);
  writeFileSync(input, INPUT);
  return execFileSync(program, { stdio: [openSync(input), "pipe"], env: { ONLINE_JUDGE: "true" }, encoding: "utf8" });
}

for (const name of readdirSync(PROGRAMS)) {
  test(`${name} prints what it does under g++`, async (context) => {
    const code = readFileSync(path.join(PROGRAMS, name), "utf8");
    const expected = code.match(/Prints: (.*)/)[1];
    const { ending, output } = await (await built(code))();
    assert.deepEqual([ending.kind, output], ["exited", expected]);
    if (hasGcc) assert.equal(printedUnderGcc(name), expected);
    else context.diagnostic("not held to g++, which is missing");
  });
}

test("only formats in strings are rewritten", () => {
  assert.equal(
    portable(`n%I64d; '"'; scanf("%I64d %5I64u") // "%I64d"`),
    `n%I64d; '"'; scanf("%lld %5llu") // "%I64d"`,
  );
});

test("an error is the program's only if Clang cannot be its cause, and shows only the user's lines", async () => {
  for (const [code, kind, errors] of [
    [
      "main() { char line[9]; gets(line); }",
      "uncompilable",
      /^solution.cpp:1: error: .*'gets'.*\n {4}main\(\) \{ char/,
    ],
    [
      "void f() {}\nint mian() {\n}",
      "uncompilable",
      /^solution.cpp:2: error: .*no function named main\n.*mian\(\) \{$/,
    ],
    ["int main() {\n  if (1) {\n}", "uncompilable", /^solution.cpp:3: error: expected '}'/],
    [
      "#include <bits/stdc++.h>\nusing namespace std;\nint map[9];\nint main() { return map[0]; }",
      "uncompilable",
      /ambiguous/,
    ],
    ["int main(int n, char **) { int a[n][2] = {{1}, {2}}; }", "beyond", /variable-sized/],
    ["int f(); int main() { return f(); }", "beyond", /undefined symbol/],
    ["#include <ext/rope>\n__gnu_cxx::rope<int> text; int main() {}", "beyond", /rope/],
  ]) {
    const build = await builder.build({ code, isChecked: false });
    assert.equal(build.kind, kind, code);
    assert.match(build.errors, errors);
  }
});

test("a throw is a crash, unless the program might catch it", async () => {
  const code = (body) => `int main() { int n; std::cin >> n; std::vector<int> v; ${body} }`;
  const body = "if (n) throw n; return v.at(0);";
  const bare = await built(code(body));
  const guarded = await built(code(`try { ${body} } catch (...) {}`));
  for (const input of ["0", "1"]) {
    assert.match((await bare(input)).ending.how, /nothing catches/);
    assert.equal((await guarded(input)).ending.kind, "unsupported");
  }
});

test("a checked build tells a stray index from a number that needs a judge's 64 bits", async () => {
  const check = await built(
    `struct { int before[4], totals[2]; } both;
    int main() { int n; std::cin >> n; std::vector<int> v(1);
      for (size_t left = v.size(); left--;) both.totals[0]++;
      if (n == 1) both.totals[-n]++;
      if (n == 2) return v.size() - n;
      if (n == 3) return n * 1000000000L;
      if (n == 4) return v[n];
    }`,
    true,
  );
  const endings = [];
  for (const input of "01234") endings.push((await check(input)).ending);
  assert.deepEqual(
    endings.map(({ kind, line }) => `${kind} ${line}`),
    ["exited undefined", "undefined 4", "tooNarrow 5", "tooNarrow 6", "undefined undefined"],
  );
  assert.equal(doubtfulLine("// long\nconst long INF = 1e18;"), 2);
  assert.equal(doubtfulLine("#define int long long\nint at = symbols.find(c);"), 2);
  assert.equal(doubtfulLine("long n; long long big = 1e9; int at = symbols.find(c);"), undefined);
  assert.equal(doubtfulLine("const long long INF = 1e18; long double x;"), undefined);
});
