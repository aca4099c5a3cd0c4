// Going from one game, mode, view or data set to another.

import type { Game, View } from "../engine/bindings";
import { GAME_TABLE } from "./games";
import { stepPly } from "./match";
import { dropRequest, isAskedByDialog } from "./requests";
import { gameRow, gameView, matchOnShow, studyOnShow } from "./selectors";
import type { DialogName, State } from "./state";
import { goToEnd, goToMoment, step } from "./timeline";
import { setGameView, setPassing, setView } from "./update";
import { FRESH_PLACE, type Mode } from "./view";

export function switchGame(state: State, game: Game): State {
  return setView(state, { game });
}

export function switchMode(state: State, mode: Mode): State {
  return GAME_TABLE[state.view.game].modes.includes(mode) ? setGameView(state, { mode }) : state;
}

export function chooseView(state: State, name: View): State {
  return setGameView(state, { name });
}

export function showDataSet(state: State, index: number): State {
  const last = (studyOnShow(state)?.study.scoreTable.scores.length ?? 1) - 1;
  const dataSet = Math.max(0, Math.min(index, last));
  return dataSet === gameView(state).dataSet ? state : setGameView(state, { dataSet, camera: null });
}

export function showInput(state: State, index: number): State {
  const input = Math.max(0, Math.min(index, (studyOnShow(state)?.study.surroundings.count ?? 1) - 1));
  return input === gameView(state).input ? state : setGameView(state, { ...FRESH_PLACE, input });
}

/** Moves along whatever the page is showing a sequence of. An infinite `by` goes to an end. */
export function travel(state: State, by: number): State {
  if (matchOnShow(state)) return stepPly(state, by);
  switch (gameRow(state).sequence) {
    case "dataSets": {
      const { input, dataSet } = gameView(state);
      const next = showDataSet(state, dataSet + by);
      return next === state ? showInput(state, input + by) : next;
    }
    case "time":
      if (Number.isFinite(by)) return step(state, by);
      return by > 0 ? goToEnd(state) : goToMoment(state, 0);
  }
}

export function toggleAnswer(state: State): State {
  const { embedding } = state;
  return { ...state, embedding: embedding && { ...embedding, isAnswerHidden: !embedding.isAnswerHidden } };
}

export function openDialog(state: State, name: DialogName): State {
  return setPassing(state, { dialog: { name } });
}

/** What a dialog asked for is called off with it. */
export function closeDialog(state: State): State {
  return setPassing(isAskedByDialog(state) ? dropRequest(state) : state, { dialog: undefined });
}
