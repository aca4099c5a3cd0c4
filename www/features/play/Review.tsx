// Who wins with best play after each move, and one line on the whole game.

import { Badge, colourOf } from "../../board/players";
import type { Match } from "../../document/doc";
import { viewOf } from "../../document/view";
import type { Evaluation } from "../../engine/bindings";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { showPly } from "./match";
import { nameOf, winsLabel } from "./seats";
import { isOver, moverAt, reportOf } from "./state";

/** The graph's drawing area, with a result above and below it, and then the moves' numbers. */
const PLOT = { width: 300, middle: 56, reach: 38, bottom: 116 };
const MAX_NUMBERS = 11;

function wordsFor({ margin, exact }: Evaluation, seats: Match["seats"]): string {
  const player = margin > 0 ? 1 : 2;
  if (!exact) return margin === 0 ? "about even" : `${nameOf(seats, player)}: ahead by about ${Math.abs(margin)}`;
  return margin === 0 ? "a draw" : `${winsLabel(seats, player)} by ${Math.abs(margin)}`;
}

function Bar({
  evaluation: { margin, exact },
  x,
  width,
  highest,
}: {
  evaluation: Evaluation;
  x: number;
  width: number;
  highest: number;
}) {
  const kind = exact ? "bar" : "bar estimate";
  if (margin === 0) return <circle class={kind} cx={x} cy={PLOT.middle} r={Math.min(3, width / 2)} />;
  const height = (Math.abs(margin) / highest) * PLOT.reach;
  const y = margin > 0 ? PLOT.middle - height : PLOT.middle;
  return (
    <rect
      class={kind}
      x={x - width / 2}
      y={y}
      width={width}
      height={height}
      style={{ color: colourOf(margin > 0 ? 1 : 2) }}
    />
  );
}

function Graph({ match: { seats }, evaluations }: { match: Match; evaluations: (Evaluation | undefined)[] }) {
  const { send } = usePage();
  const ply = useSelect((state) => viewOf(state).match.ply);
  const highest = Math.max(1, ...evaluations.map((evaluation) => Math.abs(evaluation?.margin ?? 0)));
  const pitch = PLOT.width / evaluations.length;
  const numberEvery = Math.ceil(evaluations.length / MAX_NUMBERS);
  return (
    <svg
      class="match-graph"
      viewBox={`0 0 ${PLOT.width} ${PLOT.bottom + 14}`}
      role="img"
      aria-label="Who wins with best play after each move"
    >
      <rect class="chosen" x={ply * pitch} width={pitch} height={PLOT.bottom + 14} rx={3} />
      {[1, 0, -1].map((sign) => (
        <g key={sign} transform={`translate(0 ${PLOT.middle - sign * PLOT.reach})`}>
          <line x2={PLOT.width} />
          {sign !== 0 && <text y={4 - sign * 9}>{wordsFor({ margin: sign * highest, exact: true }, seats)}</text>}
        </g>
      ))}
      {evaluations.map((evaluation, index) => {
        const x = (index + 0.5) * pitch;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the list of moves does the same for the keyboard
          <g key={index} class="column" onClick={() => send(showPly, index)}>
            <title>{`${index === 0 ? "At the start" : `After move ${index}`}: ${evaluation ? wordsFor(evaluation, seats) : "not known"}`}</title>
            <rect class="target" x={x - pitch / 2} width={pitch} height={PLOT.bottom + 14} />
            {evaluation && <Bar evaluation={evaluation} x={x} width={Math.min(18, pitch * 0.66)} highest={highest} />}
            {index > 0 && index % numberEvery === 0 && (
              <text x={x} y={PLOT.bottom + 10} text-anchor="middle">
                {index}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function Review({ match }: { match: Match }) {
  const { send } = usePage();
  const review = useSelect(reportOf)?.review;
  const hasGraph = match.seats.length === 2;
  const hasEnded = useSelect(isOver);
  const mover = useSelect((state) => moverAt(state, reportOf(state)?.review.turningPly ?? 0)) ?? 1;
  if (!review || !(hasEnded || review.moves.some(Boolean))) return null;
  const { evaluations, summary, turningPly } = review;
  return (
    <Section
      title={hasGraph ? "With best play" : "Review"}
      aside={evaluations.some((each) => each && !each.exact) && <small>Hollow bars are estimates</small>}
    >
      {hasGraph && <Graph match={match} evaluations={evaluations} />}
      <p class="review-summary" aria-live="polite">
        {turningPly === undefined ? (
          summary
        ) : (
          <Button kind="quiet" onClick={() => send(showPly, turningPly + 1)}>
            <Badge player={mover} /> {summary}
          </Button>
        )}
      </p>
    </Section>
  );
}
