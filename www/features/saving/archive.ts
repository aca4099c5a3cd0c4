// Earlier work follows every board, game and text of the user's own, so it holds the last state of one that is replaced.

import { docOf, firstDoc, GAME_NAMES, identityOf, isRestored, STAGES, type Stage } from "../../document/doc";
import { isEmbedded } from "../../document/embedding";
import { showStage, viewOf } from "../../document/view";
import { isAlike, type State } from "../../store/state";
import { hasMatchJustEnded } from "../play";
import type { ArchiveEntry } from "./records";
import { contentOf } from "./saving";
import { workOf } from "./sheets";
import { savingOf, setSaving } from "./state";
import { changedTexts } from "./texts";

function entriesOf(state: State, stage: Stage) {
  const doc = docOf(state);
  const identity = identityOf(doc, stage);
  if (!identity?.isOwn || (stage === "match" && doc.match?.cells.length === 0)) return [];
  const part = stage === "match" ? doc.match : { board: doc[stage].board, draft: null };
  const work = workOf({ ...firstDoc(""), [stage]: part }, viewOf(showStage(state, stage)));
  const title = stage === "match" ? "Game" : GAME_NAMES[stage];
  return [{ id: identity.id, revision: identity.revision, stage, title, work }];
}

function changedBoards(state: State, before: State, hasEnded: boolean): ArchiveEntry[] {
  return STAGES.flatMap((stage) => {
    // Under an id of its own, so that a finished game stays though its last move is undone.
    if (stage === "match" && hasEnded)
      return entriesOf(state, stage).map((game) => ({ ...game, id: `end.${game.revision}` }));
    const old = identityOf(docOf(before), stage);
    const now = identityOf(docOf(state), stage);
    if (old?.id === now?.id) return old?.revision === now?.revision ? [] : entriesOf(state, stage);
    return [...entriesOf(before, stage), ...entriesOf(state, stage)];
  });
}

export function archiveOwnWork(state: State, before: State): State {
  if (!isRestored(before) || isEmbedded(state)) return state;
  const hasEnded = hasMatchJustEnded(state, before);
  if (!hasEnded && isAlike(contentOf(before), contentOf(state))) return state;
  const fresh = [...changedBoards(state, before, hasEnded), ...changedTexts(state, before)];
  if (fresh.length === 0) return state;
  const older = savingOf(state).pending.filter(({ id }) => fresh.every((entry) => entry.id !== id));
  return setSaving(state, { pending: [...older, ...fresh] });
}
