// The bar under a game in play: whose turn it is, what a move was worth, or who won.

import { usePage, useSelect } from "../../board/page";
import { stepPly } from "../../store/match";
import { annotationOf, leaveLine } from "../../store/review";
import { nameOf, resultOf } from "../../store/seats";
import { influenceSummary, matchOnShow, movesOnShow } from "../../store/selectors";
import { nextLevelOf, playNextLevel, rematch } from "../../store/starting";
import type { State } from "../../store/state";
import { thoughtOf } from "../../store/thinking";
import { capitalised, counted } from "../../words";
import { IconButton } from "../controls/Icon";
import { Badge } from "../controls/players";
import { Button } from "../controls/Section";
import { randomSeed } from "../seed";

function detailOf(state: State): string {
  const { purpose, best } = thoughtOf(state) ?? {};
  const { hint, unproved } = state.passing;
  if (purpose === "move") return `thinking${best ? `, ${counted(best.finding.depth, "move")} deep` : ""}…`;
  if (hint?.best) return `${hint.best.text}${purpose ? "…" : ""}`;
  if (purpose) return "looking for a hint…";
  const { toMove = 1, piecesLeft = [] } = influenceSummary(state)?.played ?? {};
  const left = `${counted(piecesLeft[toMove - 1] ?? 0, "piece")} left`;
  return unproved && unproved === matchOnShow(state)?.cells
    ? `${left} · the computer could not search to the end`
    : left;
}

function Words() {
  const match = useSelect(matchOnShow);
  const influence = useSelect(influenceSummary);
  const detail = useSelect(detailOf);
  const line = useSelect((state) => state.passing.line);
  const annotation = useSelect(annotationOf);
  const ply = useSelect((state) => state.view.match.ply);
  const hint = useSelect((state) => state.passing.hint);
  if (!match || !influence?.played) return null;
  const { toMove } = influence.played;
  if (line) {
    return (
      <>
        <b>Best play from move {line.from + 1}</b>
        {!toMove && ` · ${resultOf(match.seats, influence)}`}
      </>
    );
  }
  if (!toMove) return <b class="result">{resultOf(match.seats, influence)}</b>;
  if (annotation && ply < match.cells.length && !hint) {
    return (
      <>
        <b>Move {ply}</b> · {annotation.text}
      </>
    );
  }
  const name = nameOf(match.seats, toMove);
  return (
    <>
      <Badge player={toMove} /> <b>{name === "You" ? "Your turn" : `${name} to move`}</b> · {detail}
    </>
  );
}

function Offers() {
  const { send } = usePage();
  const line = useSelect((state) => state.passing.line);
  const level = useSelect(nextLevelOf);
  const isOver = useSelect((state) => influenceSummary(state)?.played?.isOver);
  if (line) return <Button onClick={() => send(leaveLine)}>Back to the game</Button>;
  if (!isOver) return null;
  return (
    <>
      {level && <Button onClick={() => send(playNextLevel, randomSeed())}>Try {capitalised(level)}</Button>}
      <Button kind="primary" onClick={() => send(rematch, randomSeed())}>
        Rematch
      </Button>
    </>
  );
}

export function Turn() {
  const { send } = usePage();
  const isAtStart = useSelect((state) => movesOnShow(state)?.ply === (state.passing.line?.from ?? 0));
  const isAtEnd = useSelect((state) => movesOnShow(state)?.ply === movesOnShow(state)?.cells.length);
  const hasEnded = useSelect((state) => !state.passing.line && influenceSummary(state)?.played?.isOver) && isAtEnd;
  return (
    <div class={hasEnded ? "turn ended" : "turn"}>
      <p aria-live="polite">
        <Words />
      </p>
      <div class="row end">
        <Offers />
        <IconButton icon="previous" label="Previous move" onClick={() => send(stepPly, -1)} isDisabled={isAtStart} />
        <IconButton icon="next" label="Next move" onClick={() => send(stepPly, 1)} isDisabled={isAtEnd} />
      </div>
    </div>
  );
}
