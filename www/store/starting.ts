// Starting a game of Influence: the quick one, one that is set up, a rematch, or one against the next level.

import type { GameStart, SingleBoard, Strength } from "../engine/bindings";
import type { Match, Setup, Tally } from "./document";
import { commit } from "./history";
import { after, type Context, job } from "./jobs";
import { positionOnShow } from "./match";
import { tell } from "./notices";
import { arrive, ask, dropRequest, requestOf } from "./requests";
import { isReady, matchOnShow, reportOf, stageOnShow } from "./selectors";
import type { MatchPlan, State } from "./state";
import { newIdentity, setGameView, setMatchView } from "./update";
import { FIRST_VIEW } from "./view";

export const QUICK_SETUP: Setup = { ground: "rhombus", side: 7, piecesEach: 5, hasFairOpening: false };
export const QUICK_SEATS = ["person", "easy"] as const;

const NEXT_LEVELS: Record<Strength, Strength | undefined> = {
  easy: "medium",
  medium: "strong",
  strong: "perfect",
  perfect: undefined,
};

export function startMatch(state: State, plan: MatchPlan): State {
  return ask(state, { kind: "match", plan });
}

function groundOf({ setup, seats, board }: MatchPlan, { engine, signal }: Context<never>): string | Promise<string> {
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

function withMatch(state: State, match: Omit<Match, "id" | "revision" | "isOwn" | "cells">): [State, { match: Match }] {
  const [next, identity] = newIdentity(state, true);
  return [next, { match: { ...match, ...identity, cells: [], original: undefined } }];
}

export const startingMatch = job({
  name: "match",
  task: (state) => requestOf(state, "match"),
  run: ({ request: { plan } }, context) =>
    after(groundOf(plan, context), (start): GameStart | Promise<GameStart> => {
      const game = { start, piecesEach: plan.setup.piecesEach };
      return plan.setup.hasFairOpening
        ? context.engine.run("fairOpening", { game, seed: plan.seed }, context.signal)
        : game;
    }),
  done(
    state,
    game,
    {
      request: {
        plan: { setup, seats, seed },
      },
    },
  ) {
    const next = setMatchView(
      arrive(...withMatch(state, { ...game, setup, seats, seed }), { to: "match" }),
      FIRST_VIEW.match,
    );
    const lacksOpening = setup.hasFairOpening && game.piecesEach === setup.piecesEach;
    return lacksOpening ? tell(next, { text: "An opening would leave nothing to play, so this game has none." }) : next;
  },
  failure: "The game did not start",
  cancel: dropRequest,
});

/** Play needs no setting up. This is no request, so that it does not displace a board that is on its way. */
export const startingQuickMatch = job({
  name: "quick match",
  task: (state) => isReady(state) && stageOnShow(state) === "match" && !state.document.match && {},
  run(_, context) {
    const plan = { setup: QUICK_SETUP, seats: QUICK_SEATS, seed: context.clock.now() >>> 0 };
    return after(groundOf(plan, context), (start) => ({ ...plan, start, piecesEach: QUICK_SETUP.piecesEach }));
  },
  // It replaces nothing, so it is no step for Undo.
  done(state, match) {
    const [next, change] = withMatch(state, match);
    return setMatchView({ ...next, document: { ...next.document, ...change } }, FIRST_VIEW.match);
  },
  failure: "The game did not start",
  cancel: (state) => setGameView(state, { mode: "analyse" }),
});

/** The results so far, with this game's if it is over. A second try does not change a result. */
export function tallyOf(state: State): Tally | undefined {
  const match = matchOnShow(state);
  if (!match) return undefined;
  const winners = match.original?.winners.length ? match.original.winners : (reportOf(state)?.winners ?? []);
  if (winners.length === 0) return match.tally;
  const { wins = [], draws = 0 } = match.tally ?? {};
  const hasWon = (player: number) => winners.length === 1 && winners[0] === player;
  return {
    wins: match.seats.map((_, index) => (wins[index] ?? 0) + Number(hasWon(index + 1))),
    draws: draws + Number(winners.length > 1),
  };
}

function playAgain(state: State, change: Partial<Match>): State {
  const match = matchOnShow(state);
  return match
    ? setMatchView(commit(...withMatch(state, { ...match, ...change }), { to: "match" }), FIRST_VIEW.match)
    : state;
}

/** Everyone moves up a seat, and their wins go with them. */
export function rematch(state: State, seed: number): State {
  const rotated = <T>(list: readonly T[]) => [...list.slice(1), ...list.slice(0, 1)];
  const tally = tallyOf(state);
  return playAgain(state, {
    seed,
    seats: rotated(matchOnShow(state)?.seats ?? []),
    tally: tally && { ...tally, wins: rotated(tally.wins) },
  });
}

/** What to offer someone who has just beaten the computer. */
export function nextLevelOf(state: State): Strength | undefined {
  const seats = matchOnShow(state)?.seats ?? [];
  const [winner, ...level] = reportOf(state)?.winners ?? [];
  const opponent = seats.find((seat) => seat !== "person");
  const hasWon = winner !== undefined && level.length === 0 && seats[winner - 1] === "person";
  return hasWon && opponent ? NEXT_LEVELS[opponent] : undefined;
}

export function playNextLevel(state: State, seed: number): State {
  const level = nextLevelOf(state);
  const seats = matchOnShow(state)?.seats.map((seat) => (seat === "person" ? seat : (NEXT_LEVELS[seat] ?? seat)));
  return level ? playAgain(state, { seed, seats, tally: undefined }) : state;
}

/** The boards that the dialog offers to start a game from. They come from the document, not from any picture. */
export const findingStarts = job({
  name: "starts",
  task: (state) =>
    isReady(state) &&
    state.passing.dialog?.name === "newGame" && {
      text: state.document.influence.board.text,
      input: state.view.influence.input,
      dataSet: state.view.influence.dataSet,
      match: matchOnShow(state),
      ply: state.view.match.ply,
    },
  run: ({ text, input, dataSet }, context) =>
    after(context.engine.run("singleBoard", { text, input, dataSet }, context.signal), (analysed) =>
      after(positionOnShow(context), (played?: SingleBoard) => ({ analysed, played })),
    ),
  failure: "The boards to start from could not be listed",
});
