// The line under a game's board.

import { cursorOf } from "../../board/cursor";
import { Key } from "../../board/Key";
import { useScene } from "../../board/scene";
import { movesOnShow } from "../../document/selectors";
import { isAlike, type State } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { InfluenceCell, RULE } from "../influence";
import { betterMoveOf } from "./review";
import { isOver, playOf } from "./state";

function keyOf(state: State): string {
  if (playOf(state).line) return "Both sides play their best. Your game is as you left it.";
  if (betterMoveOf(state)) return "The dashed ring is a better move. Play it to try again.";
  if (isOver(state)) return "Choose a move in the list to see what it was worth.";
  return movesOnShow(state)?.ply
    ? "A ring marks the last move. Grey cells are tied."
    : "Take turns placing one: most cells wins.";
}

export function MatchKey() {
  return <Key rule={RULE}>{useSelect(keyOf)}</Key>;
}

/** A click there replaces the last move, so a preview of the next would mislead. */
export function isAtBetterMove(state: State): boolean {
  const { hovered, selected } = cursorOf(state);
  const better = betterMoveOf(state);
  return better !== undefined && isAlike(better, hovered ?? selected);
}

export function MatchCell() {
  const name = useScene().probe.value?.name;
  const { media } = usePage();
  const isTapped = useSelect((state) => !cursorOf(state).hovered && !cursorOf(state).hasCursor);
  if (!useSelect(isAtBetterMove)) return <InfluenceCell />;
  return (
    <>
      <b>{name}</b> is a better move. {isTapped && media.isTouchScreen.value ? "Tap again to play" : "Play"} it in place
      of the last one.
    </>
  );
}
