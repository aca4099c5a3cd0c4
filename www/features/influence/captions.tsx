import { cursorOf } from "../../board/cursor";
import { Key } from "../../board/Key";
import { activePlayer, concealsAnswer, explains, previews, toolInHand, viewName } from "../../board/options";
import { Badge } from "../../board/players";
import { useScene } from "../../board/scene";
import { isAnswerHidden, isEmbedded } from "../../document/embedding";
import { influenceSummary } from "../../document/selectors";
import type { InfluenceProbe } from "../../engine/bindings";
import { usePage, useSelect } from "../../ui/page";
import { counted, formatNumber } from "../../ui/words";

export const RULE = "Each cell belongs to the nearest piece.";
const TIES = "Hatched cells are tied.";
const OUTLINES = "A move's value is the number of such outlines that cover it, from cells not yet the player's.";

export function InfluenceKey() {
  const chosen = <Badge player={useSelect(activePlayer)} />;
  const influence = useSelect(influenceSummary);
  const view = useSelect(viewName);
  const isConcealed = useSelect(concealsAnswer);
  const { media } = usePage();
  const embedded = useSelect(isEmbedded);
  const hasEqualMoves = useSelect(
    (state) => (influenceSummary(state)?.standings[activePlayer(state) - 1]?.bestCount ?? 0) > 1,
  );
  if (!influence) return null;
  if (view === "distances") {
    const invitation = isConcealed ? TIES : "Pick a cell to outline the moves that would win it.";
    return <Key rule={`${RULE} Numbers are the steps to it.`}>{invitation}</Key>;
  }
  if (influence.standings.some(({ best, bestCount }) => best !== undefined && bestCount === 0))
    return <Key rule={RULE}>No cell is empty, so every player must pass.</Key>;
  if (view === "values")
    return <Key rule={RULE}>Numbers and colour show how many cells {chosen} would gain by playing there.</Key>;
  const rule = `${RULE} ${media.isTouchScreen.value ? "Tap twice" : "Click"} to place one${embedded ? "" : ", or paste a board"}.`;
  if (isConcealed) return <Key rule={rule}>{TIES}</Key>;
  return (
    <Key rule={rule}>
      ★ is each player's best move, with the cells it gains.{hasEqualMoves && <> ☆&nbsp;is as good for {chosen}.</>}{" "}
      {TIES}
    </Key>
  );
}

function Whose({ cell: { content, holder, nearest } }: { cell: InfluenceProbe }) {
  if (content === "wall") return "is a wall.";
  if (content !== "empty")
    return (
      <>
        holds a piece of <Badge player={content.piece} />.
      </>
    );
  if (nearest.length === 0) return "is nobody's yet.";
  const reasons = nearest.map(({ player, name, steps }, index) => (
    <span key={player}>
      {index === 0 ? counted(steps, "step") : `, ${formatNumber(steps)}`} from <Badge player={player} /> at {name}
    </span>
  ));
  return (
    <>
      {holder ? (
        <>
          belongs to <Badge player={holder} />
        </>
      ) : (
        "is tied"
      )}
      : {reasons}.
    </>
  );
}

function Effect({ effect: { won, tied, scores } }: { effect: NonNullable<InfluenceProbe["effect"]> }) {
  const { media } = usePage();
  const influence = useSelect(influenceSummary);
  const changes = scores.map((score, index) => {
    const before = influence?.standings[index]?.score ?? score;
    return (
      <span key={index}>
        <span class="change">
          <Badge player={index + 1} /> {score === before || `${formatNumber(before)} → `}
          <b>{formatNumber(score)}</b>
        </span>{" "}
      </span>
    );
  });
  return (
    <>
      {" "}
      Playing here wins {counted(won, "cell")}
      {tied > 0 && ` and ties ${formatNumber(tied)}`}
      {/* Where room is short, the strip or the table is what shows scores. */}
      {media.isCompact.value ? "." : <>: {changes}</>}
    </>
  );
}

function Outline({ cell: { name, nearest } }: { cell: InfluenceProbe }) {
  const steps = nearest[0] && (
    <> is {counted(nearest[0].steps, "step")} from the nearest piece, so a move anywhere in the outline would win it.</>
  );
  return (
    <>
      <b>{name}</b>
      {steps ?? " is nobody's yet, so a move anywhere in the outline would win it."}{" "}
      <span class="line">{OUTLINES}</span>
    </>
  );
}

export function InfluenceCell() {
  const cell = useScene().probe.value;
  const isExplaining = useSelect(explains);
  const isPreviewing = useSelect(previews);
  const isTouchScreen = usePage().media.isTouchScreen.value;
  // A selection that neither the mouse nor the keyboard is at was made by a first tap.
  const isTapped = useSelect((state) => !cursorOf(state).hovered && !cursorOf(state).hasCursor) && isTouchScreen;
  const places = useSelect((state) => (isAnswerHidden(state) ? toolInHand(state) === "piece" : previews(state)));
  if (cell?.game !== "influence") return null;
  if (cell.effect && isExplaining && !isPreviewing) return <Outline cell={cell} />;
  const again = isTapped && places && cell.effect && <b> Tap again to place.</b>;
  return (
    <>
      <b>{cell.name}</b> <Whose cell={cell} />
      <span class="line">
        {cell.effect && isPreviewing && <Effect effect={cell.effect} />}
        {again}
      </span>
    </>
  );
}
