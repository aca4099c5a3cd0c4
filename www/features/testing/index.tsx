// Test my solution: the user's code, running it against the judge, and checking a pasted output.

import { addDifferences } from "../../board/options";
import { addModes, type ScreenProps } from "../../board/stages";
import { GAMES } from "../../document/doc";
import { addFolds } from "../../document/panels/TextPanel";
import { addJobs } from "../../store/jobs";
import { addReactions, type Feature } from "../../store/state";
import { onDemand } from "../../ui/on-demand";
import { useSelect } from "../../ui/page";
import { addSavedParts } from "../saving";
import {
  checkJob,
  contrastOf,
  diagnoseJob,
  differenceOf,
  isCheckOpen,
  outputFileJob,
  pastedOutputExpiry,
} from "./checking";
import { SAVED_SOLUTIONS } from "./solution";
import { sourceFileJob } from "./source";
import { checkIndicesJob, findToolchainJob, testByHandJob, testJob } from "./tests";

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
  addSavedParts(SAVED_SOLUTIONS),
  addReactions(pastedOutputExpiry),
  addJobs(outputFileJob, checkJob, diagnoseJob),
  addJobs(sourceFileJob, findToolchainJob, testJob, checkIndicesJob, testByHandJob),
];
