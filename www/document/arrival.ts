// The one way for a board to arrive, whatever asked for it.

import type { Game } from "../engine/bindings";
import type { State } from "../store/state";
import { addToNotice, notify } from "../ui/notices";
import { closeDialog } from "../ui/open-dialog";
import { listed } from "../ui/words";
import { type Board, boxTextOf, type Doc, docOf, GAME_NAMES, GAMES, gameOf, identityOf, newIdentity } from "./doc";
import { changeEmbedding, embeddingOf, isEmbedded } from "./embedding";
import { type ChangePlace, commit, historyOf, isUnseen, setHistory, tellOfLoss, undo } from "./history";
import { pendingEditsOf, setPendingEdits } from "./pending-edits";
import { dropRequest, overtake, requestOf, requestOfKind, TEXT_REQUEST } from "./requests";
import { resetPlace, reveal, showStage, stageOnShow } from "./view";

export function canCancelArrival(state: State): boolean {
  return !isEmbedded(state) && (requestOf(state) !== null || isUnseen(state, stageOnShow(state)));
}

/** Calls off a board that is being fetched, read or solved for the first time. */
export function cancelArrival(state: State): State {
  if (!canCancelArrival(state)) return state;
  const next = undo(state);
  return requestOf(state) ? next : setHistory(next, { future: historyOf(next).future.slice(1) });
}

/** Meets the request with a change. The page goes to it, unless the user has gone elsewhere in the meantime. */
export function arrive(state: State, change: Partial<Doc>, place: Omit<ChangePlace, "from">): State {
  const { to } = place;
  const here = stageOnShow(state);
  const { from = here, origin, remark, older } = requestOf(state) ?? {};
  const otherEdits = pendingEditsOf(state).filter(({ game }) => game !== to);
  let next = commit(setPendingEdits(dropRequest(overtake(state, older)), otherEdits), change, { ...place, from });
  // An embedded page has no earlier board than its link's to go back to.
  if (origin === "link" && isEmbedded(state) && !embeddingOf(state)?.hasLink) next = setHistory(next, historyOf(state));
  next = changeEmbedding(next, { hasLink: true, linkProblem: undefined });
  const id = identityOf(docOf(next), to)?.id;
  if (id && id !== identityOf(docOf(state), to)?.id) next = setHistory(next, { unseenId: id });
  if (origin === "dialog") next = closeDialog(next);
  if (here === from) next = (origin === "link" ? showStage : reveal)(next, to);
  else if (here !== to)
    next = notify(next, { text: `Your input has gone to ${to === "match" ? "Play" : GAME_NAMES[to]}.` });
  const loss = lossBetween(state, next);
  return addToNotice(loss ? tellOfLoss(next, state, loss) : next, state, remark);
}

/** What an arrival has taken out of Board input, if that was the user's own and they did not type over it. */
function lossBetween(before: State, after: State): string | undefined {
  if (isEmbedded(before) || requestOfKind(before, TEXT_REQUEST)?.details.isTyped) return undefined;
  const losses = GAMES.flatMap((game) => {
    const old = docOf(before)[game];
    const isLost = (old.draft || old.board.isOwn) && boxTextOf(old) !== boxTextOf(docOf(after)[game]);
    return isLost ? [`your ${old.draft ? "unfinished text" : "board"} in ${GAME_NAMES[game]}`] : [];
  });
  return losses.length > 0 ? `That replaced ${listed(losses)}.` : undefined;
}

/** Refused text leaves the box that a new board was put into, even if that board belongs to the other game. */
function withoutDraft(state: State): Partial<Doc> {
  const home = gameOf(requestOf(state)?.from ?? stageOnShow(state));
  const { board, draft } = docOf(state)[home];
  return draft ? { [home]: { board, draft: null } } : {};
}

/** Puts a text that is known to be good in place of a game's board. */
export function replaceBoard(
  state: State,
  game: Game,
  text: string,
  { isOwn, joinsLast }: { isOwn: boolean; joinsLast?: boolean },
): State {
  const [next, identity] = newIdentity(state, isOwn);
  const old = docOf(state)[game];
  // The same text again is no new step for Undo, and no second entry in Earlier work.
  const isSame = old.board.text === text && (old.board.isOwn || !isOwn);
  const board = isSame ? old.board : { ...identity, text };
  const change = { ...withoutDraft(next), [game]: isSame && !old.draft ? old : { board, draft: null } };
  return resetPlace(arrive(next, change, { to: game, joinsLast }), game);
}

/** The same board with another text. */
export function revise(
  state: State,
  game: Game,
  next: Pick<Board, "text" | "derivation">,
  isNewBoard = false,
): [State, Partial<Doc>] {
  const [counted, identity] = newIdentity(state, true);
  const old = docOf(state)[game].board;
  const board = old.text === next.text ? old : { ...identity, id: isNewBoard ? identity.id : old.id, ...next };
  return [counted, { [game]: { board, draft: null } }];
}
