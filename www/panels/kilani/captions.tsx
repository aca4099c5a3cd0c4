import { hovered, isSameCell, selected, view } from "../../board/state";
import { goToMoment, now, stride } from "../../document/timeline";
import type { KilaniProbe } from "../../engine/bindings";
import { Button } from "../controls/Section";
import { capitalised, counted, figure } from "../controls/words";

export function KilaniKey() {
  if (view.value === "rounds") return "Each cell is coloured by the round that claimed it.";
  if (view.value === "search") {
    return "Outlined cells are each player's frontier, from which the next step is taken. Numbers count the steps of a turn.";
  }
  return `Strong cells were taken in this ${stride.value}, and bands show the rounds. Pick a cell to see how it was reached.`;
}

function fate({ content, taking }: KilaniProbe): string {
  if (content === "wall") return "is a wall.";
  if (content !== "empty") return `is a castle of player ${content.piece}.`;
  if (!taking) return "is never reached.";
  const { player, moment, round, step, castle, stepsFromCastle } = taking;
  const verb = moment <= (now.value?.moment ?? 0) ? "was" : "will be";
  const when = `round ${figure(round)}, at step ${figure(step)} of player ${player}'s turn`;
  return `${verb} taken in ${when}, ${counted(stepsFromCastle, "step")} from the castle at ${castle}.`;
}

export function KilaniCell({ cell }: { cell: KilaniProbe }) {
  const moment = cell.taking?.moment;
  const isSelected = !hovered.value || isSameCell(hovered.value, selected.value);
  return (
    <>
      <b>{capitalised(cell.name)}</b> {fate(cell)}{" "}
      {moment !== undefined && isSelected && (
        <Button kind="quiet" onClick={() => goToMoment(moment)}>
          Go to that moment
        </Button>
      )}
    </>
  );
}
