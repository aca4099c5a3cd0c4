// Test my solution: the user's code, running it against the judge, and checking a pasted output.

import { addDifferences } from "../../board/options";
import { addModes, addStageOverrides, type ScreenProps } from "../../board/stages";
import { GAMES } from "../../document/doc";
import { addFolds } from "../../document/panels/TextPanel";
import { addPlaces, addReceivers, type Place } from "../../document/routes";
import { matchOnShow } from "../../document/selectors";
import { addBoardHosts } from "../../document/view";
import type { Game } from "../../engine/bindings";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature, type State } from "../../store/state";
import { noticeExpiry } from "../../ui/notices";
import { onDemand } from "../../ui/on-demand";
import { useSelect } from "../../ui/page";
import { addSavedParts, addSavedTexts } from "../saving";
import { replaceNextOutput } from "./by-hand";
import {
  checkJob,
  contrastOf,
  diagnoseJob,
  differenceOf,
  isCheckOpen,
  pastedOutputExpiry,
  replaceOutput,
  setCheck,
} from "./checking";
import { testStageOf } from "./extensions";
import { isTesting, setChosenInputs, showTesting, solutionsOf } from "./solution";
import { replaceCode } from "./source";
import { SAVED_SOLUTIONS, SOLUTION_TEXTS } from "./stored";
import { findToolchainJob, isByHand } from "./toolchain";

export { addRuleLinks } from "./extensions";
export { hasCode, showTesting } from "./solution";

const TestMode = onDemand<ScreenProps>(
  () => import("./panels/TestMode"),
  ({ children }) => <main>{children}</main>,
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

/** The user's board is Run's input, or where nothing can be run, the one to check an output against. */
function hostBoard(state: State, game: Game): State | undefined {
  if (!isTesting(state)) return undefined;
  const next = setChosenInputs(showTesting(state, game), { [game]: "mine" });
  return isByHand(next) ? setCheck(next, { isOpen: true }) : next;
}

/** The rest is in `workspace.ts`, which loads with the mode. */
export const testing: Feature = [
  addModes({
    mode: "test",
    label: "Test my solution",
    shortLabel: "Test",
    games: GAMES,
    Screen: TestMode,
  }),
  addStageOverrides((state) => (isTesting(state) ? testStageOf(state)(state) : undefined)),
  addFolds(() => useSelect(isCheckOpen) && <Check />),
  addDifferences((state) => ({ player: differenceOf(state)?.player, cells: contrastOf(state)?.cells })),
  addPlaces(placeOf),
  addBoardHosts(hostBoard),
  addReceivers({ destination: "code", receive: replaceCode }, { destination: "output", receive: receiveOutput }),
  addSavedParts(SAVED_SOLUTIONS),
  addSavedTexts(...SOLUTION_TEXTS),
  addReactions(pastedOutputExpiry, noticeExpiry(solutionsOf)),
  addJobs(checkJob, diagnoseJob, findToolchainJob),
];
