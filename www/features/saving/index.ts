// Saving: each tab's work, Earlier work, and the stored form that links share.

import { setRestored } from "../../document/doc";
import { addFailures, addJobs } from "../../store/jobs";
import { addReactions, type Feature } from "../../store/state";
import { addStartUps } from "../../ui/page";
import { archiveOwnWork } from "./archive";
import { describeEarlierJob, listEarlierJob, openEarlierJob } from "./earlier-work";
import { restoreJob, saveJob, storageFailureOf } from "./saving";
import { guardLeaving, persistOwnWork } from "./tab";
import { addSavedTexts, SAVED_DRAFTS } from "./texts";

export { EarlierWork } from "./EarlierWork";
export { type CourseProgress, type GivenOutputs, givenOutputsSchema, linkSchema, type SheetLink } from "./format";
export { addSavedParts, type SavedPart } from "./saving";
export { arriveStored, only, openSheet, sheetOf, stageIn } from "./sheets";
export { addSavedTexts, type SavedText } from "./texts";

export const saving: Feature = [
  (state) => setRestored(state, false),
  addSavedTexts(SAVED_DRAFTS),
  addReactions(archiveOwnWork),
  addJobs(restoreJob, saveJob, listEarlierJob, describeEarlierJob, openEarlierJob),
  addFailures(storageFailureOf),
  addStartUps(guardLeaving, persistOwnWork),
];
