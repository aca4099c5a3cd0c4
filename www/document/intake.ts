// Boards that arrive as text or in a file.

import { decode, type Game, limits, type Validation } from "../engine/bindings";
import { Refused } from "../engine/errors";
import { job } from "../store/jobs";
import type { State } from "../store/state";
import { notify, warn } from "../ui/notices";
import { arrive, replaceBoard, revise } from "./arrival";
import { type Draft, docOf, GAME_NAMES, gameOf, isReady, setDoc } from "./doc";
import { historyOf, setHistory } from "./history";
import {
  ask,
  type BoardRequest,
  dropRequest,
  type NewText,
  type RequestKind,
  requestJob,
  requestOf,
  TEXT_REQUEST,
} from "./requests";
import { draftOnShow } from "./selectors";
import { gameOnShow } from "./view";

const PASTED = { isTyped: false, isNewBoard: true };
const FILE_REQUEST: RequestKind<{ file: File }> = {};

export function paste(state: State, text: string): State {
  return ask(state, TEXT_REQUEST, { text, ...PASTED });
}

/** A file or a link has given its text, which takes its place in the same request. */
export function readText(state: State, text: string): State {
  return ask(state, TEXT_REQUEST, { text, ...PASTED }, requestOf(state) ?? undefined);
}

/** The text on show also holds inputs of `game`. */
export function openTextIn(state: State, game: Game): State {
  const { text, isOwn } = docOf(state)[gameOnShow(state)].board;
  return replaceBoard(dropRequest(state), game, text, { isOwn });
}

export function openFile(state: State, file: File): State {
  return ask(state, FILE_REQUEST, { file });
}

function takeText(state: State, validation: Validation, { details, from, origin }: BoardRequest<NewText>): State {
  const { text, isTyped, isNewBoard, joinsLast } = details;
  const home = gameOf(from);
  if (validation.kind === "refused") {
    const draft = { text, isTyped, isNewBoard, refusal: validation.refusal };
    return arrive(state, { [home]: { ...docOf(state)[home], draft } }, { to: home, joinsLast });
  }
  const { game } = validation;
  if (game === home && !isNewBoard) return arrive(...revise(state, game, { text }), { to: game, joinsLast });
  const next = replaceBoard(state, game, text, { isOwn: origin !== "link", joinsLast });
  const name = GAME_NAMES[game];
  return game !== home && isTyped
    ? notify(next, { text: `You typed a whole ${name} input, so the page went to ${name}. Undo goes back.` })
    : next;
}

export const validateJob = requestJob(TEXT_REQUEST, {
  run({ details: { text, isTyped }, from }, { engine, signal }) {
    if (text.length > limits().textBytes) throw new Refused("That text is past the limit of 64 MiB.");
    return engine.run("validate", { text, typedIn: isTyped ? gameOf(from) : undefined }, signal);
  },
  done(state, validation, request) {
    const next = takeText(state, validation, request);
    return request.details.isTyped ? setHistory(next, { typedAt: historyOf(state).typedAt }) : next;
  },
  refused: (state, reason) => warn(dropRequest(state), reason),
  failure: "The page could not get to your text",
});

/** Storage holds a draft without its refusal, so it is read again when it comes into sight. */
export const explainDraftJob = job({
  task(state) {
    const draft = draftOnShow(state);
    return isReady(state) && !requestOf(state) && draft && !draft.refusal && { draft, game: gameOnShow(state) };
  },
  run: ({ draft, game }, { engine, signal }) =>
    engine.run("validate", { text: draft.text, typedIn: draft.isTyped ? game : undefined }, signal),
  delaysBoard: true,
  done(state, validation, { draft, game }) {
    const withDraft = (draft: Draft | null) => setDoc(state, { [game]: { ...docOf(state)[game], draft } });
    // The release that stored it may not have got to it, or may have forgiven less.
    if (validation.kind === "accepted") return ask(withDraft(null), TEXT_REQUEST, draft);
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

export const boardFileJob = requestJob(FILE_REQUEST, {
  run: ({ details }) => textOf(details.file),
  done: readText,
  refused: (state, reason) => warn(dropRequest(state), reason),
  failure: "The file was not opened",
});
