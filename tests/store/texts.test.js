// Code, unfinished text and outputs are kept as boards are: through a reload, a second tab, and being replaced.

import assert from "node:assert/strict";
import test from "node:test";
import { switchMode } from "../../www/board/stages.ts";
import { travel } from "../../www/board/time.ts";
import { paste } from "../../www/document/intake.ts";
import { type } from "../../www/document/typing.ts";
import { screenOf, switchGame } from "../../www/document/view.ts";
import { openEarlier } from "../../www/features/saving/earlier-work.ts";
import { restartByHand, tellByHand, testByHandOnShow } from "../../www/features/testing/by-hand.ts";
import { setSolution } from "../../www/features/testing/solution.ts";
import { editCode } from "../../www/features/testing/source.ts";
import { INFLUENCE, KILANI, kilaniRow, program } from "./boards.js";
import { large, solve, World } from "./world.js";

const texts = async (tab) => (await tab.earlierWork()).map(({ text }) => text);

async function twoTabs() {
  const first = await World.opened();
  await first.do(switchGame, "kilani");
  return [first, await first.world.visit()];
}

function afterClosing(...tabs) {
  for (const tab of tabs) tab.close();
  return tabs[0].world.visit();
}

test("looking round in another tab does not make it the latest", async () => {
  const [writer, looker] = await twoTabs();
  await writer.do(type, "half a thought", 0);
  await writer.do(paste, program("mine"));
  await looker.do(travel, 1);
  await looker.do(switchGame, "influence");
  await looker.do(switchMode, "play");
  await looker.reload();
  await looker.world.rest();
  const tab = await afterClosing(writer, looker);
  assert.deepEqual(screenOf(tab.state), { game: "kilani", mode: "test" });
  assert.deepEqual([tab.solution.code, tab.text], [program("mine"), "half a thought"]);
});

test("a new tab has the latest board and the latest code, though they come from two tabs", async () => {
  const [writer, other] = await twoTabs();
  await writer.do(paste, program("mine"));
  await other.do(paste, KILANI);
  const tab = await afterClosing(writer, other);
  assert.deepEqual([tab.solution.code, tab.text, screenOf(tab.state).mode], [program("mine"), KILANI, "analyse"]);
});

test("an output checked in one tab does not take away the code written in another", async () => {
  const [writer, checker] = await twoTabs();
  await writer.do(paste, program("mine"));
  await checker.do(paste, "6 3\n", "outputBox");
  const { solution } = await afterClosing(writer, checker);
  assert.deepEqual([solution.code, solution.output], [program("mine"), "6 3\n"]);
});

test("code that was still being read at a reload does not come back as a board", async () => {
  const tab = await World.opened();
  const [board, code] = [tab.text, large(program("mine"))];
  await tab.do(switchMode, "test");
  tab.send(paste, code);
  await tab.reload();
  await tab.world.rest();
  await tab.do(switchMode, "analyse");
  assert.deepEqual([tab.text, tab.solution.code], [board, code]);
});

test("of two tabs' programs, the later is on show and the other is in Earlier work", async () => {
  const [first, second] = await twoTabs();
  await first.do(editCode, program("first"));
  await second.do(editCode, program("second"));
  const tab = await afterClosing(first, second);
  const [entry, ...others] = await tab.earlierWork();
  assert.deepEqual([tab.solution.code, entry.title, others], [program("second"), "Kilani code, 2 lines", []]);
  await tab.do(openEarlier, entry.id);
  assert.deepEqual([tab.solution.code, await texts(tab)], [program("first"), [program("second")]]);
});

test("typing leaves no trail in Earlier work, but text that is typed over stays there", async () => {
  const tab = await World.opened();
  for (let length = 1; length <= INFLUENCE.length; length++) await tab.do(type, INFLUENCE.slice(0, length), length);
  for (let length = 1; length <= 20; length++) await tab.do(editCode, program("mine").slice(0, length));
  assert.deepEqual(await texts(tab), []);
  await tab.do(editCode, "");
  assert.deepEqual(await texts(tab), [program("mine").slice(0, 20)]);
});

test("a refused text that was replaced opens again from Earlier work, with its refusal", async () => {
  const tab = await World.opened();
  const refused = KILANI.replace("...", ".?.");
  await tab.do(switchGame, "kilani");
  for (const text of [refused, KILANI, INFLUENCE]) await tab.do(paste, text);
  await tab.reload();
  await tab.world.rest();
  const entry = (await tab.earlierWork()).find(({ text }) => text === refused);
  await tab.do(openEarlier, entry.id);
  assert.deepEqual([tab.text, tab.answer], [refused, "6 3\n"]);
});

test("a test by hand outlasts the browser, and goes to Earlier work when it is begun again", async () => {
  const first = await World.opened();
  await first.do(switchGame, "kilani");
  await first.do(switchMode, "test");
  await first.do(setSolution, { language: "other" });
  const asked = (tab) => testByHandOnShow(tab.state).step.request.input;
  await first.do(paste, solve(asked(first)));
  await first.do(tellByHand, "exited");
  await first.do(paste, "12");
  const tab = await afterClosing(first);
  assert.deepEqual([asked(tab), tab.solution.nextOutput], [asked(first), "12"]);

  await tab.do(restartByHand);
  assert.notEqual(asked(tab), asked(first));
  const [entry] = await tab.earlierWork();
  assert.equal(entry.title, "Kilani test by hand, 2 outputs");
  await tab.do(openEarlier, entry.id);
  assert.deepEqual([asked(tab), tab.solution.nextOutput], [asked(first), "12"]);
});

test("many outputs push no board and no program out of Earlier work", async () => {
  const tab = await World.opened();
  for (const text of [KILANI, kilaniRow(2), program("one"), program("two")]) await tab.do(paste, text);
  for (let count = 0; count < 60; count++) await tab.do(paste, `${count}\n`);
  const kept = await texts(tab);
  assert.deepEqual([kept[0], ...kept.slice(-2)], ["58\n", program("one"), KILANI]);
  assert.ok(kept.length < 20);
});
