// Texts and files that arrive: reading them, and handing each to where it belongs.

import { decode, type Game, limits, type TextKind, type Validation } from "../engine/bindings";
import { Refused } from "../engine/errors";
import { after, job } from "../store/jobs";
import type { State } from "../store/state";
import { addToNotice, warn } from "../ui/notices";
import { arrive, replaceBoard, revise } from "./arrival";
import { type Draft, docOf, GAME_NAMES, gameOf, isReady, setDoc } from "./doc";
import { historyOf, setHistory } from "./history";
import {
  ask,
  type BoardRequest,
  dropRequest,
  LINK_REQUEST,
  type NewText,
  overtakenOf,
  type RequestKind,
  requestJob,
  requestOf,
  setOvertaken,
  setRequest,
  TEXT_REQUEST,
} from "./requests";
import { type Destination, destinationOf, type Place, placeOf, receiversOf } from "./routes";
import { draftOnShow } from "./selectors";
import { gameOnShow, setViewOf } from "./view";

const PASTED = { isTyped: false, isNewBoard: true };
const FILE_REQUEST: RequestKind<{ file: File; place: Place }> = {};

export function paste(state: State, text: string, place: Place = placeOf(state)): State {
  return ask(state, TEXT_REQUEST, { text, ...PASTED, place }, { older: requestOf(state) });
}

export function openFiles(state: State, [file, ...others]: readonly File[], place: Place = placeOf(state)): State {
  if (!file) return state;
  const remark = others.length > 0 ? `Only “${file.name}” was opened: give one file at a time.` : undefined;
  return ask(state, FILE_REQUEST, { file, place }, { older: requestOf(state), remark });
}

/** A file, a link or Earlier work has given its text, which takes its place in the same request. */
export function readText(state: State, text: string, place?: Place): State {
  return ask(state, TEXT_REQUEST, { text, ...PASTED, place }, requestOf(state) ?? undefined);
}

/** The text on show also holds inputs of `game`. */
export function openTextIn(state: State, game: Game): State {
  const { text, isOwn } = docOf(state)[gameOnShow(state)].board;
  return replaceBoard(dropRequest(state), game, text, { isOwn });
}

function takeBoard(state: State, validation: Validation, { details, from, origin }: BoardRequest<NewText>): State {
  const { text, isTyped, isNewBoard, joinsLast } = details;
  const home = gameOf(from);
  if (validation.kind === "refused") {
    const draft = { text, isTyped, isNewBoard, refusal: validation.refusal };
    return arrive(state, { [home]: { ...docOf(state)[home], draft } }, { to: home, joinsLast });
  }
  const { game, input } = validation;
  if (game === home && !isNewBoard) return arrive(...revise(state, game, { text }), { to: game, joinsLast });
  const next = setViewOf(replaceBoard(state, game, text, { isOwn: origin !== "link", joinsLast }), game, { input });
  const name = GAME_NAMES[game];
  return game !== home && isTyped
    ? addToNotice(next, state, `You typed a whole ${name} input, so the page went to ${name}. Undo goes back.`)
    : next;
}

/** Goes on as if the present request had not been made. */
function withOlderRequest(state: State, ...filled: string[]): State {
  const { older, overtakenAt = [] } = requestOf(state) ?? {};
  const late = <R extends BoardRequest>(request: R): R => ({
    ...request,
    overtakenAt: [...(request.overtakenAt ?? []), ...overtakenAt, ...filled],
  });
  return setRequest(setOvertaken(state, overtakenOf(state).map(late)), older ? late(older) : null);
}

export const refuse = (state: State, reason: string) => warn(withOlderRequest(state), reason);

/** For a text that is not meant for the board. */
function takeOther(state: State, kind: TextKind, place: Place, request: BoardRequest<NewText>): State {
  const destination = destinationOf(place, kind);
  if (destination === "link") {
    return "fragment" in kind && kind.fragment
      ? ask(state, LINK_REQUEST, { fragment: kind.fragment, isPasted: true }, { ...request, origin: "link" })
      : refuse(state, "That is Landgrab's own page, with no board in it.");
  }
  return handOver(withOlderRequest(state, targetOf(destination, request)), destination, request.details.text, request);
}

const targetOf = (destination: Destination, { from }: BoardRequest) => `${gameOf(from)} ${destination}`;

function handOver(state: State, destination: Destination, text: string, request: BoardRequest): State {
  const receiver = receiversOf(state).find((each) => each.destination === destination);
  if (!receiver || request.overtakenAt?.includes(targetOf(destination, request))) return state;
  return addToNotice(receiver.receive(state, text, gameOf(request.from)), state, request.remark);
}

type Reading = { validation: Validation } | { kind: TextKind; place: Place };

export const readTextJob = requestJob(TEXT_REQUEST, {
  run({ details: { text, isTyped, place }, from }, { engine, signal }): Reading | Promise<Reading> {
    if (text.length > limits().textBytes) throw new Refused("That text is past the limit of 64 MiB.");
    const typedIn = isTyped ? gameOf(from) : undefined;
    const validate = () => after(engine.run("validate", { text, typedIn }, signal), (validation) => ({ validation }));
    if (!place) return validate();
    return after(engine.run("kindOf", { text }, signal), (kind): Reading | Promise<Reading> =>
      destinationOf(place, kind) === "board" ? validate() : { kind, place },
    );
  },
  done(state, reading, request) {
    if ("kind" in reading) return takeOther(state, reading.kind, reading.place, request);
    const next = takeBoard(state, reading.validation, request);
    return request.details.isTyped ? setHistory(next, { typedAt: historyOf(state).typedAt }) : next;
  },
  refused: refuse,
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
async function textOf(file: File): Promise<string> {
  if (file.size > limits().textBytes) throw new Refused(`“${file.name}” is past the limit of 64 MiB.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`the browser did not hand over “${file.name}”`);
  });
  return decode(new Uint8Array(bytes));
}

export const readFileJob = requestJob(FILE_REQUEST, {
  run: ({ details }) => textOf(details.file),
  done: (state, text, { details }) => readText(state, text, details.place),
  refused: refuse,
  failure: "The file was not opened",
});

const dropOvertaken = (state: State) => setOvertaken(state, overtakenOf(state).slice(1));

/** It would have replaced nothing that the later board did, so code or an output still arrives. */
export const readOvertakenJob = job({
  task: (state) => isReady(state) && overtakenOf(state)[0]?.details,
  async run(details, { engine, signal }) {
    const text = "file" in details ? await textOf(details.file) : details.text;
    return { text, destination: destinationOf(details.place, await engine.run("kindOf", { text }, signal)) };
  },
  done(state, { text, destination }) {
    const [request] = overtakenOf(state);
    return request ? handOver(dropOvertaken(state), destination, text, request) : state;
  },
  refused: dropOvertaken,
  failure: "An earlier paste has not been read",
  cancel: dropOvertaken,
});
