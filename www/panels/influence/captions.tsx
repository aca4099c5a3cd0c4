import { isNarrow } from "../../board/media";
import { concealsAnswer, explains, isAwaitingTap, player, view } from "../../board/state";
import { match } from "../../document/match";
import { influence } from "../../document/studies";
import type { InfluenceProbe } from "../../engine/bindings";
import { Badge } from "../controls/players";
import { counted, figure } from "../controls/words";

export function InfluenceKey() {
  const chosen = <Badge player={player.value} />;
  if (!influence.value) return null;
  if (match.value) return "Take turns placing a piece. Each cell belongs to the nearest piece, and most cells wins.";
  if (view.value === "distances") return "Steps from each cell to the nearest piece. Hatched cells are tied.";
  if (influence.value.standings[0]?.bestCount === 0) return "No cell is empty, so every player must pass.";
  if (view.value === "territory" && concealsAnswer.value) return "Hatched cells are tied and belong to nobody.";
  if (view.value === "values") return <>The Influence that {chosen} would have after playing on each cell.</>;
  return (
    <>Large rings mark each player's best last move; small ones are as good for {chosen}. Hatched cells are tied.</>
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
      {index === 0 ? counted(steps, "step") : `, ${figure(steps)}`} from <Badge player={player} /> at {name}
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
  const changes = scores.map((score, index) => {
    const before = influence.value?.standings[index]?.score ?? score;
    return (
      <span key={index}>
        <span class="change">
          <Badge player={index + 1} /> {score === before || `${figure(before)} → `}
          <b>{figure(score)}</b>
        </span>{" "}
      </span>
    );
  });
  return (
    <span class="line">
      {" "}
      Playing here wins {counted(won, "cell")}
      {tied > 0 && ` and ties ${figure(tied)}`}
      {/* On a phone the strip below shows the new scores. */}
      {isNarrow.value ? "." : <>: {changes}</>}
      {isAwaitingTap.value && <b> Tap again to place.</b>}
    </span>
  );
}

export function InfluenceCell({ cell }: { cell: InfluenceProbe }) {
  return (
    <>
      <b>{cell.name}</b> <Whose cell={cell} />
      {cell.effect && explains.value && <Effect effect={cell.effect} />}
    </>
  );
}
