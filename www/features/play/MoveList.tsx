import { Badge } from "../../board/players";
import type { Match } from "../../document/doc";
import { viewOf } from "../../document/view";
import type { MatchSummary } from "../../engine/bindings";
import { runOf } from "../../store/jobs";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { backToOriginal, showPly, stepPly } from "./match";
import { hasBestLine, playBestLine, reviewEstimatesAgain, reviewedCount, reviewJob, setReviewing } from "./review";
import { playOf, reportOf } from "./state";

function ReviewButton({ moves }: { moves: number }) {
  const { send } = usePage();
  const done = useSelect(reviewedCount);
  const isRunning = useSelect((state) => runOf(state, reviewJob)?.status === "running");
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

function Actions({ match }: { match: Match }) {
  const { send } = usePage();
  return (
    <div class="row wraps">
      {useSelect(hasBestLine) && (
        <Button kind="quiet" onClick={() => send(playBestLine)}>
          Play out the best line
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
  const line = useSelect((state) => playOf(state).line);
  const annotations = useSelect(reportOf)?.review.moves;
  const ply = useSelect((state) => viewOf(state).match.ply);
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
                {annotation && (
                  <span class={annotation.grade} title={annotation.text}>
                    {annotation.remark}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      {!line && <Actions match={match} />}
    </Section>
  );
}
