// Kilani: its tools, table and captions, its timeline, and the Search view.

import "./kilani.css";
import { addStages, type StageSpec } from "../../board/stages";
import { Timeline } from "../../board/Timeline";
import { TextPanel } from "../../document/panels/TextPanel";
import { viewOnShow } from "../../document/view";
import { addReactions, type Feature } from "../../store/state";
import { KilaniCell, KilaniKey } from "./captions";
import { GoTo } from "./GoTo";
import { KilaniTools, Strides } from "./KilaniTools";
import { Search } from "./Search";
import { storyOf } from "./story";
import { KilaniScores, Speeds, Territory } from "./Territory";
import { advance, goTo, goToTakingOf, momentOf, TIME_REACTIONS, trackOf, visitsOf } from "./time";

export { searchInWords } from "./Search";
export { goToEnd, isCellTakenYet, momentOf } from "./time";

export const KILANI_STAGE: StageSpec = {
  stage: "kilani",
  views: [
    { value: "territory", label: "Territory" },
    { value: "rounds", label: "Round claimed", shortLabel: "Round" },
    { value: "distances", label: "Distances" },
    { value: "search", label: "Search" },
  ],
  tools: ["inspect", "piece", "wall", "erase"],
  drawsPieces: true,
  randomKind: "walls",
  time: { trackOf, goTo, advance, storyOf, Strides },
  inspect: goToTakingOf,
  renderOptions: (state) => ({
    moment: momentOf(state),
    stride: viewOnShow(state).kilani.stride,
    visits: visitsOf(state),
  }),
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
      folds={
        <>
          <Speeds />
          <GoTo />
        </>
      }
    />
  ),
  Beside: Search,
};

export const kilani: Feature = [addStages(KILANI_STAGE), addReactions(...TIME_REACTIONS)];
