// The question on show, and the marking of an answer. It is an exercise's, or that of a board whose answer is hidden.

import { activePlayer } from "../../board/options";
import { chooseView } from "../../board/stages";
import { goToPlace, setPlayback, trackOf } from "../../board/time";
import { isAnswerHidden } from "../../document/embedding";
import { inputText, pictureLacks } from "../../document/selectors";
import { dataSetOf, gameOnShow, modeOnShow } from "../../document/view";
import type { Cell, Feedback, Posed, RenderOptions } from "../../engine/bindings";
import { job, runOf } from "../../store/jobs";
import { expiry, field, type State } from "../../store/state";
import { isCellTakenYet } from "../kilani";
import { exerciseOf, frameNumberOf, frameOf } from "./exercise";
import { passLesson, scorePuzzle } from "./progress";

interface Answer {
  /** What waits to be marked. Without a cell, it asks to be shown the answer. */
  pick?: { cell?: Cell };
  feedback?: Feedback;
  isGivenAway?: boolean;
}

export const [answerOf, setAnswer] = field<Answer>({});

function boardOf(state: State) {
  return { text: inputText(state), dataSet: dataSetOf(state, gameOnShow(state)) };
}

function hiddenBoardOf(state: State) {
  if (!isAnswerHidden(state) || modeOnShow(state) !== "analyse" || pictureLacks(state).change) return undefined;
  return { ...boardOf(state), player: activePlayer(state) };
}

export const poseJob = job({
  task: hiddenBoardOf,
  run: (board, { engine, signal }) => engine.run("pose", board, signal),
  // The picture must not give the answer before the question is read.
  done: (state, posed) => (posed?.asked && isCellTakenYet(state, posed.asked) ? goToPlace(state, 0) : state),
  failure: "The question did not load",
});

/** Whether a board with a hidden answer has a question, or may yet get one. */
export function isBoardAsking(state: State): boolean {
  const run = runOf(state, poseJob);
  return run?.status === "running" || run?.result !== undefined;
}

export function posedOf(state: State): Posed | undefined {
  return exerciseOf(state)?.posed ?? runOf(state, poseJob)?.result;
}

export const answerExpiry = expiry(
  (state) => exerciseOf(state) ?? hiddenBoardOf(state),
  (state) => setAnswer(state, { pick: undefined, feedback: undefined, isGivenAway: undefined }),
);

export function pick(state: State, cell: Cell): State {
  return setAnswer(state, { pick: { cell } });
}

export function showMe(state: State): State {
  return setAnswer(state, { pick: {} });
}

function credit(state: State, { verdict }: Feedback, isGivenAway: boolean): State {
  const place = exerciseOf(state)?.place;
  const isEarned = verdict === "right" && !isGivenAway;
  if (!place || verdict === "void") return state;
  if (place.kind === "puzzle") return scorePuzzle(state, place.seed, isEarned);
  return isEarned ? passLesson(state, place.number) : state;
}

function showSequel(state: State, { sequel }: Feedback): State {
  const exercise = exerciseOf(state);
  switch (sequel) {
    case "stay":
      return state;
    case "rewind":
      return exercise ? goToPlace(state, exercise.start) : chooseView(state, "territory");
    case "play":
      return setPlayback(state, { isRunning: trackOf(state)?.isAtEnd === false });
  }
}

export const markJob = job({
  task(state) {
    const { pick } = answerOf(state);
    const posed = posedOf(state);
    return pick && posed && { pick, posed };
  },
  run: ({ pick, posed }, { engine, signal, state }) =>
    engine.run("mark", { ...boardOf(state), question: posed.question, cell: pick.cell }, signal),
  done(state, feedback, { pick }) {
    const isGivenAway = !pick.cell;
    const next = setAnswer(state, { pick: undefined, feedback, isGivenAway });
    return showSequel(credit(next, feedback, isGivenAway), feedback);
  },
  failure: "Your answer was not marked",
  cancel: (state) => setAnswer(state, { pick: undefined }),
});

/** Whether the reason for the latest answer belongs to another frame than the one on show. */
export function isPastReason(state: State): boolean {
  const exercise = exerciseOf(state);
  return (
    answerOf(state).feedback?.sequel === "rewind" && exercise !== undefined && frameNumberOf(state) !== exercise.start
  );
}

/** The words for the picture on show, which is the frame's unless an answer has brought its own. */
export function captionOf(state: State): readonly string[] | undefined {
  return (isPastReason(state) ? undefined : answerOf(state).feedback?.story) ?? frameOf(state)?.story;
}

/** The question mark, the tick or the cross, and the cell whose picture gives the reason. */
export function marksOf(state: State): Partial<RenderOptions> {
  const { verdict, cell, explained } = answerOf(state).feedback ?? {};
  const picked = verdict === "right" ? { right: cell } : { wrong: cell };
  return { asked: posedOf(state)?.asked, ...(isPastReason(state) ? {} : { ...picked, explained }) };
}
