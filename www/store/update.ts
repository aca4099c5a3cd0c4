// Small changes to one part of the state. Each gives the same state back if nothing differs.

import type { Game } from "../engine/bindings";
import type { Identity } from "./document";
import type { Passing, Saving, State } from "./state";
import type { GameView, MatchView, ViewState } from "./view";

/** Whether two records hold the very same values. */
export function isAlike(one: object | undefined, other: object | undefined): boolean {
  if (!one || !other) return one === other;
  const isSame = (key: string) => one[key as keyof object] === other[key as keyof object];
  return one === other || (Object.keys(one).every(isSame) && Object.keys(other).every(isSame));
}

function merged<Part extends object>(part: Part, change: Partial<Part>): Part {
  const keys = Object.keys(change) as (keyof Part)[];
  return keys.every((key) => part[key] === change[key]) ? part : { ...part, ...change };
}

export function setPassing(state: State, change: Partial<Passing>): State {
  return merged(state, { passing: merged(state.passing, change) });
}

export function setSaving(state: State, change: Partial<Saving>): State {
  return merged(state, { saving: merged(state.saving, change) });
}

export function setView(state: State, change: Partial<ViewState>): State {
  return merged(state, { view: merged(state.view, change) });
}

export function setGameView(state: State, change: Partial<GameView>, game: Game = state.view.game): State {
  return setView(state, { [game]: merged(state.view[game], change) });
}

export function setMatchView(state: State, change: Partial<MatchView>): State {
  return setView(state, { match: merged(state.view.match, change) });
}

/** An id that has not been used, and the state that remembers so. */
export function newId(state: State): [State, string] {
  const { page, count } = state.ids;
  return [{ ...state, ids: { page, count: count + 1 } }, `${page}.${count}`];
}

export function newIdentity(state: State, isOwn: boolean): [State, Identity] {
  const [next, id] = newId(state);
  return [next, { id, revision: id, isOwn }];
}
