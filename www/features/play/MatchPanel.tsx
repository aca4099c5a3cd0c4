import { Badge, spotlightOn } from "../../board/players";
import { ScoreCards } from "../../board/ScoreCards";
import type { Match } from "../../document/doc";
import { influenceSummary, matchOnShow } from "../../document/selectors";
import type { MatchSummary } from "../../engine/bindings";
import { usePage, useSelect } from "../../ui/page";
import { Button, Section } from "../../ui/Section";
import { counted, formatNumber } from "../../ui/words";
import { InfluenceShares } from "../influence";
import { MoveList } from "./MoveList";
import { analysePosition } from "./match";
import { tallyOf } from "./new-match";
import { Review } from "./Review";
import { nameOf } from "./seats";

function Scores({ match, summary }: { match: Match; summary: MatchSummary }) {
  const { send } = usePage();
  const influence = useSelect(influenceSummary);
  const tally = useSelect((state) => matchOnShow(state)?.tally && tallyOf(state));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Player</span>
            </th>
            {tally && <th scope="col">Wins</th>}
            <th scope="col">Pieces left</th>
            <th scope="col">Cells</th>
          </tr>
        </thead>
        <tbody>
          {influence?.standings.map(({ score }, index) => (
            <tr
              key={index}
              class={summary.toMove === index + 1 ? "current" : ""}
              {...spotlightOn(send, { territory: index + 1 })}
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

export function MatchScores() {
  const match = useSelect(matchOnShow);
  const influence = useSelect(influenceSummary);
  const tally = useSelect((state) => matchOnShow(state)?.tally && tallyOf(state));
  if (!match || !influence) return null;
  const cards = influence.standings.map(({ score }, index) => ({
    score,
    notes: [nameOf(match.seats, index + 1), ...(tally ? [counted(tally.wins[index] ?? 0, "win")] : [])],
  }));
  return <ScoreCards cards={cards} />;
}

export function MatchPanel() {
  const { send, media } = usePage();
  const match = useSelect(matchOnShow);
  const summary = useSelect(influenceSummary)?.played;
  if (!match || !summary) return null;
  return (
    <>
      {media.isNarrow.value || (
        <Section title="Game">
          <InfluenceShares />
          <Scores match={match} summary={summary} />
        </Section>
      )}
      <Review match={match} />
      <MoveList match={match} summary={summary} />
      <Button onClick={() => send(analysePosition)}>Analyse this position</Button>
    </>
  );
}
