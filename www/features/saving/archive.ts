// Earlier work follows every board and game of the user's own, so it holds the last state of one that is replaced.

import { docOf, firstDoc, GAME_NAMES, identityOf, isRestored, STAGES, type Stage } from "../../document/doc";
import { isEmbedded } from "../../document/embedding";
import { showStage, viewOf } from "../../document/view";
import type { State } from "../../store/state";
import { hasMatchJustEnded } from "../play";
import { workOf } from "./sheets";
import { savingOf, setSaving } from "./state";
import type { ArchiveEntry } from "./storage";

function entriesOf(state: State, stage: Stage): ArchiveEntry[] {
  const doc = docOf(state);
  const identity = identityOf(doc, stage);
  if (!identity?.isOwn || (stage === "match" && doc.match?.cells.length === 0)) return [];
  const part = stage === "match" ? doc.match : { board: doc[stage].board, draft: null };
  const work = workOf({ ...firstDoc(""), [stage]: part }, viewOf(showStage(state, stage)));
  const title = stage === "match" ? "Game" : GAME_NAMES[stage];
  return [{ id: identity.id, revision: identity.revision, stage, title, work }];
}

export function archiveOwnWork(state: State, before: State): State {
  const hasEnded = hasMatchJustEnded(state, before);
  if ((docOf(before) === docOf(state) && !hasEnded) || !isRestored(before) || isEmbedded(state)) return state;
  const fresh = STAGES.flatMap((stage) => {
    // Under an id of its own, so that a finished game stays though its last move is undone.
    if (stage === "match" && hasEnded)
      return entriesOf(state, stage).map((game) => ({ ...game, id: `end.${game.revision}` }));
    const old = identityOf(docOf(before), stage);
    const now = identityOf(docOf(state), stage);
    if (old?.id === now?.id) return old?.revision === now?.revision ? [] : entriesOf(state, stage);
    return [...entriesOf(before, stage), ...entriesOf(state, stage)];
  });
  if (fresh.length === 0) return state;
  const older = savingOf(state).pending.filter(({ id }) => fresh.every((entry) => entry.id !== id));
  return setSaving(state, { pending: [...older, ...fresh] });
}
