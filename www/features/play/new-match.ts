// Starting a game of Influence: the quick one, one that is set up, a rematch, or one against the next level.

import { arrive } from "../../document/arrival";
import { docOf, isReady, type Match, newIdentity, type Setup, setDoc, type Tally } from "../../document/doc";
import { commit } from "../../document/history";
import { ask, type RequestKind, requestJob } from "../../document/requests";
import { matchOnShow } from "../../document/selectors";
import { positionOnShow } from "../../document/study";
import { FIRST_VIEW, setMode, stageOnShow, viewOf } from "../../document/view";
import type { GameStart, SingleBoard, Strength } from "../../engine/bindings";
import { after, type Context, job } from "../../store/jobs";
import type { State } from "../../store/state";
import { notify } from "../../ui/notices";
import { firstWinners, playOf, reportOf, setMatchView } from "./state";

export const QUICK_SETUP: Setup = { ground: "rhombus", side: 7, piecesEach: 5, hasFairOpening: false };
export const QUICK_SEATS = ["person", "easy"] as const;

const NEXT_LEVELS: Record<Strength, Strength | undefined> = {
  easy: "medium",
  medium: "strong",
  strong: "perfect",
  perfect: undefined,
};

export interface MatchPlan extends Pick<Match, "seats" | "first" | "seed"> {
  setup: Setup;
  /** A board's text, in place of the setup's ground. */
  board?: string;
}

const MATCH_REQUEST: RequestKind<MatchPlan> = {};

export function startMatch(state: State, plan: MatchPlan): State {
  return ask(state, MATCH_REQUEST, plan, { origin: "dialog" });
}

function groundOf({ setup, seats, board }: MatchPlan, { engine, signal }: Context): string | Promise<string> {
  const players = seats.length;
  if (board !== undefined) return board;
  if (setup.ground !== "rhombus") return engine.run("presetBoard", { preset: setup.ground, players }, signal);
  const size = { rows: setup.side, columns: setup.side };
  return engine.run(
    "generate",
    { recipe: { game: "influence", kind: "empty", seed: 0, size, players, dataSets: 1 } },
    signal,
  );
}

type Unplayed = Omit<Match, "id" | "revision" | "isOwn" | "cells">;

function withMatch(state: State, match: Unplayed): [State, { match: Match }] {
  const [next, identity] = newIdentity(state, true);
  return [next, { match: { ...match, ...identity, cells: [], original: undefined } }];
}

function begin(state: State, match: Unplayed): State {
  return setMatchView(arrive(...withMatch(state, match), { to: "match" }), FIRST_VIEW.match);
}

export const newMatchJob = requestJob(MATCH_REQUEST, {
  run: ({ details: plan }, context) =>
    after(groundOf(plan, context), (start): GameStart | Promise<GameStart> => {
      const game = { start, piecesEach: plan.setup.piecesEach, first: plan.first };
      return plan.setup.hasFairOpening
        ? context.engine.run("fairOpening", { game, seed: plan.seed }, context.signal)
        : game;
    }),
  done(state, game, { details: { setup, seats, seed } }) {
    const next = begin(state, { ...game, setup, seats, seed });
    const lacksOpening = setup.hasFairOpening && game.piecesEach === setup.piecesEach;
    return lacksOpening
      ? notify(next, { text: "An opening would leave nothing to play, so this game has none." })
      : next;
  },
  failure: "The game did not start",
});

/** Play needs no setting up. This is no request, so that it does not displace a board that is on its way. */
export const quickMatchJob = job({
  task: (state) => isReady(state) && stageOnShow(state) === "match" && !docOf(state).match && {},
  run(_, context) {
    const plan = { setup: QUICK_SETUP, seats: QUICK_SEATS, seed: context.clock.now() >>> 0 };
    return after(groundOf(plan, context), (start) => ({ ...plan, start, piecesEach: QUICK_SETUP.piecesEach }));
  },
  delaysBoard: true,
  // It replaces nothing, so it is no step for Undo.
  done(state, match) {
    const [next, change] = withMatch(state, match);
    return setMatchView(setDoc(next, change), FIRST_VIEW.match);
  },
  failure: "The game did not start",
  cancel: (state) => setMode(state, "analyse"),
});

/** The results so far, with this game's if it is over. A second try does not change a result. */
export function tallyOf(state: State): Tally | undefined {
  const match = matchOnShow(state);
  if (!match) return undefined;
  const winners = firstWinners(state);
  if (winners.length === 0) return match.tally;
  const { wins = [], draws = 0 } = match.tally ?? {};
  const hasWon = (player: number) => winners.length === 1 && winners[0] === player;
  return {
    wins: match.seats.map((_, index) => (wins[index] ?? 0) + Number(hasWon(index + 1))),
    draws: draws + Number(winners.length > 1),
  };
}

const REMATCH_REQUEST: RequestKind<Match> = {};

/** Everyone keeps their colour, name and wins, and takes over another's pieces and turn. */
export function rematch(state: State, seed: number): State {
  const match = matchOnShow(state);
  return match ? ask(state, REMATCH_REQUEST, { ...match, seed, tally: tallyOf(state) }) : state;
}

export const rematchJob = requestJob(REMATCH_REQUEST, {
  run: ({ details: { start, piecesEach, first } }, { engine, signal }) =>
    engine.run("rematch", { start, piecesEach, first }, signal),
  done: (state, game, { details }) => begin(state, { ...details, ...game }),
  failure: "The game did not start",
});

/** What to offer someone who has just beaten the computer. */
export function nextLevelOf(state: State): Strength | undefined {
  const seats = matchOnShow(state)?.seats ?? [];
  const [winner, ...level] = reportOf(state)?.winners ?? [];
  const opponent = seats.find((seat) => seat !== "person");
  const hasWon = winner !== undefined && level.length === 0 && seats[winner - 1] === "person";
  return hasWon && opponent ? NEXT_LEVELS[opponent] : undefined;
}

export function playNextLevel(state: State, seed: number): State {
  const match = matchOnShow(state);
  if (!match || !nextLevelOf(state)) return state;
  const seats = match.seats.map((seat) => (seat === "person" ? seat : (NEXT_LEVELS[seat] ?? seat)));
  const next = commit(...withMatch(state, { ...match, seed, seats, tally: undefined }), { to: "match" });
  return setMatchView(next, FIRST_VIEW.match);
}

/** The boards that the dialog offers to start a game from. They come from the document, not from any picture. */
export const listStartsJob = job({
  task: (state) =>
    isReady(state) &&
    playOf(state).isListingStarts && {
      text: docOf(state).influence.board.text,
      input: viewOf(state).influence.input,
      dataSet: viewOf(state).influence.dataSet,
      match: matchOnShow(state),
      ply: viewOf(state).match.ply,
    },
  run: ({ text, input, dataSet }, context) =>
    after(context.engine.run("singleBoard", { text, input, dataSet }, context.signal), (analysed) =>
      after(positionOnShow(context), (played?: SingleBoard) => ({ analysed, played })),
    ),
  failure: "The boards to start from could not be listed",
});
