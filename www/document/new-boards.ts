// Boards that the page makes: examples, empty boards and generated ones.

import type { Game, Layout, Recipe } from "../engine/bindings";
import type { EmptyBoard } from "../engine/solver-calls";
import type { State } from "../store/state";
import { warn } from "../ui/notices";
import { dialogOf, setDialog } from "../ui/open-dialog";
import { replaceBoard } from "./arrival";
import type { Example } from "./examples";
import { ask, dropRequest, type RequestKind, requestJob } from "./requests";
import { influenceSummary, studyOnShow } from "./selectors";
import { FIRST_VIEW, FRESH_PLACE, gameOnShow, setViewOf, viewOf } from "./view";

const RECIPE_REQUEST: RequestKind<{ recipe: Recipe; layout?: Layout }> = {};
const EMPTY_REQUEST: RequestKind<EmptyBoard> = {};

export function openExample<G extends Game>(state: State, game: G, { text, view }: Example<G>): State {
  const next = replaceBoard(dropRequest(state), game, text, { isOwn: false });
  return setViewOf(next, game, { ...FIRST_VIEW[game], ...FRESH_PLACE[game], mode: viewOf(next)[game].mode, ...view });
}

/** For the dialog that takes a recipe. */
export function generate(state: State, recipe: Recipe, layout?: Layout): State {
  return ask(state, RECIPE_REQUEST, { recipe, layout }, { origin: "dialog" });
}

/** A new board with the size, the players and the cells of the one on show. */
export function generateAlike(state: State, kind: string, seed: number): State {
  const { size, symbols } = studyOnShow(state) ?? {};
  const influence = influenceSummary(state);
  const recipe = { game: gameOnShow(state), kind, seed, size, players: symbols?.length, dataSets: influence && 1 };
  return ask(state, RECIPE_REQUEST, { recipe, layout: influence?.layout });
}

export function openEmptyBoard(state: State): State {
  const { size = { rows: 9, columns: 9 }, symbols } = studyOnShow(state) ?? {};
  const layout = influenceSummary(state)?.layout ?? "hexagonal";
  return ask(state, EMPTY_REQUEST, { game: gameOnShow(state), size, players: symbols?.length ?? 2, layout });
}

export const generateJob = requestJob(RECIPE_REQUEST, {
  run: ({ details }, { engine, signal }) => engine.run("generate", details, signal),
  done: (state, text, { details }) => replaceBoard(state, details.recipe.game, text, { isOwn: true }),
  refused(state, problem) {
    const next = dropRequest(state);
    const dialog = dialogOf(state);
    return dialog ? setDialog(next, { ...dialog, problem }) : warn(next, `No board was made: ${problem}.`);
  },
  failure: "No board was made",
});

export const emptyBoardJob = requestJob(EMPTY_REQUEST, {
  run: ({ details }, { engine, signal }) => engine.run("emptyBoard", details, signal),
  done: (state, text, { details }) => replaceBoard(state, details.game, text, { isOwn: true }),
  failure: "No board was made",
});
