import { GAMES } from "../document/doc";
import { solvedOnShow } from "../document/selectors";
import { addJobs } from "../store/jobs";
import { addReactions, type Feature } from "../store/state";
import { addStartUps } from "../ui/page";
import { animationExpiry, animationJob } from "./animation";
import { followUndo, glideExpiry, glideJob } from "./camera";
import { CURSOR_EXPIRIES } from "./cursor";
import { keepPlayerColours } from "./players";
import { addModes } from "./stages";

export const boardFeature: Feature = [
  addModes({ mode: "analyse", label: "Analyse", games: GAMES }),
  addReactions(
    followUndo,
    ...CURSOR_EXPIRIES,
    glideExpiry,
    animationExpiry((state) => solvedOnShow(state)?.source),
  ),
  addJobs(glideJob, animationJob),
  addStartUps(keepPlayerColours),
];
