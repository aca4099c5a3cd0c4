// Test my solution: the user's code, running it against the judge, and checking a pasted output.

import { addDifferences } from "../../board/options";
import { addModes, type ScreenProps } from "../../board/stages";
import { GAMES } from "../../document/doc";
import { addFolds } from "../../document/panels/TextPanel";
import { addPlaces, addReceivers, type Place } from "../../document/routes";
import { matchOnShow } from "../../document/selectors";
import type { Game } from "../../engine/bindings";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State } from "../../store/state";
import { noticeExpiry } from "../../ui/notices";
import { onDemand } from "../../ui/on-demand";
import { useSelect } from "../../ui/page";
import { addSavedParts, addSavedTexts } from "../saving";
import { replaceNextOutput, testByHandJob } from "./by-hand";
import {
  checkJob,
  contrastOf,
  diagnoseJob,
  differenceOf,
  isCheckOpen,
  pastedOutputExpiry,
  replaceOutput,
} from "./checking";
import { isTesting, solutionsOf } from "./solution";
import { replaceCode } from "./source";
import { SAVED_SOLUTIONS, SOLUTION_TEXTS } from "./stored";
import { dropTestsOfOtherLanguage, findToolchainJob, isByHand, testJob } from "./tests";

const TestMode = onDemand<ScreenProps>(
  () => import("./panels/TestMode"),
  ({ toolbar, children }) => (
    <main>
      {toolbar}
      {children}
    </main>
  ),
);

const Check = onDemand(
  () => import("./panels/Check"),
  ({ children }) => children,
);

function placeOf(state: State): Place | undefined {
  if (isTesting(state)) return isCheckOpen(state) || isByHand(state) ? "testOutput" : "testCode";
  return isCheckOpen(state) && !matchOnShow(state) ? "analyseWithCheck" : undefined;
}

function receiveOutput(state: State, output: string, game: Game): State {
  const isAskedFor = isTesting(state) && isByHand(state) && !isCheckOpen(state);
  return (isAskedFor ? replaceNextOutput : replaceOutput)(state, output, game);
}

export const testing: Feature = [
  addModes({
    mode: "test",
    label: "Test my solution",
    shortLabel: "Test",
    games: GAMES,
    Screen: TestMode,
    // The user's own board is on show here only to check an output against.
    hidesBoard: (state) => !isCheckOpen(state),
  }),
  addFolds(() => useSelect(isCheckOpen) && <Check />),
  addDifferences((state) => ({ player: differenceOf(state)?.player, cells: contrastOf(state)?.cells })),
  addPlaces(placeOf),
  addReceivers({ destination: "code", receive: replaceCode }, { destination: "output", receive: receiveOutput }),
  addSavedParts(SAVED_SOLUTIONS),
  addSavedTexts(...SOLUTION_TEXTS),
  addReactions(pastedOutputExpiry, dropTestsOfOtherLanguage, noticeExpiry(solutionsOf)),
  addJobs(checkJob, diagnoseJob, findToolchainJob, testJob, testByHandJob),
];
