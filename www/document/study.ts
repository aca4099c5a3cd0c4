// Keeps the picture in step with the stage on show: text → board → study and scene.

import { Scene } from "../engine/bindings";
import { type Context, isRunning, job, jobsOf, runOf } from "../store/jobs";
import { solverOf } from "../store/solver";
import { expiry, type State } from "../store/state";
import { warn } from "../ui/notices";
import { firstGameState, gameOf, isReady, newId, setDoc } from "./doc";
import { refuseStored } from "./embedding";
import { markSeen } from "./history";
import { pendingEditsOf } from "./pending-edits";
import { requestOf } from "./requests";
import {
  matchOnShow,
  movesOnShow,
  pictureLacks,
  type SolvedBoard,
  type Source,
  setSolvedBoards,
  solvedBoardsOf,
  solvedOnShow,
  sourceOnShow,
  studyOnShow,
} from "./selectors";
import { exhibitOf, resetPlace, setViewOnShow, showStage } from "./view";

type StudyTask = Source & { regionsFirst: boolean };

function show(state: State, solved: SolvedBoard): State {
  const { stage, id, input, dataSet } = solved.source;
  let next = markSeen(setSolvedBoards(state, { [exhibitOf(state) ? "exhibit" : stage]: solved }), id);
  if (stage === "match") return next;
  // The solver takes the last input or data set for one that is past the end, and the view follows it.
  if (pendingEditsOf(state).length === 0) next = setViewOnShow(next, stage, { input });
  return stage === "influence" ? setViewOnShow(next, stage, { dataSet }) : next;
}

/** Content that was once accepted is refused only if its link or its saved record was damaged. */
function setAside(state: State, reason: string, { stage, text }: StudyTask): State {
  if (exhibitOf(state)) return warn(state, `That board cannot be shown: ${reason}.`);
  if (stage === "match") {
    const next = showStage(setDoc(state, { match: null }), "influence");
    return refuseStored(next, `That game cannot be replayed: ${reason}.`);
  }
  const [next, id] = newId(state);
  const withDraft = { ...firstGameState(stage, id), draft: { text, isTyped: false, isNewBoard: true } };
  return resetPlace(setDoc(next, { [stage]: withDraft }), stage);
}

export const studyJob = job({
  task(state) {
    const source = sourceOnShow(state);
    const solved = solvedOnShow(state);
    const lacks = pictureLacks(state);
    // The board that a link is about to replace is neither solved nor shown.
    const awaitsLink = !solved && requestOf(state)?.origin === "link";
    if (!source || !isReady(state) || awaitsLink || !(lacks.change || lacks.bestMoves)) return undefined;
    // A new board is shown only when it is wholly solved, so that it can be called off until then.
    const isChanged = solved?.source.id === source.id && lacks.change;
    return { ...source, regionsFirst: isChanged || source.stage === "match" };
  },
  run({ stage, text, input, dataSet, regionsFirst }, { engine, signal, report, state }: Context<number>) {
    const known = studyOnShow(state)?.scoreTable;
    const request = { text, game: gameOf(stage), input, dataSet, moves: movesOnShow(state), regionsFirst, known };
    return engine.run("study", request, signal, report);
  },
  delaysBoard: true,
  done: (state, { study, subject }, { regionsFirst: _, ...source }) =>
    show(state, {
      source: { ...source, input: study.surroundings.index, dataSet: study.dataSet },
      study: study.isWhole ? study : { ...study, answer: studyOnShow(state)?.answer ?? "" },
      scene: new Scene(subject),
    }),
  refused: setAside,
  failure: "The page could not solve this board",
});

export function scenesOf(state: State): Scene[] {
  return Object.values(solvedBoardsOf(state)).flatMap((solved) => solved?.scene ?? []);
}

/** Scenes die with the wasm instance that holds them, and are solved again from the document. */
export const forgetScenesAfterCrash = expiry(
  (state) => ({ generation: solverOf(state).generation }),
  (state) => setSolvedBoards(state, { influence: undefined, kilani: undefined, match: undefined, exhibit: undefined }),
);

/** While a board is on its way: how far it has come, if that is known. */
export function waitOf(state: State): { fraction?: number } | undefined {
  const waitedFor = jobsOf(state).find((each) => each.delaysBoard && isRunning(state, each));
  return waitedFor && { fraction: runOf(state, waitedFor)?.progress as number | undefined };
}

/** The position of the match on show, as a board of its own. */
export function positionOnShow({ state, engine, signal }: Pick<Context, "state" | "engine" | "signal">) {
  const match = matchOnShow(state);
  return match
    ? engine.run("singleBoard", { text: match.start, dataSet: 0, moves: movesOnShow(state) }, signal)
    : undefined;
}
