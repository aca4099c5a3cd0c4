// The part of the feature that only the mode itself needs. It joins the store when the mode is first shown.

import { type StageSpec, stagesOf } from "../../board/stages";
import { addExhibitors, stageOnShow } from "../../document/view";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State, variable } from "../../store/state";
import { testByHandJob } from "./by-hand";
import { setTestStage } from "./extensions";
import { followVerdict, inputExhibit } from "./inputs";
import { markOutputJob, runJob } from "./runs";
import { dropTestsOfOtherLanguage, testJob } from "./tests";

export const [hasWorkspace, setHasWorkspace] = variable(false);

/** Here a click asks about a cell, unless a tool has been taken up. */
function inspecting(spec: StageSpec): StageSpec {
  return { ...spec, tools: ["inspect", ...spec.tools.filter((tool) => tool !== "inspect")] };
}

export function addWorkspace(state: State): State {
  if (hasWorkspace(state)) return state;
  const stages = stagesOf(state).map(inspecting);
  const feature: Feature = [
    (next) => setTestStage(next, (later) => stages.find(({ stage }) => stage === stageOnShow(later))),
    addExhibitors(inputExhibit),
    addReactions(dropTestsOfOtherLanguage, followVerdict),
    addJobs(testJob, testByHandJob, runJob, markOutputJob),
  ];
  return feature.reduce((next, add) => add(next), setHasWorkspace(state, true));
}
