// Going from one input of a text to another, and from one data set of an input to another.

import type { State } from "../store/state";
import { studyOnShow } from "./selectors";
import { boardViewOf, FRESH_PLACE, gameOnShow, setBoardView, setViewOnShow, viewOnShow } from "./view";

export function showInput(state: State, index: number): State {
  const input = Math.max(0, Math.min(index, (studyOnShow(state)?.surroundings.count ?? 1) - 1));
  return input === boardViewOf(state).input ? state : setBoardView(state, { ...FRESH_PLACE[gameOnShow(state)], input });
}

export function showDataSet(state: State, index: number): State {
  const dataSet = Math.max(0, Math.min(index, (studyOnShow(state)?.scoreTable.scores.length ?? 1) - 1));
  return dataSet === viewOnShow(state).influence.dataSet
    ? state
    : setViewOnShow(state, "influence", { dataSet, camera: null });
}
