import { addJobs } from "../store/jobs";
import { addWasmHolders } from "../store/solver";
import { addReactions, type Feature } from "../store/state";
import { noticeExpiry } from "../ui/notices";
import { addStartUps } from "../ui/page";
import { startDocument } from "./doc";
import { dropStrayDrag, editJob } from "./editing";
import { explainDraftJob, readFileJob, readOvertakenJob, readTextJob } from "./intake";
import { emptyBoardJob, generateJob } from "./new-boards";
import { listenToPastes } from "./pasting";
import { dropRequestOfDialog } from "./requests";
import { forgetScenesAfterCrash, scenesOf, studyJob } from "./study";
import { screenOf } from "./view";

export const documentFeature: Feature = [
  startDocument,
  addWasmHolders(scenesOf),
  addReactions(forgetScenesAfterCrash, dropRequestOfDialog, dropStrayDrag, noticeExpiry(screenOf)),
  addJobs(readFileJob, generateJob, emptyBoardJob, readTextJob, readOvertakenJob, explainDraftJob, editJob, studyJob),
  addStartUps(({ store }) => listenToPastes(store)),
];
