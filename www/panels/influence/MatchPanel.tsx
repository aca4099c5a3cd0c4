import { usePage, useSelect } from "../../board/page";
import type { MatchSummary } from "../../engine/bindings";
import type { Match } from "../../store/document";
import { analysePosition } from "../../store/match";
import { annotationOf } from "../../store/review";
import { nameOf } from "../../store/seats";
import { influenceSummary, matchOnShow, movesOnShow } from "../../store/selectors";
import { tallyOf } from "../../store/starting";
import type { State } from "../../store/state";
import { counted, formatNumber } from "../../words";
import { Key } from "../controls/Key";
import { Badge, lighting } from "../controls/players";
import { Button, Section } from "../controls/Section";
import { RULE } from "./captions";
import { MoveList } from "./MoveList";
import { Review } from "./Review";
import { ShareBar } from "./Standings";

const RING = "The ring marks the last move.";

function keyOf(state: State): string {
  if (state.passing.line) return "These are the best moves for both sides. Your game is as you left it.";
  if (annotationOf(state)?.better && !state.passing.hint) return `${RING} The star marks a better move.`;
  if (influenceSummary(state)?.played?.isOver) return `${RING} Choose any in the list to see what it was worth.`;
  return `Take turns placing a piece. ${movesOnShow(state)?.ply ? RING : ""}`;
}

export function MatchKey() {
  return <Key rule={`${RULE} Hatched cells are tied, and most cells wins.`}>{useSelect(keyOf)}</Key>;
}

function Scores({ match, summary }: { match: Match; summary: MatchSummary }) {
  const { send } = usePage();
  const influence = useSelect(influenceSummary);
  const tally = useSelect((state) => matchOnShow(state)?.tally && tallyOf(state));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            {tally && <th scope="col">Wins</th>}
            <th scope="col">Pieces left</th>
            <th scope="col">Influence</th>
          </tr>
        </thead>
        <tbody>
          {influence?.standings.map(({ score }, index) => (
            <tr
              key={index}
              class={summary.toMove === index + 1 ? "current" : ""}
              {...lighting(send, { territory: index + 1 })}
            >
              <th scope="row" class="wraps">
                <Badge player={index + 1} /> {nameOf(match.seats, index + 1)}{" "}
                {match.seats[index] !== "person" && <small>{match.seats[index]}</small>}
              </th>
              {tally && <td>{tally.wins[index]}</td>}
              <td>{summary.piecesLeft[index]}</td>
              <td>
                <b>{formatNumber(score)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {Boolean(tally?.draws) && <small>{counted(tally?.draws ?? 0, "draw")} so far</small>}
    </>
  );
}

export function MatchPanel() {
  const { send } = usePage();
  const match = useSelect(matchOnShow);
  const summary = useSelect(influenceSummary)?.played;
  if (!match || !summary) return null;
  return (
    <>
      <Section title="Game">
        <ShareBar />
        <Scores match={match} summary={summary} />
      </Section>
      <Review match={match} />
      <MoveList match={match} summary={summary} />
      <Button onClick={() => send(analysePosition)}>Analyse this position</Button>
    </>
  );
}
