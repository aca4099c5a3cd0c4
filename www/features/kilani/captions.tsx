import { viewportOf } from "../../board/camera";
import { cursorOf } from "../../board/cursor";
import { Key } from "../../board/Key";
import { viewName } from "../../board/options";
import { useScene } from "../../board/scene";
import type { Track } from "../../board/stages";
import { isAnswerHidden, isEmbedded } from "../../document/embedding";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import type { KilaniProbe, Taking } from "../../engine/bindings";
import { isAlike, type State } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { capitalised, counted, formatNumber } from "../../ui/words";
import { goToTaking, isTakenYet } from "./time";

const RULE = "Players spread in turn, as many steps as their speed.";

const hasNoCastle = (state: State) => studyOnShow(state)?.scoreTable.scores[0]?.every((score) => score === 0);

/** How to read the picture. It names only what is on show. */
function keyOf(state: State, { place, isAtEnd }: Track, hasDots: boolean): string {
  if (hasNoCastle(state) && !isEmbedded(state)) return "Choose Castle, and draw one for each player.";
  const view = viewName(state);
  if (view === "search" && kilaniSummary(state)?.isTraced)
    return isAtEnd ? "Lines lead back to castles." : "Strong cells wait in a queue. Lines lead back to castles.";
  if (view === "search") return "Strong cells are each player's frontier.";
  if (view === "rounds" && place > 0) return "Each cell shows the round that took it.";
  if (view === "distances" && place > 0) return "Each cell shows its steps from its castle.";
  if (isAnswerHidden(state)) return "Press Play to watch.";
  if (isAtEnd) return "Pick a cell to see how it was reached.";
  return `${place > 0 ? "Strong cells are new. " : ""}${hasDots ? "Dots" : "Tints"} show who takes the rest.`;
}

export function KilaniKey() {
  const { track, askScene } = useScene();
  const key = useSelect((state) => {
    const hasDots = askScene((scene) => scene.isDetailed(viewportOf(state))) ?? true;
    return track.value && keyOf(state, track.value, hasDots);
  });
  return <Key rule={RULE}>{key}</Key>;
}

function fate({ player, round, step, castle, stepsFromCastle, rival }: Taking, isPast: boolean): string {
  const when = `${isPast ? "was" : "will be"} taken in round ${formatNumber(round)}, at step ${formatNumber(step)} of player ${player}'s turn`;
  if (rival) return `${when}. Only turn order decides: player ${rival} would take it by moving first.`;
  return `${when}, ${counted(stepsFromCastle, "step")} from the castle at ${castle}.`;
}

function Fate({ cell: { content, taking } }: { cell: KilaniProbe }) {
  const { send, state } = usePage();
  const { askScene } = useScene();
  const isSelected = useSelect((state) => {
    const { hovered, selected } = cursorOf(state);
    return !hovered || isAlike(hovered, selected);
  });
  const isHidden = useSelect(isAnswerHidden);
  if (content === "wall") return "is a wall.";
  if (content !== "empty") return `is a castle of player ${content.piece}.`;
  const isPast = (taking && askScene(() => isTakenYet(state.value, taking))) ?? false;
  if (isHidden && !isPast) return "is still empty.";
  if (!taking) return "is never reached.";
  return (
    <>
      {fate(taking, isPast)}{" "}
      {isSelected && (
        <Button kind="quiet" onClick={() => send(goToTaking, taking)}>
          Go to that moment
        </Button>
      )}
    </>
  );
}

export function KilaniCell() {
  const cell = useScene().probe.value;
  if (cell?.game !== "kilani") return null;
  return (
    <>
      <b>{capitalised(cell.name)}</b> <Fate cell={cell} />
    </>
  );
}
