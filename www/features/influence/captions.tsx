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
const OUTLINES = "A move gains each cell whose outline covers it.";

export function InfluenceKey() {
  const player = useSelect(activePlayer);
  const influence = useSelect(influenceSummary);
  const view = useSelect(viewName);
  const isConcealed = useSelect(concealsAnswer);
  const { track } = useScene();
  const isSpreading = useSelect(() => track.value?.isAtEnd === false);
  const places = useSelect(toolInHand) === "piece";
  const { isTouchScreen, isNarrow } = usePage().media;
  if (!influence) return null;
  const { standings, tied } = influence;
  const ties = tied > 0 && (
    <>
      <span class="sentence">Grey cells are tied.</span>{" "}
    </>
  );
  if (view === "distances") {
    const invitation = isConcealed || isSpreading || "Pick a cell to outline the moves that would win it.";
    return <Key rule="All pieces spread at once, and each cell counts its steps.">{invitation}</Key>;
  }
  if (standings.some(({ best, bestCount }) => best !== undefined && bestCount === 0))
    return <Key rule={RULE}>No cell is empty, so every player must pass.</Key>;
  if (view === "values") {
    const rule = (
      <>
        Each number is how many cells <Badge player={player} /> would gain by playing there.
      </>
    );
    return <Key rule={rule}>Dashed rings mark the best moves.</Key>;
  }
  const invitation = places && `${isTouchScreen.value ? "Tap twice" : "Click"} to place a piece.`;
  if (isConcealed)
    return (
      <Key rule={RULE}>
        {ties}
        {invitation}
      </Key>
    );
  return (
    <Key rule={RULE}>
      {ties}
      <span class="sentence">Rings mark the best moves and their gains.</span> {isNarrow.value || invitation}
    </Key>
  );
}

function Whose({ cell: { content, holder, nearest } }: { cell: InfluenceProbe }) {
  if (content === "wall") return "is a wall.";
  if (content !== "empty") return <>holds player {content.piece}'s piece.</>;
  if (nearest.length === 0) return "is nobody's yet.";
  // Only the pieces that decide it.
  const reasons = nearest
    .filter(({ steps }) => steps === nearest[0]?.steps)
    .map(({ player, name, steps }, index) => (
      <span key={player}>
        {index === 0 ? `${counted(steps, "step")} from` : " and"} <Badge player={player} /> at {name}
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
  const hasCards = useSelect(isEmbedded);
  const { isNarrow } = usePage().media;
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
      {hasCards || isNarrow.value ? "." : <>: {changes}</>}
    </>
  );
}

function Outline({ cell: { name, nearest } }: { cell: InfluenceProbe }) {
  const steps = nearest[0] && (
    <> is {counted(nearest[0].steps, "step")} from the nearest piece, so any move in the outline wins it.</>
  );
  return (
    <>
      <b>{name}</b>
      {steps ?? " is nobody's yet, so any move in the outline wins it."} <span class="line hint">{OUTLINES}</span>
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
  const places = useSelect((state) => toolInHand(state) === "piece" && (isAnswerHidden(state) || previews(state)));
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
