// What a question changes about the board: a click answers it, and an exercise brings its own timeline.

import { Key } from "../../board/Key";
import type { StageSpec } from "../../board/stages";
import { trackOf, travel } from "../../board/time";
import { gameOnShow } from "../../document/view";
import type { Game } from "../../engine/bindings";
import type { State } from "../../store/state";
import { onDemand } from "../../ui/on-demand";
import { INFLUENCE_STAGE, RULE } from "../influence";
import { KILANI_STAGE } from "../kilani";
import { FRAMES_IN_TIME, frameOf, isLearning, nextExercise, previousLesson } from "./exercise";
import { answerOf, isBoardAsking, isPastReason, marksOf, pick, showMe } from "./question";

const Question = onDemand(
  () => import("./panels/Question"),
  ({ children }) => children,
);

/** A presenter's clicker goes through the frames, then to the answer, and then to the next exercise. */
function turnPage(state: State, by: number): State {
  const track = trackOf(state);
  if (by < 0) return track?.place ? travel(state, by) : previousLesson(state);
  const { feedback } = answerOf(state);
  const isAtEnd = track?.isAtEnd ?? true;
  const isAtAnswer = feedback?.sequel === "rewind" ? !isPastReason(state) : isAtEnd;
  if (feedback?.verdict === "right" && isAtAnswer) return nextExercise(state);
  return isAtEnd ? showMe(state) : travel(state, by);
}

function exerciseStage(stage: StageSpec): StageSpec {
  return {
    ...stage,
    views: [],
    tools: ["inspect"],
    time: FRAMES_IN_TIME,
    travel: undefined,
    turnPage,
    pick,
    renderOptions(state) {
      const shot = frameOf(state)?.shot;
      const marks = marksOf(state);
      return { ...shot, ...marks, explained: shot?.explained ?? marks.explained };
    },
  };
}

function askingStage(stage: StageSpec): StageSpec {
  return {
    ...stage,
    tools: ["inspect"],
    pick,
    renderOptions: (state) => ({ ...stage.renderOptions?.(state), ...marksOf(state) }),
    Tools: () => null,
    Scores: () => (
      <>
        <stage.Scores />
        <Question />
      </>
    ),
  };
}

const STAGES: Record<Game, { exercise: StageSpec; asking: StageSpec }> = {
  influence: {
    exercise: exerciseStage(INFLUENCE_STAGE),
    asking: askingStage({ ...INFLUENCE_STAGE, Key: () => <Key rule={RULE} /> }),
  },
  kilani: { exercise: exerciseStage(KILANI_STAGE), asking: askingStage(KILANI_STAGE) },
};

export function questionStageOf(state: State): StageSpec | undefined {
  const { exercise, asking } = STAGES[gameOnShow(state)];
  if (isLearning(state)) return exercise;
  return isBoardAsking(state) ? asking : undefined;
}
