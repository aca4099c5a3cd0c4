// Written against commit 9823fd0, with every export that it added to the npm package. Never edit it to make it pass.

import assert from "node:assert/strict";
import test from "node:test";
import { runInNewContext } from "node:vm";
import init, { link, ParseError, parse, search, solve, stringify, WALL } from "landgrab";

await init();
const PAGE = "http://localhost:1/";
const KILANI = { rows: 1, columns: 3, cells: Uint8Array.of(1, 0, WALL), speeds: [5] };
const OPEN = { rows: 3, columns: 3, cells: new Uint8Array(9), players: 2, layout: "hexagonal" };

test("boards are printed and linked, alone or in a list", () => {
  for (const boards of [KILANI, [KILANI]]) {
    assert.equal(stringify(boards), "1 3 1\n5\n1.#\n");
    assert.equal(link(boards, PAGE), `${PAGE}#board=1%203%201%0A5%0A1.%23%0A`);
  }
  assert.equal(solve(stringify([OPEN, OPEN])), "DATA SET #1\n9\n9\nDATA SET #2\n9\n9\n");
  assert.match(link(OPEN, "file:///landgrab.html"), /^file:\/\/\/landgrab.html#board=/);
  assert.throws(() => link({ ...KILANI, rows: 200, columns: 200, cells: new Uint8Array(40_000) }, PAGE), RangeError);
});

test("whole games are searched", () => {
  const { cell, margin, exact, depth } = search(OPEN, { moves: 2, first: 2, timeLimitMillis: Infinity });
  assert.deepEqual([cell, margin, exact, depth], [4, 3, true, 2]);
  for (const strength of ["easy", "medium", "strong", "perfect"])
    assert.ok(Number.isInteger(search(OPEN, { moves: 2, strength, seed: 7 }).cell), strength);
  assert.ok(Number.isInteger(search(OPEN, { moves: 4, timeLimitMillis: 0, seed: undefined }).cell));
  assert.equal(search(OPEN, { moves: 0 }).cell, null);
});

test("an input is found in other text, and bytes may come from another frame", () => {
  const source = "int main() {}\n// 1 3 1\n// 5\n// 1.#\n";
  assert.equal(solve(source), "2\n");
  assert.notEqual(parse(source).notes.length, 0);
  assert.throws(() => parse(source.repeat(2)), ParseError);
  assert.equal(solve(runInNewContext("Uint8Array").from(Buffer.from(source))), "2\n");
});
