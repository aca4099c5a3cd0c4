// Short messages: a link was copied, an edit was refused, the solver was restarted.

import { addJobs, job } from "../store/jobs";
import { solverOf } from "../store/solver";
import { addReactions, expiry, type Feature, type Reaction, type Send, type State, variable } from "../store/state";

const NOTICING_MILLIS = 4000;
const MILLIS_A_CHARACTER = 60;

export interface Notice {
  text: string;
  button?: { label: string; onClick: (send: Send) => void };
  /** Shown in a field, to be copied by hand. */
  toCopy?: string;
  /** A problem stays until the user's next change, and a lasting one until it is dismissed. */
  problem?: "passing" | "lasting";
}

export const [noticeOf, notify] = variable<Notice | undefined>(undefined);

export function warn(state: State, text: string, button?: Notice["button"]): State {
  return notify(state, { text, button, problem: "passing" });
}

/** Adds a sentence to what has been said since `before`, or else says it alone. */
export function addToNotice(state: State, before: State, sentence: string | undefined): State {
  const said = noticeOf(state) === noticeOf(before) ? undefined : noticeOf(state);
  return sentence ? notify(state, { ...said, text: said ? `${said.text} ${sentence}` : sentence }) : state;
}

export function dismissNotice(state: State): State {
  return notify(state, undefined);
}

export function dismissUnlessLasting(state: State): State {
  return noticeOf(state)?.problem === "lasting" ? state : dismissNotice(state);
}

/** A notice may no longer be true once this subject changes, so it ends then, unless the same action has given it. */
export function noticeExpiry(subjectOf: (state: State) => object): Reaction {
  const end = expiry(subjectOf, dismissUnlessLasting);
  return (state, before) => (noticeOf(state) === noticeOf(before) ? end(state, before) : state);
}

const fadeNoticeJob = job({
  task(state) {
    const notice = noticeOf(state);
    return notice && !notice.problem && { notice };
  },
  run: ({ notice }, { clock, signal }) =>
    clock.sleep(NOTICING_MILLIS + notice.text.length * MILLIS_A_CHARACTER, signal),
  done: dismissNotice,
});

function noticeCrash(state: State, before: State): State {
  const { generation, status } = solverOf(state);
  if (generation === solverOf(before).generation) return state;
  const text = "The solver crashed and was restarted. Your text is safe.";
  // A solver that has been stopped is shown as a failure instead.
  return status === "stopped" ? dismissNotice(state) : notify(state, { text, problem: "lasting" });
}

export const noticesFeature: Feature = [addJobs(fadeNoticeJob), addReactions(noticeCrash)];
