// The input on show: the one that failed, the contest's sample, or the user's own board.

import { toolInHand } from "../../board/options";
import { adoptExhibit } from "../../document/adoption";
import { docOf } from "../../document/doc";
import { SAMPLES } from "../../document/examples";
import { unreadText } from "../../document/selectors";
import { type Exhibit, gameOnShow, setMode } from "../../document/view";
import type { Evidence, Game, TestReport } from "../../engine/bindings";
import { END_OF_TIME } from "../../engine/plain-options";
import { field, type State, variable } from "../../store/state";
import { testByHandOnShow } from "./by-hand";
import { isCheckOpen, setChecking } from "./checking";
import type { TestRequest } from "./runner/types";
import { chosenInputsOf, hasCode, type InputName, isTesting, setChosenInputs } from "./solution";
import { reportOnShow, testOnShow } from "./tests";
import { isByHand } from "./toolchain";

/** It outlasts its test, so that the mended program can be run on it. A test by hand has no request. */
export interface Failing {
  evidence: Evidence;
  report: TestReport;
  request?: TestRequest;
  exhibit: Exhibit;
}

const [failingsOf, setFailings] = field<Partial<Record<Game, Failing>>>({});
const [failureCountOf, setFailureCount] = variable(0);

const AT_END = { time: { moment: END_OF_TIME } };

function exhibitOfText(id: string, text: string, game: Game): Exhibit {
  return { id, text, view: game === "kilani" ? AT_END : undefined };
}

export function failingOnShow(state: State): Failing | undefined {
  const failing = failingsOf(state)[gameOnShow(state)];
  if (isByHand(state)) return failing?.report === reportOnShow(state) ? failing : undefined;
  return failing?.request && hasCode(state) ? failing : undefined;
}

/** Whether the user took up the input while the test ran. Their next key or click is meant for that one. */
function isAtWorkOnInput(state: State): boolean {
  const test = testOnShow(state);
  if (!test || !isTesting(state)) return false;
  return (
    toolInHand(state) !== "inspect" || unreadText(state) !== undefined || docOf(state)[test.request.game] !== test.own
  );
}

/** A new verdict brings its failing input on show, and a pass ends the last one. */
export function followVerdict(state: State): State {
  const game = gameOnShow(state);
  const report = reportOnShow(state);
  if (!report || report.verdict === "not-tested" || report === failingsOf(state)[game]?.report) return state;
  const { evidence } = report;
  if (!evidence) return setFailings(state, { [game]: undefined });
  const count = failureCountOf(state) + 1;
  const exhibit = exhibitOfText(`failure ${count}`, evidence.retry.input, game);
  exhibit.view ??= { dataSet: evidence.diagnosis.dataSet, player: evidence.difference?.player ?? 1 };
  const failing = { evidence, report, request: testOnShow(state)?.request, exhibit };
  const next = setFailings(setFailureCount(state, count), { [game]: failing });
  return isAtWorkOnInput(state) ? next : setChosenInputs(next, { [game]: "failing" });
}

export function inputNameOf(state: State): InputName {
  if (isCheckOpen(state)) return "mine";
  if (isByHand(state)) return failingOnShow(state) ? "failing" : "sample";
  const game = gameOnShow(state);
  const { board, draft } = docOf(state)[game];
  const name = chosenInputsOf(state)[game] ?? (board.isOwn || draft ? "mine" : "sample");
  return name === "failing" && !failingOnShow(state) ? "sample" : name;
}

export function chooseInput(state: State, name: InputName): State {
  return setChosenInputs(isCheckOpen(state) ? setChecking(state, false) : state, { [gameOnShow(state)]: name });
}

/** By hand, the input that the user is asked about takes the sample's place. */
export function inputExhibit(state: State): Exhibit | undefined {
  if (!isTesting(state)) return undefined;
  const game = gameOnShow(state);
  switch (inputNameOf(state)) {
    case "mine":
      return undefined;
    case "failing":
      return failingOnShow(state)?.exhibit;
    case "sample": {
      const text = testByHandOnShow(state)?.step.request?.input ?? SAMPLES[game];
      return exhibitOfText(text, text, game);
    }
  }
}

/** Undo brings the user's earlier board back. */
export function openInAnalyse(state: State): State {
  return setMode(setChecking(adoptExhibit(state), false), "analyse");
}
