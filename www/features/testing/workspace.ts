// The part of the feature that only the mode itself needs. It joins the store when the mode is first shown.

import { type StageSpec, stagesOf } from "../../board/stages";
import { pause } from "../../board/time";
import { addExhibitors, stageOnShow } from "../../document/view";
import { addJobs } from "../../store/jobs";
import { addWasmHolders } from "../../store/solver";
import { addReactions, expiry, type Feature, type State, variable } from "../../store/state";
import { testByHandJob } from "./by-hand";
import { setTestStage } from "./extensions";
import { followVerdict, inputExhibit } from "./inputs";
import { recordJob, stagedExpiry, stagedOf, stageJob } from "./replay/recording";
import { leaveReplayForTool, positionOf, REPLAY_TIME } from "./replay/watching";
import { dropRunOfOtherLanguage, markOutputJob, runJob } from "./runs";
import { dropTestsOfOtherLanguage, testJob } from "./tests";

export const [hasWorkspace, setHasWorkspace] = variable(false);

/** Here a click asks about a cell, unless a tool has been taken up. */
function inspecting(spec: StageSpec): StageSpec {
  return { ...spec, tools: ["inspect", ...spec.tools.filter((tool) => tool !== "inspect")] };
}

export function addWorkspace(state: State): State {
  if (hasWorkspace(state)) return state;
  const stages = stagesOf(state).map(inspecting);
  const replaying = stages.map((spec) => ({ ...spec, time: REPLAY_TIME }));
  const stageOf = (later: State) =>
    (positionOf(later)?.view ? replaying : stages).find(({ stage }) => stage === stageOnShow(later));
  const feature: Feature = [
    (next) => setTestStage(next, stageOf),
    addExhibitors(inputExhibit),
    addWasmHolders((later) => [stagedOf(later)?.scene ?? []].flat()),
    addReactions(dropTestsOfOtherLanguage, dropRunOfOtherLanguage, followVerdict),
    addReactions(stagedExpiry, expiry(stagedOf, pause), leaveReplayForTool),
    addJobs(testJob, testByHandJob, runJob, markOutputJob, recordJob, stageJob),
  ];
  return feature.reduce((next, add) => add(next), setHasWorkspace(state, true));
}
