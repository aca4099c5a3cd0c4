// Influence: its tools, table and captions, its data sets and its ready-made boards.

import { addStages, type StageSpec } from "../../board/stages";
import { Timeline } from "../../board/Timeline";
import { ToolChoice, usePlayerOptions } from "../../board/tools";
import { showDataSet, showInput } from "../../document/navigation";
import { TextPanel } from "../../document/panels/TextPanel";
import { viewOnShow } from "../../document/view";
import { END_OF_TIME } from "../../engine/plain-options";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State } from "../../store/state";
import { usePage } from "../../ui/page";
import { InfluenceCell, InfluenceKey } from "./captions";
import { PresetItems, presetJob } from "./Presets";
import { InfluenceScores, Standings } from "./Standings";
import { spreadFromNewPiece } from "./spread";
import { pauseOnLeavingView, SPREAD_IN_TIME } from "./time";

export { InfluenceCell, RULE } from "./captions";
export { PRESETS } from "./Presets";
export { DataSets, InfluenceShares } from "./Standings";

/** After an input's last data set comes the next input. */
function travelThroughBoards(state: State, by: number): State {
  const { input, dataSet } = viewOnShow(state).influence;
  const next = showDataSet(state, dataSet + by);
  return next === state ? showInput(state, input + by) : next;
}

/** On a phone the cards choose the player. */
function InfluenceTools() {
  const players = usePlayerOptions((symbol) => `Place ${symbol}`);
  const { isNarrow } = usePage().media;
  return <ToolChoice label="Place" options={isNarrow.value ? [{ value: "piece", label: "Piece" }] : players} />;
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
  time: SPREAD_IN_TIME,
  travel: travelThroughBoards,
  renderOptions: (state) => ({ moment: viewOnShow(state).influence.step ?? END_OF_TIME }),
  Tools: InfluenceTools,
  Key: InfluenceKey,
  CellWords: InfluenceCell,
  Scores: InfluenceScores,
  Bar: Timeline,
  sidebar: <TextPanel table={<Standings />} />,
  NewItems: PresetItems,
};

export const influence: Feature = [
  addStages(INFLUENCE_STAGE),
  addReactions(spreadFromNewPiece, pauseOnLeavingView),
  addJobs(presetJob),
];
