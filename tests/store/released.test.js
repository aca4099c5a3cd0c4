// Users hold links and saved work like these, which commit 9823fd0 wrote. Never edit the fixtures to make this pass.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { docOf } from "../../www/document/doc.ts";
import { paste } from "../../www/document/intake.ts";
import { switchGame, viewOf } from "../../www/document/view.ts";
import { isByCell, momentOf, visitsOf } from "../../www/features/kilani/time.ts";
import { backToOriginal } from "../../www/features/play/match.ts";
import { reviewedCount } from "../../www/features/play/review.ts";
import { openEarlier } from "../../www/features/saving/earlier-work.ts";
import { followLink, followLinkJob } from "../../www/features/sharing/follow-link.ts";
import { isRunning } from "../../www/store/jobs.ts";
import { KILANI } from "./boards.js";
import { World } from "./world.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../browser/fixtures/${name}`, import.meta.url), "utf8"));
const movesIn = (tab) => docOf(tab.state).match.cells.map(({ row, column }) => `${"ABC"[row]}${column + 1}`);

async function following(name) {
  const tab = await World.opened();
  tab.send(followLink, fixture("links-0.2.json")[name]);
  while (isRunning(tab.state, followLinkJob)) await new Promise(setImmediate);
  await tab.world.rest();
  return tab;
}

async function returning(sessionKeys) {
  const { records, labels, session } = fixture("saved-0.2.json");
  const world = new World();
  world.tables = { records: new Map(Object.entries(records)), labels: new Map(Object.entries(labels)) };
  const tab = await world.open(undefined, new Map(sessionKeys.map((key) => [key, session[key]])));
  await world.rest();
  return tab;
}

test("a link of 0.2.0 to an example with a note opens at its cell of the Search view", async () => {
  const { state } = await following("search");
  assert.deepEqual([viewOf(state).kilani.name, isByCell(state), visitsOf(state)], ["search", true, 4]);
});

test("a link of 0.2.0 opens on its input among several, at its round", async () => {
  const tab = await following("secondInput");
  assert.deepEqual([tab.answer, momentOf(tab.state)], ["6 3\n", 2]);
});

test("a link of 0.2.0 opens its game against Perfect", async () => {
  const tab = await following("game");
  assert.deepEqual([viewOf(tab.state).influence.mode, movesIn(tab)], ["play", ["A1", "A2"]]);
  assert.deepEqual(docOf(tab.state).match.seats, ["person", "perfect"]);
});

for (const [name, sessionKeys] of Object.entries({
  "a new tab": [],
  "a restored tab": ["landgrab:record"],
  "a reload": ["landgrab:record", "landgrab:handover"],
})) {
  test(`saved work of 0.2.0 opens whole in ${name}`, async () => {
    const tab = await returning(sessionKeys);
    const { language, code, output } = tab.solution;
    assert.deepEqual([viewOf(tab.state).kilani.mode, tab.answer], ["test", "6 3\n"]);
    assert.deepEqual([language, code, output], ["python", "print(5, 4)\n", "5 4"]);

    tab.world.broken.add("review");
    await tab.do(switchGame, "influence");
    assert.deepEqual([tab.solution.language, tab.solution.code], ["cpp", "int main() {}\n"]);
    assert.equal(docOf(tab.state).influence.board.text, "1\n2\n3\n! . .\n . . .\n  . . @\n");
    assert.deepEqual([movesIn(tab), reviewedCount(tab.state), tab.failures], [["B2", "A2"], 2, []]);
    await tab.do(backToOriginal);
    assert.deepEqual(movesIn(tab), ["A1", "A2"]);
  });
}

test("Earlier work of 0.2.0 is still listed, and opens", async () => {
  const tab = await returning([]);
  await tab.do(paste, KILANI);
  const entries = await tab.earlierWork();
  const open = (title) => tab.do(openEarlier, entries.find((entry) => entry.title === title).id);
  await open("Kilani 1×4, 1 player");
  assert.equal(tab.text, "1 4 1\n2\n1...\n");
  await open("Game 3×3, Computer wins, 6 to 1");
  assert.deepEqual(movesIn(tab), ["A1", "A2"]);
});
