// Boards that arrive as text, as files, from the generator, or from the list of examples.

import { decode, type Game, type Layout, limits, type Preset, type Recipe, type Validation } from "../engine/bindings";
import { Refused } from "../engine/errors";
import { type Draft, gameOf } from "./document";
import type { Example } from "./examples";
import { GAME_TABLE } from "./games";
import { job } from "./jobs";
import { tell, warn } from "./notices";
import { arrive, ask, dropRequest, replaceBoard, requestOf, revise } from "./requests";
import { draftOnShow, influenceSummary, isReady, stageOnShow, studyOnShow } from "./selectors";
import type { Request, State } from "./state";
import { setPassing } from "./update";

const PASTED = { isTyped: false, isNewBoard: true };

export function paste(state: State, text: string): State {
  return ask(state, { kind: "text", text, ...PASTED });
}

/** The text on show also holds inputs of `game`. */
export function openTextIn(state: State, game: Game): State {
  const { text, isOwn } = state.document[state.view.game].board;
  return replaceBoard(dropRequest(state), game, text, { isOwn });
}

/** A file or a link has given its text, which takes its place in the same request. */
export function readText(state: State, text: string, isFromLink: boolean): State {
  const { from = stageOnShow(state), displaced } = state.request ?? {};
  return { ...state, request: { kind: "text", text, ...PASTED, isFromLink, from, displaced } };
}

export function openFile(state: State, file: File): State {
  return ask(state, { kind: "file", file });
}

export function generate(state: State, recipe: Recipe, layout?: Layout): State {
  return ask(state, { kind: "recipe", recipe, layout });
}

/** A new board with the size, the players and the cells of the one on show. */
export function generateAlike(state: State, kind: string, seed: number): State {
  const { size, symbols } = studyOnShow(state)?.study ?? {};
  const influence = influenceSummary(state);
  const recipe = { game: state.view.game, kind, seed, size, players: symbols?.length, dataSets: influence && 1 };
  return ask(state, { kind: "recipe", recipe, layout: influence?.layout });
}

export function openEmptyBoard(state: State): State {
  const { size = { rows: 9, columns: 9 }, symbols } = studyOnShow(state)?.study ?? {};
  const { game } = state.view;
  const layout = influenceSummary(state)?.layout ?? "hexagonal";
  return ask(state, { kind: "empty", board: { game, size, players: symbols?.length ?? 2, layout } });
}

export function openShape(state: State, shape: Preset): State {
  return ask(state, { kind: "shape", shape });
}

export function openExample(state: State, game: Game, example: Example): State {
  const { text, view: name = "territory", stride = "round", isByCell = false, player = 1, lesson = null } = example;
  const view = { name, stride, isByCell, player, lesson };
  return replaceBoard(dropRequest(state), game, text, { isOwn: false, view });
}

function admit(state: State, validation: Validation, request: Extract<Request, { kind: "text" }>): State {
  const { text, isTyped, isNewBoard, joinsLast, isFromLink } = request;
  const home = gameOf(request.from);
  if (validation.kind === "refused") {
    const draft = { text, isTyped, isNewBoard, refusal: validation.refusal };
    return arrive(state, { [home]: { ...state.document[home], draft } }, { to: home, joinsLast });
  }
  const { game } = validation;
  if (game === home && !isNewBoard) return arrive(...revise(state, game, { text }), { to: game, joinsLast });
  const next = replaceBoard(state, game, text, { isOwn: !isFromLink, joinsLast });
  const { name } = GAME_TABLE[game];
  return game !== home && isTyped
    ? tell(next, { text: `You typed a whole ${name} input, so the page went to ${name}. Undo goes back.` })
    : next;
}

export const admitting = job({
  name: "validate",
  task: (state) => requestOf(state, "text"),
  run({ request: { text, isTyped, from } }, { engine, signal }) {
    if (text.length > limits().textBytes) throw new Refused("That text is past the limit of 64 MiB.");
    return engine.run("validate", { text, typedIn: isTyped ? gameOf(from) : undefined }, signal);
  },
  done(state, validation, { request }) {
    const next = admit(state, validation, request);
    return request.isTyped ? setPassing(next, { typedAt: state.passing.typedAt }) : next;
  },
  refused: (state, reason) => warn(dropRequest(state), reason),
  failure: "The page could not get to your text",
  cancel: dropRequest,
});

/** Storage holds a draft without its refusal, so it is read again when it comes into sight. */
export const explainingDraft = job({
  name: "explain draft",
  task(state) {
    const draft = draftOnShow(state);
    return isReady(state) && !state.request && draft && !draft.refusal && { draft, game: state.view.game };
  },
  run: ({ draft, game }, { engine, signal }) =>
    engine.run("validate", { text: draft.text, typedIn: draft.isTyped ? game : undefined }, signal),
  done(state, validation, { draft, game }) {
    const withDraft = (draft: Draft | null) => ({
      ...state,
      document: { ...state.document, [game]: { ...state.document[game], draft } },
    });
    // The release that stored it may not have got to it, or may have forgiven less.
    if (validation.kind === "accepted") return ask(withDraft(null), { kind: "text", ...draft });
    return withDraft({ ...draft, refusal: validation.refusal });
  },
  failure: "The page could not get to your text",
});

/** The text of a file in UTF-8 or UTF-16. */
export async function textOf(file: File): Promise<string> {
  if (file.size > limits().textBytes) throw new Refused(`“${file.name}” is past the limit of 64 MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`the browser did not hand over “${file.name}”`);
  });
  return decode(new Uint8Array(bytes));
}

export const readingFile = job({
  name: "file",
  task: (state) => requestOf(state, "file"),
  run: ({ request }) => textOf(request.file),
  done: (state, text) => readText(state, text, false),
  refused: (state, reason) => warn(dropRequest(state), reason),
  failure: "The file was not opened",
  cancel: dropRequest,
});

export const generating = job({
  name: "generate",
  task: (state) => requestOf(state, "recipe"),
  run: ({ request: { recipe, layout } }, { engine, signal }) => engine.run("generate", { recipe, layout }, signal),
  done: (state, text, { request }) => replaceBoard(state, request.recipe.game, text, { isOwn: true }),
  refused(state, problem) {
    const next = dropRequest(state);
    const { dialog } = state.passing;
    return dialog ? setPassing(next, { dialog: { ...dialog, problem } }) : warn(next, `No board was made: ${problem}.`);
  },
  failure: "No board was made",
  cancel: dropRequest,
});

export const emptying = job({
  name: "empty",
  task: (state) => requestOf(state, "empty"),
  run: ({ request }, { engine, signal }) => engine.run("emptyBoard", request.board, signal),
  done: (state, text, { request }) => replaceBoard(state, request.board.game, text, { isOwn: true }),
  failure: "No board was made",
  cancel: dropRequest,
});

export const shaping = job({
  name: "shape",
  task: (state) => requestOf(state, "shape"),
  run: ({ request }, { engine, signal }) => engine.run("presetBoard", { preset: request.shape, players: 2 }, signal),
  done: (state, text) => replaceBoard(state, "influence", text, { isOwn: false }),
  failure: "No board was made",
  cancel: dropRequest,
});
