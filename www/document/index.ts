import { addJobs } from "../store/jobs";
import { addWasmHolders } from "../store/solver";
import { addReactions, type Feature } from "../store/state";
import { addStartUps } from "../ui/page";
import { startDocument } from "./doc";
import { dropStrayDrag, editJob } from "./editing";
import { boardFileJob, explainDraftJob, validateJob } from "./intake";
import { emptyBoardJob, generateJob } from "./new-boards";
import { acceptBoardsAnywhere } from "./pasting";
import { dropRequestOfDialog } from "./requests";
import { forgetScenesAfterCrash, scenesOf, studyJob } from "./study";

export const documentFeature: Feature = [
  startDocument,
  addWasmHolders(scenesOf),
  addReactions(forgetScenesAfterCrash, dropRequestOfDialog, dropStrayDrag),
  addJobs(boardFileJob, generateJob, emptyBoardJob, validateJob, explainDraftJob, editJob, studyJob),
  addStartUps(({ store }) => acceptBoardsAnywhere(store)),
];
