// The Python recorder: what it logs of each way to use an array, and that the program does what it did before.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { ownersOf, pythonRuntime, watch } from "./watch.js";

const runtime = await pythonRuntime();
const source = (name) => readFileSync(new URL(`../judge/programs/sources/${name}`, import.meta.url), "utf8");

function record(code) {
  assert.equal(runtime.build({ code }).kind, "built");
  const { ending, output, log } = runtime.run(code, { input: "", limitMillis: 1000, maxOutputBytes: 1000, window: 10 });
  return { ending: ending.kind, output, lines: log.split("\n") };
}

const only = (kinds, lines) => lines.filter((line) => kinds.includes(line.split(" ")[0]));

test("every way to use an element is logged with its line and value", () => {
  const { output, lines } = record(`"""Still the first statement."""
from __future__ import annotations
class Cell:
    def __init__(self): self.owner = 0
a, keyed, cells = [[0, 0], [0, 0]], {}, [[Cell()]]
a[0][1] += 2
a[1][0], a[-1][-1] = True, "x"
keyed[1, 2] = 3
cells[0][0].owner = 4
row = a[0]; row[0] = 5
a[0][:1] = [6]
print([a[0][j] for j in range(2) if keyed[(1, 2)]], a[1][1:], __doc__, cells[0][0].owner)`);
  assert.equal(output, "[6, 2] ['x'] Still the first statement. 4\n");
  assert.deepEqual(only(["w"], lines), [
    ...["w 6 a 0,1 2", "w 7 a 1,0 True", "w 7 a -1=1,-1=1 '120", "w 8 keyed[,] 1,2 3"],
    ...["w 9 cells[].owner 0,0 4", "w 10 a 0,0 5"],
  ]);
  assert.ok(lines.includes("s 0 a 0,0 6") && lines.includes("c 12 2"));
  assert.equal(lines[lines.indexOf("r 12 a 0,1 2") - 2], "v j=1");
});

test("the log survives each way to end", () => {
  const start = "import os, sys\na = [[0]]\na[0][0] = 1\n";
  for (const [end, ending, last] of [
    ["def one(): return 1\na[0][one()]", "crashed", "r 5 a 0,1 !"],
    ["sys.exit()", "exited", "w 3 a 0,0 1"],
    ["os._exit(0)", "exited", "w 3 a 0,0 1"],
    ["while True: print(1)", "timedOut", "w 3 a 0,0 1"],
  ]) {
    const run = record(start + end);
    assert.deepEqual([run.ending, only(["r", "w"], run.lines).at(-1)], [ending, last]);
    assert.ok(run.lines.includes(ending === "crashed" ? "e 5" : "e 4"));
  }
});

test("a right program gets the rules' board, and one that crashes stops outside it", async () => {
  const input = "3 3 2\n2 1\n..2\n...\n11.\n";
  assert.equal(ownersOf(await watch(runtime, source("kilani.right.py"), input)), "112111111");
  const { finding } = await watch(runtime, source("kilani.edges.py"), "1 2 1\n1\n1.\n");
  assert.deepEqual([finding.headline, finding.place], ["Line 13 read grid[1][0], which is out of bounds.", { row: 1, column: 0 }]);
});

test("rows that are one list are told, and their distances marked", async () => {
  const code = `for number in range(int(input())):
    players, side = int(input()), int(input())
    board = [input().split() for _ in range(side)]
    cells = [(r, c) for r in range(side) for c in range(side)]
    near = [[[99] * side] * side for _ in range(players)]
    for r, c in cells:
        for y, x in cells if board[r][c] != "." else ():
            own = "!@#$".index(board[r][c])
            near[own][y][x] = min(near[own][y][x], max(abs(r - y), abs(c - x), abs(r + c - y - x)))
    print("DATA SET #1", *[0] * players)`;
  const { finding, notes } = await watch(runtime, code, "1\n2\n2\n! .\n. @\n", { game: "influence" });
  assert.equal(finding.headline, "near[0] holds 0 for B1, which is 1 step from player 1's nearest piece.");
  assert.match(notes[0], /^Line 9 set near\[0]\[0]\[0] = 0, and near\[0]\[1]\[0] changed with it/);
});
