// The C++ recorder: what it logs of each way to use an array, and that the program does what it did before.

import assert from "node:assert/strict";
import test from "node:test";
import { cppRuntime, ownersOf, watch } from "./watch.js";

const runtime = await cppRuntime();
const HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n";

async function record(code, input = "") {
  const build = await runtime.build({ code: HEAD + code, isRecorded: true });
  assert.equal(build.kind, "built", build.errors);
  const task = { input, limitMillis: 500, maxOutputBytes: 1000, window: 10 };
  const { ending, output, log } = await runtime.run(build.program, task);
  return { ending: ending.kind, output, lines: log.split("\n") };
}

const only = (kinds, lines) => lines.filter((line) => kinds.includes(line.split(" ")[0]));

test("every way to write an element is logged with its line and value", async () => {
  const { output, lines } = await record(
    `#define AT(p) a[p.first][p.second]
    #define rep(i, n) for (int i = 0; i < (n); i++)
    int a[4][4]; struct Cell { int owner; } cells[2][2]; bitset<9> bits[2]; map<pair<int, int>, int> keyed;
    void lower(int &value, int to) { value = min(value, to); }
    main() { int n; cin >> n; pair<int, int> p(1, 2);
      AT(p) = 5;
      a[1][2] += 2, a[0][0]++;
      lower(a[1][2], 3);
      int &alias = a[3][3];
      alias = 8;
      long long sized[n][n] = {}; sized[1][1] = -1;
      vector<vector<bool>> seen(2, vector<bool>(40)); seen[1][3] = true; bits[1][2] = 1;
      vector<string> text(2, "ab"); cin >> text[1][0];
      scanf("%d", &a[2][2]);
      cells[1][1].owner = 4; keyed[{2, 3}] = 6;
      rep(i, 1) if (i < 1 and not a[i][1]) a[a[0][0]][
        i] = 9;
      a[3][0] = sizeof a[9][9];
      cout << a[1][2] << text[1] << seen[1][3] << sized[1][1] << alias << a[2][2];
    }`,
    "2 x 7",
  );
  assert.equal(output, "3xb1-187");
  assert.deepEqual(only(["w"], lines), [
    ...["w 8 a 1,2 5", "w 9 a 1,2 7", "w 9 a 0,0 1", "w 6 a 1,2 3", "w 12 a 3,3 8", "w 13 sized 1,1 -1"],
    ...["w 14 seen 1,3 true", "w 14 bits 1,2 true", "w 15 text 1,0 '120", "w 16 a 2,2 7"],
    ...["w 17 cells[].owner 1,1 4", "w 17 keyed[,] 2,3 6", "w 18 a 1,0 9", "w 20 a 3,0 4"],
  ]);
});

test("variables are those in scope and the callers', and jumps, lambdas and constants still compile", async () => {
  const { output, lines } = await record(`int grid[2][2], turn = 3; struct Node { int id; string name; };
    constexpr int TABLE[1][2] = {{1, 2}}; constexpr int second() { return TABLE[0][1]; }
    void take(const Node &node, vector<int> unused = {}) { for (auto [r, c] : {pair{0, 1}}) grid[r][c] = node.id; }
    int main() { int sized[second()]; char player = '2';
      { int gone = 1; }
      take({5, "x"});
      switch (turn) { case 3: int late; late = 1; break; default: goto end; }
      int skipped; do skipped = [&](int by) { return grid[0][1] + by; }(1); while (0);
      end: cout << skipped;
    }`);
  assert.equal(output, "6");
  assert.equal(lines[lines.indexOf("w 5 grid 0,1 5") - 1], "v c=1 r=0 node.id=5 player='50 turn=3");
});

test("what a memset changes is seen at the next access, and far elements are left out", async () => {
  const { lines } = await record(`short a[1][2]; int wide[1][999];
    int main() { a[0][0] = 1; wide[0][500] = 1;
      memset(a, -1, sizeof a); return a[0][1] + 1; }`);
  const seen = ["s 0 a 0,0 0", "s 0 a 0,1 0", "w 4 a 0,0 1", "s 0 a 0,0 -1", "s 0 a 0,1 -1", "r 5 a 0,1 -1", "b 5"];
  assert.deepEqual(only(["s", "w", "r", "b"], lines), seen);
});

test("a memset is seen though the element in use is as it was", async () => {
  const { lines } = await record(`int a[1][2];
    int main() { a[0][1] = 1;
      if (a[0][1]) memset(a, 0, sizeof a); else abort();
      return a[0][0]; }`);
  assert.deepEqual(only(["s", "w", "r"], lines).slice(-2), ["s 0 a 0,1 0", "r 6 a 0,0 0"]);
});

test("rows of variable length, a name with two meanings, and a jump into a block still compile", async () => {
  const { output, lines } = await record(`int n = 2, p; struct Cell { int row; unsigned flag : 1; };
    struct Entry { Cell p; int row() { return p.row; } };
    int main() { int far[n][n][n], fixed[1][1][3] = {};
      fill(far[0][0], far[n][0], 7); for (int each : fixed[0][0]) p += !each;
      Cell cell{1, 1};
      far[1][cell.row][1] += cell.flag;
      { goto inside; int skipped; { inside: cout << far[1][1][1] << p; } }
    }`);
  assert.equal(output, "83");
  assert.equal(lines[lines.indexOf("w 8 far 1,1,1 8") - 1], "v cell.row=1 p=3 n=2");
});

test("the log survives a crash and a hang, and stops at its limit", async () => {
  const code = `int main() { int way; cin >> way; vector<vector<int>> a(2, vector<int>(2));
    if (way == 0) { way = a[2][0];
      abort(); }
    for (int i = 0; i < 99; i++);
    while (true) for (int i = 0; i < 2; i++) cout << a[0][i]; }`;
  const crash = await record(code, "0");
  assert.deepEqual([crash.ending, ...only(["r", "e"], crash.lines)], ["crashed", "r 4 a 2,0 !", "e 5"]);

  const build = await runtime.build({ code: HEAD + code, isRecorded: true });
  const hang = await runtime.run(build.program, { input: "1", limitMillis: 8000, maxOutputBytes: 9, window: 10 });
  const lines = hang.log.split("\n");
  assert.deepEqual([hang.ending.kind, only(["r", "s"], lines).length, lines.at(-1)], ["timedOut", 200_000, "cut"]);
  // Two statements for each pass before the last, and the start of that one.
  assert.equal(only(["l"], lines)[0], "l 6 99 197");

  const prompt = await runtime.run(build.program, { input: "1", limitMillis: 0, maxOutputBytes: 9, window: 10 });
  assert.ok(only(["r"], prompt.log.split("\n")).length < 1000, "a recorded run stops soon after its limit");
});

test("a program that keeps only visits gets its board, though its search is not told the player", async () => {
  const code = `${HEAD}int n, m, p, speed[10], total[10]; char s[60][60]; bool seen[60][60]; queue<pair<int, int>> q[10];
    int step(queue<pair<int, int>> &front) { int taken = 0;
      for (int left = front.size(); left--; front.pop()) for (int d : {0, 1, 2, 3}) {
        int x = front.front().first + (d == 0) - (d == 1), y = front.front().second + (d == 2) - (d == 3);
        if (s[x][y] == '.' && !seen[x][y]) seen[x][y] = 1, taken++, front.push({x, y}); }
      return taken; }
    int main() { cin >> n >> m >> p; for (int i = 1; i <= p; i++) cin >> speed[i];
      for (int i = 1; i <= n; i++) { cin >> (s[i] + 1);
        for (int j = 1; j <= m; j++) if (isdigit(s[i][j])) q[s[i][j] - 48].push({i, j}), total[s[i][j] - 48]++; }
      for (int round = 0; round < n * m; round++) for (int i = 1; i <= p; i++) total[i] += step(q[i]);
      for (int i = 1; i <= p; i++) cout << total[i] << ' '; }`;
  const replay = await watch(runtime, code, "1 4 2\n2 1\n1..2\n");
  assert.equal(ownersOf(replay), "1122");
  assert.equal(replay.finding.headline, "Line 7 gave row 1, column 3 to player 2.");
});

test("an array of small numbers is not taken for distances", async () => {
  const code = `${HEAD}char grid[26][26];
    int main() { int sets, players, side; cin >> sets >> players >> side; int any[26][26];
      for (int r = 0; r < side; r++) for (int c = 0; c < side; c++) cin >> grid[r][c], any[r][c] = 0;
      cout << "DATA SET #1"; while (players--) cout << " " << any[0][0]; }`;
  const { views } = await watch(runtime, code, "1\n2\n2\n! .\n@ .\n", { game: "influence" });
  assert.deepEqual(
    views.filter(({ title }) => title === "any").map(({ right }) => right?.title),
    [undefined],
  );
});
