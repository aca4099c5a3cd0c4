// Every job, and what the user is told of them.

import { animating } from "./animation";
import { gliding } from "./camera";
import { checking, diagnosing, readingOutput } from "./checking";
import { describingEarlier, listingEarlier, openingEarlier } from "./earlier";
import { editing } from "./editing";
import { exporting } from "./exporting";
import { admitting, emptying, explainingDraft, generating, readingFile, shaping } from "./intake";
import { type Job, tryAgain } from "./jobs";
import { followingLink } from "./linking";
import { takingPosition } from "./match";
import { fadingNotice } from "./notices";
import { playingLine, reporting, reviewing } from "./review";
import { dismissStorageFailure, restoring, saving, trySavingAgain } from "./saving";
import { readingSource } from "./solution";
import { restartSolver, startingSolver } from "./solver";
import { findingStarts, startingMatch, startingQuickMatch } from "./starting";
import type { Event, State } from "./state";
import { studying } from "./studying";
import { checkingIndices, findingToolchain, testing, testingByHand } from "./testing";
import { hinting, replying } from "./thinking";
import { playingBack } from "./timeline";

/** The jobs that stand between the user's input and its picture. */
const BOARD_JOBS: readonly Job[] = [
  followingLink,
  openingEarlier,
  readingFile,
  generating,
  emptying,
  shaping,
  takingPosition,
  startingMatch,
  admitting,
  explainingDraft,
  startingQuickMatch,
  editing,
  studying,
];

/** A job may depend on the runs of those before it. */
export const JOBS: readonly Job[] = [
  startingSolver,
  restoring,
  ...BOARD_JOBS,
  replying,
  hinting,
  reporting,
  reviewing,
  playingLine,
  findingStarts,
  readingOutput,
  checking,
  diagnosing,
  readingSource,
  findingToolchain,
  testing,
  checkingIndices,
  testingByHand,
  playingBack,
  gliding,
  animating,
  exporting,
  saving,
  listingEarlier,
  describingEarlier,
  fadingNotice,
];

export interface Failure {
  text: string;
  retry: Event;
  cancel?: Event;
}

const SOLVER_STOPPED: Failure = { text: "The solver keeps crashing. Your text is safe.", retry: restartSolver };
const STORAGE_FAILED: Failure = {
  text: "This browser's storage is full or switched off, so your work may not survive a reload.",
  retry: trySavingAgain,
  cancel: dismissStorageFailure,
};

export function failuresOf(state: State): Failure[] {
  const ofJobs = JOBS.flatMap(({ name, failure, cancel }): Failure[] => {
    const run = state.runs[name];
    if (run?.status !== "failed" || typeof failure !== "string") return [];
    return [{ text: `${failure}: ${run.reason}.`, retry: (later) => tryAgain(later, name), cancel }];
  });
  return [
    ...(state.solver.status === "stopped" ? [SOLVER_STOPPED] : []),
    ...ofJobs,
    ...(state.saving.failure?.isDismissed === false ? [STORAGE_FAILED] : []),
  ];
}

/** While a board is on its way: how far it has come, if that is known. */
export function waitOf(state: State): { fraction?: number } | undefined {
  const run = BOARD_JOBS.map(({ name }) => state.runs[name]).find((run) => run?.status === "running");
  return run && { fraction: typeof run.news === "number" ? run.news : undefined };
}
