// The solutions in saved work, and their code and outputs in Earlier work.

import * as v from "valibot";
import { GAMES } from "../../document/doc";
import { setViewOf, viewOf } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { counted } from "../../ui/words";
import { givenOutputsSchema, type SavedPart, type SavedText } from "../saving";
import { replaceRuns } from "./by-hand";
import { replaceOutput } from "./checking";
import { setSolution, solutionsOf } from "./solution";
import { replaceCode } from "./source";

export const SAVED_SOLUTIONS: SavedPart = {
  contentOf: solutionsOf,
  store(state) {
    const stored = (game: Game) => ({ ...solutionsOf(state)[game], isOnShow: viewOf(state)[game].mode === "test" });
    return { solutions: { influence: stored("influence"), kilani: stored("kilani") } };
  },
  restore(state, { solutions }) {
    if (!solutions) return state;
    return GAMES.reduce((next, game) => {
      const { isOnShow, ...solution } = solutions[game];
      return setSolution(isOnShow ? setViewOf(next, game, { mode: "test" }) : next, solution, game);
    }, state);
  },
};

/** A test by hand as one text, which stays mostly the same when a run is added or taken back. */
const testSchema = v.pipe(v.string(), v.parseJson(), v.object({ byHand: givenOutputsSchema, nextOutput: v.string() }));

export const SOLUTION_TEXTS: SavedText[] = [
  {
    kind: "code",
    textOf: (state, game) => solutionsOf(state)[game].code,
    describe: (code) => ({ noun: `code, ${counted(code.trimEnd().split("\n").length, "line")}`, excerpt: code }),
    open: replaceCode,
  },
  {
    kind: "output",
    textOf: (state, game) => solutionsOf(state)[game].output,
    describe: (output) => ({ noun: "output of your program", excerpt: output }),
    open: replaceOutput,
  },
  {
    kind: "byHand",
    textOf(state, game) {
      const { byHand, nextOutput } = solutionsOf(state)[game];
      return byHand.runs.length > 0 || nextOutput ? JSON.stringify({ byHand, nextOutput }) : "";
    },
    describe(text) {
      const { byHand, nextOutput } = v.parse(testSchema, text);
      const outputs = [...byHand.runs.map(({ output }) => output.trim()), ...(nextOutput ? [nextOutput] : [])];
      return { noun: `test by hand, ${counted(outputs.length, "output")}`, excerpt: outputs.join("\n") };
    },
    open: (state, text, game) => replaceRuns(state, v.parse(testSchema, text), game),
  },
];
