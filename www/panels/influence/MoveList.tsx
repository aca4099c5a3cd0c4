import { usePage, useSelect } from "../../board/page";
import type { MatchSummary } from "../../engine/bindings";
import type { Match } from "../../store/document";
import { runOf } from "../../store/jobs";
import { backToOriginal, retryPly, showPly, stepPly, tryAgainFromHere } from "../../store/match";
import {
  annotationOf,
  hasBestLine,
  playBestLine,
  reviewEstimatesAgain,
  reviewedCount,
  reviewing,
  setReviewing,
} from "../../store/review";
import { reportOf } from "../../store/selectors";
import { Badge } from "../controls/players";
import { Button, Section } from "../controls/Section";

function ReviewButton({ moves }: { moves: number }) {
  const { send } = usePage();
  const done = useSelect(reviewedCount);
  const isRunning = useSelect((state) => runOf(state, reviewing)?.status === "running");
  const hasEstimates = useSelect((state) => reportOf(state)?.review.moves.some((move) => move?.exact === false));
  if (done >= moves) {
    return (
      hasEstimates && (
        <Button kind="quiet" onClick={() => send(reviewEstimatesAgain)}>
          Search again
        </Button>
      )
    );
  }
  return (
    <Button kind="quiet" onClick={() => send(setReviewing, !isRunning)}>
      {isRunning ? `Stop reviewing (${done} of ${moves})` : "Review"}
    </Button>
  );
}

/** What can be done with the chosen move. */
function Actions({ match }: { match: Match }) {
  const { send } = usePage();
  const annotation = useSelect(annotationOf);
  const canRetry = useSelect(retryPly) !== undefined;
  const isLookingBack = useSelect((state) => state.view.match.ply) < match.cells.length || annotation !== undefined;
  return (
    <div class="row wraps">
      {useSelect(hasBestLine) && (
        <Button kind="quiet" onClick={() => send(playBestLine)}>
          Play out the best line
        </Button>
      )}
      {canRetry && isLookingBack && (
        <Button kind="quiet" onClick={() => send(tryAgainFromHere)}>
          Try again from here
        </Button>
      )}
      {match.original && (
        <Button kind="quiet" onClick={() => send(backToOriginal)}>
          Back to the original game
        </Button>
      )}
    </div>
  );
}

export function MoveList({ match, summary }: { match: Match; summary: MatchSummary }) {
  const { send } = usePage();
  const line = useSelect((state) => state.passing.line);
  const annotations = useSelect(reportOf)?.review.moves;
  const ply = useSelect((state) => state.view.match.ply);
  const choose = (count: number) =>
    line && count > line.from ? send(stepPly, count - line.ply) : send(showPly, count);
  return (
    <Section title={line ? "Best line" : "Moves"} aside={<ReviewButton moves={match.cells.length} />}>
      {summary.moves.length === 0 && <p class="hint">No moves yet.</p>}
      <ol class="moves">
        {summary.moves.map(({ player, name }, index) => {
          const annotation = line && index >= line.from ? undefined : annotations?.[index];
          return (
            <li key={index}>
              <button
                type="button"
                class="plain"
                aria-current={(line?.ply ?? ply) === index + 1}
                onClick={() => choose(index + 1)}
              >
                <small>{index + 1}</small> <Badge player={player} /> <b>{name}</b>{" "}
                {annotation && <span class={annotation.grade}>{annotation.remark}</span>}
              </button>
            </li>
          );
        })}
      </ol>
      {!line && <Actions match={match} />}
    </Section>
  );
}
