// Learn: lessons and puzzles, and the question that an embedded board asks while its answer is hidden.

import { addModes, addStageOverrides } from "../../board/stages";
import { GAMES } from "../../document/doc";
import { addExhibitors } from "../../document/view";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature } from "../../store/state";
import { onDemand } from "../../ui/on-demand";
import { addSavedParts } from "../saving";
import { addPlaceLinks } from "../sharing";
import { addRuleLinks } from "../testing";
import { exerciseExhibit, exerciseJob, frameExpiry } from "./exercise";
import { EXERCISE_LINKS } from "./links";
import { SAVED_PROGRESS } from "./progress";
import { answerExpiry, markJob, poseJob } from "./question";
import { findLessonJob, RuleLink, soughtRuleExpiry } from "./RuleLink";
import { questionStageOf } from "./stages";

const LearnMode = onDemand<object>(
  () => import("./panels/LearnMode"),
  ({ children }) => <main>{children}</main>,
);

export const learn: Feature = [
  addModes({
    mode: "learn",
    label: "Learn",
    games: GAMES,
    Screen: () => <LearnMode />,
  }),
  addExhibitors(exerciseExhibit),
  addStageOverrides(questionStageOf),
  addSavedParts(SAVED_PROGRESS),
  addPlaceLinks(EXERCISE_LINKS),
  addRuleLinks(RuleLink),
  addReactions(frameExpiry, answerExpiry, soughtRuleExpiry),
  addJobs(exerciseJob, poseJob, markJob, findLessonJob),
];
