import { GAMES } from "../document/doc";
import { solvedOnShow } from "../document/selectors";
import { addJobs } from "../store/jobs";
import { addReactions, expiry, type Feature } from "../store/state";
import { addStartUps } from "../ui/page";
import { animationExpiry, animationJob } from "./animation";
import { followUndo, glideExpiry, glideJob } from "./camera";
import { CURSOR_EXPIRIES, gridOf } from "./cursor";
import { keepPlayerColours } from "./players";
import { addModes } from "./stages";
import { pause, playbackJob } from "./time";

export const boardFeature: Feature = [
  addModes({ mode: "analyse", label: "Analyse", games: GAMES }),
  addReactions(
    followUndo,
    ...CURSOR_EXPIRIES,
    glideExpiry,
    expiry(gridOf, pause),
    animationExpiry((state) => solvedOnShow(state)?.source),
  ),
  addJobs(glideJob, animationJob, playbackJob),
  addStartUps(keepPlayerColours),
];
