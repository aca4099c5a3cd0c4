// Links that name a place in the page, such as a lesson, and carry no board.

import { type Action, type State, slot } from "../../store/state";

export interface PlaceLink {
  /** What follows the `#`, if the page is at such a place. */
  fragmentOf(state: State): string | undefined;
  /** By the word before the `=`: what goes to the place named after it. It throws `Refused` if that names none. */
  readers: Record<string, (payload: string) => Action>;
}

export const [placeLinksOf, addPlaceLinks] = slot<PlaceLink>();

export function placeFragmentOf(state: State): string | undefined {
  return placeLinksOf(state).flatMap(({ fragmentOf }) => fragmentOf(state) ?? [])[0];
}

/** Gives nothing for a fragment of another form. */
export function placeReaderOf(state: State, fragment: string): (() => Action) | undefined {
  const readers = placeLinksOf(state).flatMap(({ readers }) => Object.entries(readers));
  const [form, read] = readers.find(([form]) => fragment.startsWith(`${form}=`)) ?? [];
  return read && (() => read(fragment.slice(`${form}=`.length)));
}
