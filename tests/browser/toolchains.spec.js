// Programs of every kind through the real toolchains. Starting one takes seconds, so each test runs several programs.

import { readdirSync } from "node:fs";
import { expect, root, test } from "./harness.js";
import { readProgram, reference, Solution } from "./solution.js";

test.describe.configure({ timeout: 600_000 });

/** Named `GAME.RULE.EXTENSION`. The command line's tests hold `stress` to the same names. */
const SOURCES = "tests/judge/programs/sources";
const CPP = "#include <bits/stdc++.h>\nusing namespace std;\n";

const LANGUAGES = {
  Python: {
    extension: "py",
    uncompilable: ["x = 1\ny = (2\n", "y = (2", /SyntaxError/],
    crashing: ["def f():\n    return [][1]\nf()\n", /^Crash.*raised IndexError/, "return [][1]"],
    endless: "while True:\n    pass\n",
  },
  "C++": {
    extension: "cpp",
    uncompilable: [`${CPP}int main() {\n  missing();\n}\n`, "missing();", /undeclared identifier 'missing'/],
    crashing: [
      `${CPP}int a[10];\nint main() {\n  int n; cin >> n;\n  a[n + 500000000] = 1;\n}\n`,
      /^Crash.*is out of bounds for 'int\[10\]'/,
      "a[n + 500000000] = 1;",
    ],
    endless: "int main() { for (int i = 0; i != 1; i &= 6) i += 2; }\n",
  },
};

for (const [language, { extension, uncompilable, crashing, endless }] of Object.entries(LANGUAGES)) {
  for (const game of ["Influence", "Kilani"]) {
    test(`${language}, ${game}: uncompilable, crashing, endless, wrong and right programs`, async ({ app, page }) => {
      const solution = await Solution.open(app, game, language);
      await solution.test(uncompilable[0], /^Compile error/);
      await expect(solution.blamedLine).toHaveText(uncompilable[1]);
      await expect(page.getByRole("group", { name: "Compiler's errors" })).toContainText(uncompilable[2]);

      await solution.test(crashing[0], crashing[1]);
      await expect(solution.blamedLine).toHaveText(crashing[2]);
      await solution.test(endless, /^Hang/);

      const wrong = readdirSync(`${root}/${SOURCES}`).filter((name) => {
        const [itsGame, rule, itsExtension] = name.split(".");
        return itsGame === game.toLowerCase() && itsExtension === extension && rule !== "right";
      });
      expect(wrong).not.toEqual([]);
      for (const name of wrong) {
        await solution.test(readProgram(`${SOURCES}/${name}`), /fails the test of this rule/);
        await expect(solution.firstBrokenRule).toHaveAttribute("data-rule", name.split(".")[1]);
      }

      await solution.test(reference(game, extension), /^No difference.*only a guide/);
      await expect(page.getByText(/^\d+ of \d+ rules kept/)).toBeVisible();
    });
  }
}

/** Each program prints a word that it could reach only through its habits, and the page shows it as a wrong output. */
async function expectOutput(solution, code, output) {
  await solution.test(code, /^Wrong answer/);
  await expect(solution.output).toHaveText(output);
}

// `tests/cpp` holds the compiler to GCC's habits, without a browser.
test("what C++ cannot do here is the page's limit, and a checked build warns after a pass", async ({ app }) => {
  const solution = await Solution.open(app, "Kilani", "C++");
  await expectOutput(solution, `${CPP}int main() { cout << "<b>bold</b>"; system("pause"); }`, "<b>bold</b>");
  await solution.test(`${CPP}int main() { thread([] {}).join(); }`, /^Not tested. Threads/);
  await solution.test(`${CPP}int main() { for (;;) puts("1 2 3"); }`, /^Too much output/);
  await solution.test(
    `${CPP}vector<char *> all; int main() { for (;;) all.push_back(new char[1 << 24]); }`,
    /^Crash.*out of memory/,
  );
  await solution.test(
    `${CPP}int main() { vector<int> v(1); int n; cin >> n; cout << "x" << v[n] * 0; }`,
    /vector\[\] index out of bounds/,
  );
  await solution.test(
    `${CPP}int main() { vector<int> none; cout << none.size() - 1; }`,
    /^Not tested.*line 3 needs more than the 32 bits/,
  );
  await app.press("Run");
  await expect(solution.runResult).toHaveText(/^Not judged. Line 3 needs more/, { timeout: 240_000 });
  const stray = "struct { int before[4], totals[2]; } both; volatile int at = -1; int taken = both.totals[at]++;";
  await solution.test(
    `${readProgram(`${SOURCES}/kilani.right.cpp`)}${stray}\n`,
    /^No difference.*recursed deeper.*Warning: A checked build stops.*index -1 is out of bounds/,
  );
  await expect(solution.blamedLine).toHaveText(stray);
});

test("recursion without end does not pass for right", async ({ app }) => {
  const solution = await Solution.open(app, "Kilani", "C++");
  const dive = "volatile int depth;\nvoid dive() { dive(); depth = 1; }\n";
  const onThreeRows = reference("Kilani", "cpp").replace(
    /int main\(\) \{/,
    `${dive}$&\nif (cin.peek() == '3') dive();`,
  );
  await solution.test(onThreeRows, /^Not tested in full.*recursion without end.*is only 3×/);
});

test("Python runs as it is written for CPython, each run afresh", async ({ app }) => {
  const solution = await Solution.open(app, "Kilani", "Python");
  const habits = `import builtins, collections, os, sys
sys.setrecursionlimit(10**6)
def depth(n): return n and 1 + depth(n - 1)
traces = [hasattr(builtins, "trace"), hasattr(collections, "trace"), os.path.exists("trace")]
builtins.trace = collections.trace = open("trace", "w")
print("py", depth(200000), any(traces), len(sys.stdin.buffer.read()) == os.fstat(0).st_size)
exit()
print("after")`;
  await expectOutput(solution, habits, "py 200000 False True");
  await expectOutput(solution, 'print("read", open(0).read().endswith("\\n"))', "read True");

  const wrappers = `import os, resource, sys, telnetlib, threading
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
threading.stack_size(2**27)
threading.Thread(target=print, args=["judged", "ONLINE_JUDGE" in os.environ, sys.maxsize > 2**32]).start()`;
  await expectOutput(solution, wrappers, "judged True True");

  await solution.test("import numpy", /^Not tested. .*No module named 'numpy'.*not a bug/);
  await solution.write("import sys\nprint([0] * sys.maxsize)");
  await app.press("Run");
  await expect(solution.runResult).toHaveText(/^Not run.*64 bits/, { timeout: 240_000 });
  const endless = "import sys\nsys.setrecursionlimit(10**9)\ndef dive(): dive()\ndive()";
  await solution.test(endless, /^Crash.*Every recursion comes to an end/);
  await solution.test('while True: print("1 2 3" * 99)', /^Too much output/);
  await solution.test("cells = [0] * (4 * 10**8)", /^Crash.*out of memory/);
});

test("a program can reach neither saved work nor the network", async ({ app, page, site, complaints }) => {
  const asked = [];
  page.context().on("requestfinished", (request) => request.url().includes("probe") && asked.push(request.url()));
  const solution = await Solution.open(app, "Kilani", "Python");
  const probe = `import js
def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", "${site}?probe", False)
    call.send()
def attempt(action):
    try: return action() and "allowed"
    except Exception as error: return error.name
print(js.origin, attempt(lambda: js.indexedDB.open("landgrab-work")), attempt(request))`;
  await expectOutput(solution, probe, "null SecurityError NetworkError");
  expect(asked).toEqual([]);
  // The browser tells of each refusal.
  for (const complaint of complaints.splice(0)) expect(complaint).toMatch(/Content Security Policy/);
});

/** How many workers the sandbox holds. */
const sandboxed = (page) => page.frame({ url: /sandbox/ }).evaluate(() => self.workers.size);

test("with storage blocked Test still runs, and a runtime that has grown large is let go", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is blocked.", "SecurityError");
    };
  });
  await page.clock.install();
  await page.reload();
  const solution = await Solution.open(app, "Kilani", "Python");
  const runAndIdle = async (code, output) => {
    await expectOutput(solution, code, output);
    // A jump of the clock would end the replay's runs, as overdue.
    await expect(page.getByRole("status", { name: "Finding" })).toHaveText(/\S/, { timeout: 240_000 });
    await page.clock.fastForward(20_000);
  };
  await runAndIdle('print("small")', "small");
  expect(await sandboxed(page)).toBe(1);
  await runAndIdle('print("large", len(bytearray(3 * 10**8)))', "large 300000000");
  await expect.poll(() => sandboxed(page)).toBe(0);
});

test("the sandbox runs nothing if it is framed without being one", async ({ app, page }) => {
  const hasWorker = await page.evaluate(async () => {
    const frame = Object.assign(document.createElement("iframe"), { src: "toolchains/sandbox.html" });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const heard = new Promise((resolve) => frame.contentWindow.addEventListener("message", resolve));
    frame.contentWindow.postMessage("", "*");
    await heard;
    return "workers" in frame.contentWindow;
  });
  expect(hasWorker).toBe(false);
  await expect(app.answer).toBeVisible();
});

test("Stop ends an endless program, and an endless compile ends in a verdict", async ({ app, page }) => {
  await page.clock.install();
  const solution = await Solution.open(app, "Kilani", "C++");
  await solution.write(LANGUAGES["C++"].endless);
  await app.press("Test");
  await expect(page.getByText(/^Rules: /)).toBeVisible({ timeout: 240_000 });
  await app.press("Stop");
  await solution.expectVerdict(/^Stopped/);

  await solution.write(`#if __INCLUDE_LEVEL__ < 60\n${"#include __FILE__\n".repeat(2)}#endif\n`);
  await app.press("Test");
  await expect(page.getByText("Compiling")).toBeVisible();
  await page.clock.fastForward(100_000);
  await solution.expectVerdict(/^Not tested. The compiler was stopped/);
  await expect.poll(() => sandboxed(page)).toBe(0);
});
