// Going from one input of a text to another, and from one data set of an input to another.

import type { State } from "../store/state";
import { studyOnShow } from "./selectors";
import { boardViewOf, gameOnShow, resetPlace, setBoardView, setViewOf, viewOf } from "./view";

export function showInput(state: State, index: number): State {
  const input = Math.max(0, Math.min(index, (studyOnShow(state)?.surroundings.count ?? 1) - 1));
  return input === boardViewOf(state).input ? state : setBoardView(resetPlace(state, gameOnShow(state)), { input });
}

export function showDataSet(state: State, index: number): State {
  const dataSet = Math.max(0, Math.min(index, (studyOnShow(state)?.scoreTable.scores.length ?? 1) - 1));
  return dataSet === viewOf(state).influence.dataSet ? state : setViewOf(state, "influence", { dataSet, camera: null });
}
