// Holds the store to its promises about all that is typed or pasted (docs/architecture.md), in two tabs and an
// embedded page at once: it goes where it was meant to, it is never lost, and it is never shared.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { switchMode } from "../../www/board/stages.ts";
import { travel } from "../../www/board/time.ts";
import { docOf, GAMES, isRestored } from "../../www/document/doc.ts";
import { redo, undo } from "../../www/document/history.ts";
import { offerText } from "../../www/document/pasting.ts";
import { textOnShow } from "../../www/document/selectors.ts";
import { type } from "../../www/document/typing.ts";
import { switchGame } from "../../www/document/view.ts";
import { linkOf } from "../../www/features/sharing/copy-link.ts";
import { beginExport } from "../../www/features/sharing/exporting.ts";
import { inputAlone } from "../../www/features/sharing/on-show.ts";
import { restartByHand, tellByHand } from "../../www/features/testing/by-hand.ts";
import { setChecking } from "../../www/features/testing/checking.ts";
import { isTesting, setSolution, solutionsOf } from "../../www/features/testing/solution.ts";
import { editCode } from "../../www/features/testing/source.ts";
import { kilaniRow, program } from "./boards.js";
import { solve, World } from "./world.js";

const AT_CARET = { place: "boardCaret", wholePlace: "analyse", isWhollySelected: false };

/** Each holds a number that no other does, which stands in whatever a link must leave out. */
const TEXTS = {
  board: (number) => `Board of ${number}\n${kilaniRow(number % 1000)}`,
  halfBoard: (number) => `9 3 1\n${number}\n1..\n`,
  code: program,
  output: (number) => `${number} 0\n`,
};
const FIRST_NUMBER = 770_001;
const NUMBERS = /770\d{3}/g;

/** The boards' and the solutions' texts, which a new tab takes from wherever each was changed last. */
function sectionsOf(state) {
  return GAMES.flatMap((game) => {
    const { board, draft } = docOf(state)[game];
    const { code, output, nextOutput, byHand } = solutionsOf(state)[game];
    return [[board.text, draft?.text], [code], [output], [nextOutput, byHand.runs]].map((texts) =>
      JSON.stringify(texts),
    );
  });
}

const game = fc.constantFrom(...GAMES);
const action = (name, weight, details = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...details }),
});
const actions = fc.oneof(
  action("give", 10, { kind: fc.constantFrom(...Object.keys(TEXTS)), isDropped: fc.boolean() }),
  action("addRows", 3),
  action("typeCode", 2),
  action("byHand", 3, { step: fc.constantFrom("choose", "tell", "restart") }),
  action("check", 1, { isOpen: fc.boolean() }),
  action("switch", 2, { game }),
  action("mode", 3, { mode: fc.constantFrom("analyse", "test") }),
  action("travel", 2),
  action("undo", 2),
  action("redo", 1),
  action("share", 2),
  action("reload", 1),
  action("otherTab", 4),
  action("embedded", 1, { kind: fc.constantFrom(...Object.keys(TEXTS)) }),
  action("end", 4, { index: fc.nat(5), fails: fc.boolean() }),
  action("rest", 3),
);

async function play(script) {
  const world = new World();
  const tabs = [await world.visit(), await world.visit()];
  const embedded = await world.visit({ embedding: { isAnswerHidden: false } });
  let [tab] = tabs;
  let count = FIRST_NUMBER;

  /** The numbers of the texts that have been on the page. */
  const arrived = new Set();
  const watch = (each) =>
    each.store.subscribe((state) => {
      for (const number of sectionsOf(state).join().match(NUMBERS) ?? []) arrived.add(number);
    });
  for (const each of tabs) watch(each);

  const latest = sectionsOf(tab.state);
  let found = sectionsOf(tab.state);
  async function leaveTab() {
    await world.rest();
    for (const { retry } of tab.failures) await tab.do(retry);
    assert.deepEqual(tab.failures, []);
    for (const [index, section] of sectionsOf(tab.state).entries())
      if (section !== found[index]) latest[index] = section;
  }

  const steps = {
    give({ kind, isDropped }) {
      const text = TEXTS[kind](count++);
      if (isDropped) tab.drop(text);
      else assert.ok(offerText(tab.store, text));
    },
    addRows() {
      if (isTesting(tab.state)) return;
      const rows = "...\n...\n";
      const wanted = tab.text + rows;
      if (!offerText(tab.store, rows, AT_CARET)) tab.send(type, wanted);
      assert.equal(tab.text, wanted, "rows did not go in at the caret");
    },
    typeCode: () => tab.send(editCode, `${tab.solution.code}# ${count++}\n`),
    byHand({ step }) {
      if (step === "choose") tab.send(setSolution, { language: "other" });
      if (step === "tell") tab.send(tellByHand, "exited");
      if (step === "restart" && isTesting(tab.state)) tab.send(restartByHand);
    },
    check: ({ isOpen }) => tab.send(setChecking, isOpen),
    switch: ({ game }) => tab.send(switchGame, game),
    mode: ({ mode }) => tab.send(switchMode, mode),
    travel: () => tab.send(travel, 1),
    undo: () => tab.send(undo),
    redo: () => tab.send(redo),
    share() {
      const answer = solve(textOnShow(tab.state));
      const link = linkOf(tab.state);
      assert.doesNotMatch(
        JSON.stringify(link).replace(/"9 3 1\\n\d+/, ""),
        NUMBERS,
        "a link carries more than its board",
      );
      assert.equal(solve(link.sheet.text), answer);
      const exporter = ({ state }) =>
        world.slowly(tab.page, "export", () => assert.doesNotMatch(inputAlone(state), /Board/));
      tab.send(beginExport, exporter, "text");
    },
    async reload() {
      await tab.reload();
      watch(tab);
      while (!isRestored(tab.state)) await world.end();
    },
    async otherTab() {
      await leaveTab();
      tab = tabs.find((each) => each !== tab);
      found = sectionsOf(tab.state);
    },
    embedded({ kind }) {
      const before = embedded.text;
      const text = TEXTS[kind](count++);
      offerText(embedded.store, text);
      assert.deepEqual([embedded.text, embedded.solution.code], [kind === "board" ? text : before, ""]);
    },
    end: ({ index, fails }) => world.end(index, fails),
    rest: () => world.rest(),
  };
  for (const step of script) await steps[step.name](step);
  await leaveTab();

  for (const each of [...tabs, embedded]) each.close();
  const later = await world.visit();
  const shown = sectionsOf(later.state);
  return { arrived, latest, shown, earlier: (await later.earlierWork()).map(({ text }) => text) };
}

test("a new tab opens on the latest of every text, and Earlier work has all the others", async () => {
  const property = fc.asyncProperty(fc.array(actions, { maxLength: 35, size: "max" }), async (script) => {
    const { arrived, latest, shown, earlier } = await play(script);
    const kept = new Set([...shown, ...earlier].join().match(NUMBERS));
    assert.deepEqual(kept, arrived, "a text was lost, or the embedded page saved one");
    // A change that was undone again may have been saved in between, and then counts as one.
    if (!script.some(({ name }) => name === "undo")) assert.deepEqual(shown, latest);
  });
  const seed = Number(process.env.PROPTEST_RNG_SEED ?? 11_051_105);
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 250) });
});
