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
  assert.equal(lines[lines.indexOf("r 12 a 0,1 2") - 2], "v j=1 row[0]=6 row[1]=2");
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

test("a hang's log is written out, however long that takes", () => {
  const { ending, lines } = record(`a = [[0]]\n${"a[0][0] = 1\n".repeat(500)}while True: a[0][0] += 1`);
  assert.deepEqual([ending, only(["e"], lines)], ["timedOut", ["e 502"]]);
});

test("a right program gets the rules' board, and one that crashes stops outside it", async () => {
  const input = "3 3 2\n2 1\n..2\n...\n11.\n";
  const right = source("kilani.edges.py").replace(/(grid\[y]\[x] == "\.") and (.*):/, "$2 and $1:");
  assert.equal(ownersOf(await watch(runtime, right, input)), "112111111");
  const { finding } = await watch(runtime, source("kilani.edges.py"), "1 2 1\n1\n1.\n");
  assert.deepEqual(
    [finding.headline, finding.place],
    ["Line 13 read grid[1][0], which is out of bounds.", { row: 1, column: 0 }],
  );
});

test("a program that only compares each player's distances gets its board", async () => {
  const code = (kept, compared) => `n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
grid = [input() for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
far = [[[9999] * m for _ in grid] for _ in speeds]
for k, speed in enumerate(speeds):
    queue = [(r, c, 0) for r, c in cells if grid[r][c] == str(k + 1)]
    for r, c, steps in queue:
        if far[k][r][c] == 9999:
            far[k][r][c] = ${kept}
            queue += [(y, x, steps + 1) for y, x in cells if abs(y - r) + abs(x - c) == 1 and grid[y][x] == "."]
best = [min((${compared}, k) for k in range(p)) for r, c in cells]
print(*[sum(time < 999 and own == k for time, own in best) for k in range(p)])`;
  for (const program of [code("-(-steps // speed)", "far[k][r][c]"), code("steps", "-(-far[k][r][c] // speeds[k])")]) {
    // Player 2 runs through the cell that player 1 took first.
    const replay = await watch(runtime, program, "2 4 2\n1 3\n2...\n#1#.\n");
    assert.equal(ownersOf(replay), "2122.1.2");
    assert.equal(replay.finding.headline, "Line 10 gave row 1, column 3 to player 2.");
  }
});

test("an array that is made anew is seen anew, though the element in use is as it was", () => {
  const { lines } = record("a = [[0, 0]]\na[0][1] = 7\na = [[0, 0]]\nprint(a[0][0])");
  assert.deepEqual(only(["s", "w", "r"], lines).slice(-3), ["w 2 a 0,1 7", "s 0 a 0,1 0", "r 4 a 0,0 0"]);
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
