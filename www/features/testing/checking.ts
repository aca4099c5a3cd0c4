// Comparing a program's output with the answer for the user's board: the difference at once, and its cause afterwards.

import { docOf, isReady } from "../../document/doc";
import {
  inputText,
  matchOnShow,
  pictureLacks,
  solvedBoardsOf,
  solvedOnShow,
  studyOnShow,
} from "../../document/selectors";
import { gameOnShow, setViewOf, showStage, switchGame, viewOf } from "../../document/view";
import type { Contrast, Diagnosis, Difference, Game } from "../../engine/bindings";
import { job, runOf } from "../../store/jobs";
import { expiry, field, type State } from "../../store/state";
import { goToEnd } from "../kilani";
import {
  chosenInputsOf,
  isLostTo,
  isTesting,
  replaceInSolution,
  setSolution,
  solutionOf,
  solutionsOf,
} from "./solution";

const TYPING_MILLIS = 200;

interface OutputCheck {
  isOpen: boolean;
  /** Whether the user has closed the check that a pasted output opened. */
  isDismissed?: boolean;
  /** Which of the diagnosis's causes is marked on the board. */
  cause: number;
  hasShownDifference: boolean;
}

export const [checkOf, setCheck] = field<OutputCheck>({ isOpen: false, cause: 0, hasShownDifference: false });

/** What the contestant's program did, if that came with the input on show, as on a verdict page. */
function pastedOf(state: State) {
  const { source, study } = solvedBoardsOf(state)[gameOnShow(state)] ?? {};
  const { ownOutput: output, verdict } = study?.surroundings ?? {};
  return (output ?? verdict) === undefined
    ? undefined
    : { output, verdict, key: `${source?.revision} ${source?.input}` };
}

export const pastedOutputExpiry = expiry(pastedOf, (state) =>
  setCheck(state, {
    isDismissed: false,
    hasShownDifference: checkOf(state).hasShownDifference && !pastedOf(state),
  }),
);

export function pastedRunOf(state: State): { output?: string; verdict?: string } | undefined {
  const pasted = pastedOf(state);
  return pasted?.key === solutionOf(state).typedOver ? undefined : pasted;
}

/** A pasted output opens the check by itself, but does not take the place of another input. */
export function isCheckOpen(state: State): boolean {
  const isInSight = !isTesting(state) || (chosenInputsOf(state)[gameOnShow(state)] ?? "mine") === "mine";
  const { isOpen, isDismissed } = checkOf(state);
  return isOpen || (pastedOf(state) !== undefined && isInSight && !isDismissed);
}

/** Its place is in "Test my solution", but while it is open Analyse shows it too. */
export function setChecking(state: State, isOpen: boolean): State {
  return setCheck(state, { isOpen, isDismissed: !isOpen });
}

/** An empty box has nothing to check, but a verdict page may tell that the program printed nothing. */
export function outputOf(state: State): string | undefined {
  const pasted = pastedRunOf(state);
  if (pasted) return pasted.output;
  const own = solutionOf(state).output;
  return /\S/.test(own) ? own : undefined;
}

function checkOwnOutput(state: State): State {
  const next = setSolution(state, { typedOver: pastedOf(state)?.key });
  return setCheck(next, { isOpen: true, cause: 0, hasShownDifference: false });
}

/** For the game on show. */
export function setOutput(state: State, output: string): State {
  return checkOwnOutput(setSolution(state, { output }));
}

function showCheck(state: State, game: Game): State {
  const next = switchGame(state, game);
  return checkOwnOutput(matchOnShow(next) ? showStage(next, game) : next);
}

export function replaceOutput(state: State, output: string, game: Game): State {
  const lost = isLostTo(solutionsOf(state)[game].output, output) && "your program's output";
  return replaceInSolution(state, { game, change: { output }, show: showCheck, lost });
}

export function chooseCause(state: State, cause: number): State {
  return showDifference(setCheck(state, { cause }));
}

/** Null if the output is right, and undefined while that is not known. */
export function firstDifferenceOf(state: State): Difference | null | undefined {
  return runOf(state, checkJob)?.result;
}

export function diagnosisOf(state: State): Diagnosis | undefined {
  return runOf(state, diagnoseJob)?.result;
}

function isOnShow(state: State, { dataSet }: { dataSet: number }): boolean {
  return dataSet === studyOnShow(state)?.dataSet && !pictureLacks(state).change;
}

/** The first difference, while its data set is on show. */
export function differenceOf(state: State): Difference | undefined {
  const found = firstDifferenceOf(state);
  return found && isOnShow(state, found) ? found : undefined;
}

/** A grid that the program printed counts before a mistake that only fits its numbers. */
export function contrastIn({ printedGrid, causes }: Diagnosis, cause = 0): Contrast | undefined {
  return printedGrid ?? (causes[cause] ?? causes[0])?.contrast;
}

export function contrastOf(state: State): Contrast | undefined {
  const diagnosis = diagnosisOf(state);
  return diagnosis && isOnShow(state, diagnosis) ? contrastIn(diagnosis, checkOf(state).cause) : undefined;
}

export function showDifference(state: State): State {
  const found = firstDifferenceOf(state);
  if (!found) return state;
  switch (gameOnShow(state)) {
    case "influence":
      return setViewOf(state, "influence", { dataSet: found.dataSet, player: found.player ?? 1 });
    case "kilani":
      return goToEnd(state);
  }
}

export const checkJob = job({
  task(state) {
    const output = outputOf(state);
    const { game } = viewOf(state);
    const isWanted = isReady(state) && !matchOnShow(state) && isCheckOpen(state);
    // Only its study tells which part of a longer text is the input.
    const isKnown = !pictureLacks(state).change || solvedOnShow(state)?.source.text === docOf(state)[game].board.text;
    return isWanted && isKnown && output !== undefined && { text: inputText(state), game, output };
  },
  async run(task, { engine, clock, signal }) {
    await clock.sleep(TYPING_MILLIS, signal);
    return (await engine.run("firstDifference", task, signal)) ?? null;
  },
  // Only new output moves the view; an edit to the board must leave the user where they are.
  done: (state): State =>
    setCheck(checkOf(state).hasShownDifference ? state : showDifference(state), {
      cause: 0,
      hasShownDifference: true,
    }),
  failure: "Your output was not checked",
});

export const diagnoseJob = job({
  task: (state) => firstDifferenceOf(state) && runOf(state, checkJob)?.task,
  run: (task, { engine, signal }) => engine.run("diagnose", task, signal),
  failure: "No cause was looked for",
});
