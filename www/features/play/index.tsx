// Play: whole games of Influence, against people or the computer, with hints and a review.

import "./play.css";
import { addModes, addStages, type StageSpec } from "../../board/stages";
import { addVariations, movesOnShow } from "../../document/selectors";
import type { RenderOptions } from "../../engine/bindings";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State } from "../../store/state";
import { INFLUENCE_STAGE } from "../influence";
import { isAtBetterMove, MatchCell, MatchKey } from "./captions";
import { computerMoveJob } from "./computer-move";
import { hintJob } from "./hint";
import { MatchPanel, MatchScores } from "./MatchPanel";
import { analysePositionJob, playMove, stepPly } from "./match";
import { listStartsJob, newMatchJob, quickMatchJob, rematchJob } from "./new-match";
import { NewGameItem, PlayButtons } from "./PlayButtons";
import { bestLineJob, betterMoveOf, reportJob, reviewJob } from "./review";
import { moverAt, PLAY_EXPIRIES, playerToMove, playOf, seatToMove } from "./state";
import { Turn } from "./Turn";

export { resultOf } from "./seats";
export { hasMatchJustEnded } from "./state";

/** The last move, and a hint or else the move that the review prefers. */
function marksOf(state: State): Partial<RenderOptions> {
  const { hint } = playOf(state);
  const { cells = [], ply = 0 } = movesOnShow(state) ?? {};
  const better = betterMoveOf(state);
  return {
    lastMove: cells[ply - 1] ?? undefined,
    hint: hint?.best?.finding.cell ?? better,
    hintPlayer: better && moverAt(state, ply - 1),
  };
}

const MATCH_STAGE: StageSpec = {
  ...INFLUENCE_STAGE,
  stage: "match",
  views: [],
  tools: ["piece"],
  travel: stepPly,
  turns: { playerToMove, mayMove: (state) => seatToMove(state) === "person" && !isAtBetterMove(state), move: playMove },
  renderOptions: marksOf,
  Tools: PlayButtons,
  Key: MatchKey,
  CellWords: MatchCell,
  Scores: MatchScores,
  Bar: Turn,
  sidebar: <MatchPanel />,
};

export const play: Feature = [
  addModes({ mode: "play", label: "Play", games: ["influence"], NewItems: NewGameItem }),
  addStages(MATCH_STAGE),
  addVariations((state) => playOf(state).line),
  addReactions(...PLAY_EXPIRIES),
  addJobs(newMatchJob, rematchJob, quickMatchJob, listStartsJob, analysePositionJob),
  addJobs(computerMoveJob, hintJob, reportJob, reviewJob, bestLineJob),
];
