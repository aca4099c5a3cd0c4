// Comparing a program's output with the answer for the user's board: the difference at once, and its cause afterwards.

import type { Contrast, Diagnosis, Difference } from "../engine/bindings";
import { textOf } from "./intake";
import { job, runOf } from "./jobs";
import { warn } from "./notices";
import { currentStudy, inputText, isCheckOpen, isReady, matchOnShow, pastedOutput, studyOnShow } from "./selectors";
import { setSolution, solutionOf } from "./solution";
import type { Passing, State } from "./state";
import { goToEnd } from "./timeline";
import { setGameView, setPassing } from "./update";

const TYPING_MILLIS = 200;

function setCheck(state: State, change: Partial<Passing["check"]>): State {
  return setPassing(state, { check: { ...state.passing.check, ...change } });
}

/** Its place is in "Test my solution", but while it is open Analyse shows it too. */
export function setChecking(state: State, isOpen: boolean): State {
  return setCheck(state, isOpen ? { isOpen } : { isOpen, setsAsidePasted: true });
}

export function outputOf(state: State): string {
  return pastedOutput(state) ?? solutionOf(state).output;
}

/** For the game on show. */
export function setOutput(state: State, output: string): State {
  return setCheck(setSolution(state, { output }), {
    isOpen: true,
    setsAsidePasted: true,
    file: undefined,
    cause: 0,
    hasShownDifference: false,
  });
}

export function openOutput(state: State, file: File | undefined): State {
  return setCheck(state, { file });
}

export const readingOutput = job({
  name: "output file",
  task: (state) => isReady(state) && state.passing.check.file && { file: state.passing.check.file },
  run: ({ file }) => textOf(file),
  done: setOutput,
  refused: (state, reason) => warn(openOutput(state, undefined), reason),
  failure: "The file was not opened",
  cancel: (state) => openOutput(state, undefined),
});

export function chooseCause(state: State, cause: number): State {
  return showDifference(setCheck(state, { cause }));
}

/** Null if the output is right, and undefined while that is not known. */
export function firstDifferenceOf(state: State): Difference | null | undefined {
  return runOf(state, checking)?.result;
}

export function diagnosisOf(state: State): Diagnosis | undefined {
  return runOf(state, diagnosing)?.result;
}

/** The first difference, while its data set is on show. */
export function differenceOf(state: State): Difference | undefined {
  const found = firstDifferenceOf(state);
  return found && found.dataSet === currentStudy(state)?.study.dataSet ? found : undefined;
}

/** A grid that the program printed counts before a mistake that only fits its numbers. */
export function contrastIn({ printedGrid, causes }: Diagnosis, cause = 0): Contrast | undefined {
  return printedGrid ?? (causes[cause] ?? causes[0])?.contrast;
}

export function contrastOf(state: State): Contrast | undefined {
  const diagnosis = diagnosisOf(state);
  const isOnShow = diagnosis && diagnosis.dataSet === currentStudy(state)?.study.dataSet;
  return isOnShow ? contrastIn(diagnosis, state.passing.check.cause) : undefined;
}

/** The cells that the program gives to someone else. */
export function markedCellsOf(state: State): number[] | undefined {
  return contrastOf(state)?.cells;
}

export function showDifference(state: State): State {
  const found = firstDifferenceOf(state);
  if (!found) return state;
  switch (state.view.game) {
    case "influence":
      return setGameView(state, { dataSet: found.dataSet, player: found.player ?? 1 });
    case "kilani":
      return goToEnd(state);
  }
}

export const checking = job({
  name: "check",
  task(state) {
    const output = outputOf(state);
    const { game } = state.view;
    const isWanted = isReady(state) && !matchOnShow(state) && isCheckOpen(state) && /\S/.test(output);
    // Only its study tells which part of a longer text is the input.
    const isKnown = currentStudy(state) || studyOnShow(state)?.source.text === state.document[game].board.text;
    return isWanted && isKnown && { text: inputText(state), game, output };
  },
  async run(task, { engine, clock, signal }) {
    await clock.sleep(TYPING_MILLIS, signal);
    return (await engine.run("firstDifference", task, signal)) ?? null;
  },
  // Only new output moves the view; an edit to the board must leave the user where they are.
  done: (state): State =>
    setCheck(state.passing.check.hasShownDifference ? state : showDifference(state), {
      cause: 0,
      hasShownDifference: true,
    }),
  failure: "Your output was not checked",
});

export const diagnosing = job({
  name: "diagnose",
  task: (state) => firstDifferenceOf(state) && runOf(state, checking)?.task,
  run: (task, { engine, signal }) => engine.run("diagnose", task, signal),
  failure: "No cause was looked for",
});
