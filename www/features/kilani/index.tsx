// Kilani: its tools, table and captions, its timeline, and the Search view.

import "./kilani.css";
import { addStages, type StageSpec } from "../../board/stages";
import { TextPanel } from "../../document/panels/TextPanel";
import { viewOf } from "../../document/view";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature } from "../../store/state";
import { KilaniCell, KilaniKey } from "./captions";
import { GoTo } from "./GoTo";
import { KilaniTools } from "./KilaniTools";
import { playbackJob, togglePlayback } from "./playback";
import { Search } from "./Search";
import { KilaniScores, Territory } from "./Territory";
import { Timeline } from "./Timeline";
import { goToTakingOf, isByCell, momentOf, TIME_REACTIONS, travelInTime } from "./time";

export { storyOf, storyOfVisit } from "./Story";
export { goToEnd, isByCell, momentOf } from "./time";

const KILANI_STAGE: StageSpec = {
  stage: "kilani",
  views: [
    { value: "territory", label: "Territory" },
    { value: "rounds", label: "Round claimed" },
    { value: "search", label: "Search" },
  ],
  tools: ["inspect", "piece", "wall", "erase"],
  drawsPieces: true,
  randomKind: "walls",
  travel: travelInTime,
  togglePlayback,
  inspect: goToTakingOf,
  renderOptions(state) {
    const { stride, visits } = viewOf(state).kilani;
    return { moment: momentOf(state), stride, visits: isByCell(state) ? visits : undefined };
  },
  Tools: KilaniTools,
  Key: KilaniKey,
  CellWords: KilaniCell,
  Scores: KilaniScores,
  Bar: Timeline,
  sidebar: (
    <TextPanel
      table={
        <>
          <Search />
          <Territory />
        </>
      }
      folds={<GoTo />}
    />
  ),
  Beside: Search,
};

export const kilani: Feature = [addStages(KILANI_STAGE), addReactions(...TIME_REACTIONS), addJobs(playbackJob)];
