// The bar under a game in play: whose turn it is, what a move was worth, or who won.

import { Badge } from "../../board/players";
import { influenceSummary, matchOnShow, movesOnShow } from "../../document/selectors";
import { viewOf } from "../../document/view";
import type { State } from "../../store/state";
import { IconButton } from "../../ui/Icon";
import { usePage, useSelect } from "../../ui/page";
import { Button } from "../../ui/Section";
import { randomSeed } from "../../ui/seed";
import { capitalised, counted } from "../../ui/words";
import { retryPly, showPly, stepPly, tryAgainFromHere } from "./match";
import { nextLevelOf, playNextLevel, rematch } from "./new-match";
import { annotationOf } from "./review";
import { searchUnderWay } from "./search";
import { nameOf, resultOf, turnLabel } from "./seats";
import { isLookingBack, isOver, leaveLine, moverAt, playOf } from "./state";

function detailOf(state: State): string {
  const { purpose, best } = searchUnderWay(state) ?? {};
  const { hint, unproved } = playOf(state);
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
  const line = useSelect((state) => playOf(state).line);
  const annotation = useSelect(annotationOf);
  const ply = useSelect((state) => viewOf(state).match.ply);
  const hint = useSelect((state) => playOf(state).hint);
  const mover = useSelect((state) => moverAt(state, viewOf(state).match.ply - 1));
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
  if (ply < match.cells.length) {
    const place = ply === 0 ? "the start" : `after move ${ply} of ${match.cells.length}`;
    const isJudged = annotation && mover && !hint;
    return (
      <>
        <b>{isJudged && influence.played.isOver ? `Move ${ply}` : "Earlier position"}</b> ·{" "}
        {isJudged ? (
          <>
            <Badge player={mover} /> {nameOf(match.seats, mover)}: {annotation.text}
          </>
        ) : hint ? (
          detail
        ) : (
          place
        )}
      </>
    );
  }
  return (
    <>
      <Badge player={toMove} /> <b>{turnLabel(match.seats, toMove)}</b> · {detail}
    </>
  );
}

function Offers() {
  const { send } = usePage();
  const line = useSelect((state) => playOf(state).line);
  const level = useSelect(nextLevelOf);
  const hasEnded = useSelect(isOver);
  const isEarlier = useSelect(isLookingBack);
  const canRetry = useSelect(retryPly) !== undefined;
  if (line) return <Button onClick={() => send(leaveLine)}>Back to the game</Button>;
  return (
    <>
      {canRetry && <Button onClick={() => send(tryAgainFromHere)}>Try again from here</Button>}
      {level && !isEarlier && (
        <Button onClick={() => send(playNextLevel, randomSeed())}>Try {capitalised(level)}</Button>
      )}
      {hasEnded && (
        <Button kind="primary" onClick={() => send(rematch, randomSeed())}>
          Rematch
        </Button>
      )}
      {isEarlier && !hasEnded && (
        <Button kind="primary" onClick={() => send(showPly, Infinity)}>
          Back to the game
        </Button>
      )}
    </>
  );
}

export function Turn() {
  const { send } = usePage();
  const isAtStart = useSelect((state) => movesOnShow(state)?.ply === (playOf(state).line?.from ?? 0));
  const isAtEnd = useSelect((state) => movesOnShow(state)?.ply === movesOnShow(state)?.cells.length);
  return (
    <div class="turn">
      <p aria-live="polite">
        <Words />
      </p>
      <div class="row offers">
        <Offers />
      </div>
      <div class="row end">
        <IconButton icon="previous" label="Previous move" onClick={() => send(stepPly, -1)} isDisabled={isAtStart} />
        <IconButton icon="next" label="Next move" onClick={() => send(stepPly, 1)} isDisabled={isAtEnd} />
      </div>
    </div>
  );
}
