import { seatToMove } from "../../document/match";
import { askForHint, stopThinking, thought } from "../../document/thinking";
import { Button } from "../controls/Section";
import { openNewGame } from "../dialogs/Dialog";

export function PlayButtons() {
  const canStop = thought.value?.purpose === "hint" || thought.value?.best !== undefined;
  return (
    <div class="row end">
      {canStop && <Button onClick={stopThinking}>Stop</Button>}
      {!canStop && seatToMove.value && !thought.value && <Button onClick={askForHint}>Hint</Button>}
      <Button onClick={openNewGame}>New game…</Button>
    </div>
  );
}
