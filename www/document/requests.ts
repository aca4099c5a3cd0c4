// The user's latest call for another board: a paste, a file, a link, a new board. There is only ever one.

import type { Job } from "../store/jobs";
import { type State, variable } from "../store/state";
import { dialogOf } from "../ui/open-dialog";
import { type Draft, isReady, type Stage } from "./doc";
import type { Place } from "./routes";
import { stageOnShow } from "./view";

export interface BoardRequest<Details = unknown> {
  kind: RequestKind<Details>;
  details: Details;
  /** Where the user was when they asked. */
  from: Stage;
  origin?: "link" | "dialog";
  /** Gives way to saved work, if there turns out to be any. */
  yieldsToSaved?: boolean;
  /** A sentence to tell the user once the request has been met. */
  remark?: string;
  /** The request that this one displaced, which goes on if this one turns out to be no board. */
  older?: BoardRequest | null;
  /** Where later pastes have gone meanwhile. It must not overwrite them. */
  overtakenAt?: readonly string[];
}

/** Stands for one way to a board. It has no values: it tells requests apart, and carries the type of their details. */
export interface RequestKind<Details> {
  readonly details?: Details;
}

export interface NewText extends Omit<Draft, "refusal"> {
  /** Typing that goes on from the last step for Undo. */
  joinsLast?: boolean;
  /** Where it was pasted or dropped. Without this, it is known to be meant for the board. */
  place?: Place;
}

/** What was pasted or dropped, while nobody knows what it is. */
export type Unsorted = { place: Place } & ({ text: string } | { file: File });

export const TEXT_REQUEST: RequestKind<NewText> = {};
export const LINK_REQUEST: RequestKind<{ fragment: string; isPasted?: boolean }> = {};

export const [requestOf, setRequest] = variable<BoardRequest | null>(null);

/** Pastes and files that a later board overtook before they were read, oldest first. They may yet prove to be code. */
export const [overtakenOf, setOvertaken] = variable<readonly BoardRequest<Unsorted>[]>([]);

export function overtake(state: State, request: BoardRequest | null | undefined): State {
  if (!request) return state;
  const { older, overtakenAt = [], details } = request as BoardRequest<Partial<Unsorted>>;
  const next = overtake(state, older && { ...older, overtakenAt: [...(older.overtakenAt ?? []), ...overtakenAt] });
  return details.place ? setOvertaken(next, [...overtakenOf(next), request as BoardRequest<Unsorted>]) : next;
}

/** The latest request wins. Unless it names an `older` one or takes its place, the present one brings no board. */
export function ask<Details>(
  state: State,
  kind: RequestKind<Details>,
  details: NoInfer<Details>,
  more?: Partial<Omit<BoardRequest, "kind" | "details">>,
): State {
  const goesOn = more && ("older" in more || "kind" in more);
  const next = goesOn ? state : overtake(state, requestOf(state));
  return setRequest(next, { from: stageOnShow(state), ...more, kind, details });
}

export function dropRequest(state: State): State {
  return setRequest(state, null);
}

export function requestOfKind<Details>(state: State, kind: RequestKind<Details>): BoardRequest<Details> | undefined {
  const request = requestOf(state);
  return request?.kind === kind ? (request as BoardRequest<Details>) : undefined;
}

/** The job that meets one kind of request. */
export function requestJob<Details, Result>(
  kind: RequestKind<Details>,
  definition: Omit<Job<BoardRequest<Details>, Result, never>, "task">,
): Job<BoardRequest<Details>, Result, never> {
  const task = (state: State) => isReady(state) && requestOfKind(state, kind);
  return { task, delaysBoard: true, cancel: dropRequest, ...definition };
}

/** What a dialog asked for is called off when the dialog closes. */
export function dropRequestOfDialog(state: State, before: State): State {
  const hasClosed = dialogOf(before) && !dialogOf(state);
  return hasClosed && requestOf(state)?.origin === "dialog" ? dropRequest(state) : state;
}
