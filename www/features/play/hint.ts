import { isReady } from "../../document/doc";
import { matchOnShow, movesOf } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { Advice } from "../../engine/bindings";
import { type Context, job, tryAgain } from "../../store/jobs";
import type { State } from "../../store/state";
import { playOf, seatToMove, setPlay } from "./state";

const HINT_MILLIS = 2500;

export function askForHint(state: State): State {
  return seatToMove(state) ? setPlay(tryAgain(state, hintJob), { hint: { isSearching: true } }) : state;
}

export const hintJob = job({
  task(state) {
    const match = matchOnShow(state);
    return isReady(state) && match && playOf(state).hint?.isSearching && { match, ply: viewOf(state).match.ply };
  },
  run: ({ match, ply }, { engine, signal, report }: Context<Advice>) =>
    engine.run("advise", { start: match.start, moves: movesOf(match, ply), millis: HINT_MILLIS }, signal, report),
  onProgress: (state, best) => setPlay(state, { hint: { isSearching: true, best } }),
  done: (state, best) => setPlay(state, { hint: { isSearching: false, best } }),
  failure: "No hint was found",
  cancel: (state) => setPlay(state, { hint: undefined }),
});
