// Where a pasted or dropped text goes. Rust says what the text is, and this table routes it by where the user is.

import type { Game, TextKind } from "../engine/bindings";
import { type Action, type State, slot } from "../store/state";
import { isEmbedded } from "./embedding";

type Kind = TextKind["kind"] | "programWithInput";

/** "caret" leaves the text to the field that has the focus. */
export type Destination = "board" | "link" | "code" | "output" | "caret" | "nowhere";

const ANALYSING = {
  input: "board",
  inputs: "board",
  verdict: "board",
  link: "link",
  page: "link",
  program: "code",
  programWithInput: "board",
  rows: "board",
  output: "board",
  other: "board",
} as const satisfies Record<Kind, Destination>;

const TESTING = { ...ANALYSING, programWithInput: "code", output: "output" } as const;

function send(destination: Destination, ...kinds: Kind[]): Partial<Record<Kind, Destination>> {
  return Object.fromEntries(kinds.map((kind) => [kind, destination]));
}

/** A program may print anything for debugging, even its input. */
const PRINTABLE = ["input", "inputs", "rows", "output", "other"] as const;

const ROUTES = {
  // The focus is in no field. A box that is empty or wholly selected counts as its mode.
  analyse: ANALYSING,
  analyseWithCheck: { ...ANALYSING, ...send("output", "output", "other") },
  testCode: { ...TESTING, other: "code" },
  testOutput: { ...TESTING, other: "output" },
  outputBox: { ...TESTING, ...send("output", ...PRINTABLE) },
  embedded: { ...ANALYSING, ...send("nowhere", "program", "rows", "output", "other") },

  // The focus is in a field, and some of its text would stay.
  boardCaret: { ...ANALYSING, ...send("caret", "rows", "output", "other") },
  codeCaret: { ...TESTING, ...send("caret", ...PRINTABLE, "link", "program", "programWithInput") },
  outputCaret: { ...TESTING, ...send("caret", ...PRINTABLE) },
} as const satisfies Record<string, Record<Kind, Destination>>;

export type Place = keyof typeof ROUTES;

export function destinationOf(place: Place, text: TextKind): Destination {
  return ROUTES[place][text.kind === "program" && text.hasInput ? "programWithInput" : text.kind];
}

/** Features tell when their mode or their panel is where the user is. */
export const [placesOf, addPlaces] = slot<(state: State) => Place | undefined>();

/** For a focus that is in no field. */
export function placeOf(state: State): Place {
  const [place = "analyse"] = placesOf(state).flatMap((find) => find(state) ?? []);
  return isEmbedded(state) ? "embedded" : place;
}

/** Features add what takes the texts that are neither boards nor links. */
export const [receiversOf, addReceivers] = slot<{
  destination: Destination;
  receive: Action<[text: string, game: Game]>;
}>();
