import { cursorOf } from "../../board/cursor";
import { Key } from "../../board/Key";
import { viewName } from "../../board/options";
import { useScene } from "../../board/scene";
import { isAnswerHidden, isEmbedded } from "../../document/embedding";
import { kilaniSummary, studyOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { KilaniProbe, Taking, Visit } from "../../engine/bindings";
import { isAlike, type State } from "../../store/state";
import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { capitalised, counted, formatNumber } from "../../ui/words";
import { useTime } from "./signals";
import { goToTaking, isByCell, isTakenYet } from "./time";

const RULE = "Players take turns to spread from their castles, as many steps as their speed.";
const QUEUES = "Numbers are places in a queue: the 1st leaves next. Lines lead back to castles.";

const hasNoCastle = (state: State) => studyOnShow(state)?.scoreTable.scores[0]?.every((score) => score === 0);

function VisitWords({ visit: { cell, player, taken } }: { visit: Visit }) {
  const neighbours = taken.length === 1 ? "neighbour joins" : "neighbours join";
  return (
    <>
      <b>
        Row {cell.row + 1}, column {cell.column + 1}
      </b>{" "}
      leaves player {player}'s queue.{" "}
      {taken.length === 0 ? "No neighbour is empty." : `Its ${taken.length} empty ${neighbours} the back.`}
    </>
  );
}

export function KilaniKey() {
  const view = useSelect(viewName);
  const stride = useSelect((state) => viewOf(state).kilani.stride);
  const isBlank = useSelect(hasNoCastle);
  const isTraced = useSelect(kilaniSummary)?.isTraced;
  const byCell = useSelect(isByCell);
  const embedded = useSelect(isEmbedded);
  const { search, moment } = useTime();
  if (isBlank && !embedded) return <Key rule={RULE}>Choose Castle, and draw one for each player.</Key>;
  if (view === "rounds")
    return <Key rule={RULE}>Each cell has the colour and the number of the round that took it.</Key>;
  if (view === "search") {
    const visit = byCell && search.value?.latest;
    if (isTraced) return <Key rule={visit ? <VisitWords visit={visit} /> : RULE}>{QUEUES}</Key>;
    return <Key rule={RULE}>Outlined cells are each player's frontier. Numbers count the steps of a turn.</Key>;
  }
  if (moment.value === 0) return <Key rule={RULE}>Press Play to watch{embedded || ", or paste a board"}.</Key>;
  return <Key rule={RULE}>Strong cells were taken in this {stride}. Pick a cell to see how it was reached.</Key>;
}

function fate({ player, round, step, castle, stepsFromCastle, rival }: Taking, isPast: boolean): string {
  const when = `${isPast ? "was" : "will be"} taken in round ${formatNumber(round)}, at step ${formatNumber(step)} of player ${player}'s turn`;
  if (rival) return `${when}. Only turn order decides: player ${rival} would take it by moving first.`;
  return `${when}, ${counted(stepsFromCastle, "step")} from the castle at ${castle}.`;
}

function Fate({ cell: { content, taking } }: { cell: KilaniProbe }) {
  const { send, state } = usePage();
  const { moment, search } = useTime();
  const isSelected = useSelect((state) => {
    const { hovered, selected } = cursorOf(state);
    return !hovered || isAlike(hovered, selected);
  });
  const isHidden = useSelect(isAnswerHidden);
  if (content === "wall") return "is a wall.";
  if (content !== "empty") return `is a castle of player ${content.piece}.`;
  const isPast =
    taking !== undefined && isTakenYet(state.peek(), taking, { moment: moment.value, visits: search.value?.visits });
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
