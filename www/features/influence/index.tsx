// Influence: its tools, table and captions, its data sets and its ready-made boards.

import { addStages, type StageSpec } from "../../board/stages";
import { showDataSet, showInput } from "../../document/navigation";
import { TextPanel } from "../../document/panels/TextPanel";
import { viewOf } from "../../document/view";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State } from "../../store/state";
import { InfluenceCell, InfluenceKey } from "./captions";
import { InfluenceTools } from "./InfluenceTools";
import { PresetItems, presetJob } from "./Presets";
import { InfluenceScores, Standings } from "./Standings";
import { spreadFromNewPiece } from "./spread";

export { InfluenceCell, RULE } from "./captions";
export { PRESETS } from "./Presets";
export { DataSets, ShareBar } from "./Standings";

/** After an input's last data set comes the next input. */
function travelThroughBoards(state: State, by: number): State {
  const { input, dataSet } = viewOf(state).influence;
  const next = showDataSet(state, dataSet + by);
  return next === state ? showInput(state, input + by) : next;
}

export const INFLUENCE_STAGE: StageSpec = {
  stage: "influence",
  views: [
    { value: "territory", label: "Regions" },
    { value: "values", label: "Move values" },
    { value: "distances", label: "Distances" },
  ],
  tools: ["piece", "wall", "erase"],
  drawsPieces: false,
  randomKind: "sparse",
  travel: travelThroughBoards,
  Tools: InfluenceTools,
  Key: InfluenceKey,
  CellWords: InfluenceCell,
  Scores: InfluenceScores,
  sidebar: <TextPanel table={<Standings />} />,
  NewItems: PresetItems,
};

export const influence: Feature = [addStages(INFLUENCE_STAGE), addReactions(spreadFromNewPiece), addJobs(presetJob)];
