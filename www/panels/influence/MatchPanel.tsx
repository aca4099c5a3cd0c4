import { showsBestInPlay } from "../../board/state";
import { analysePosition, match, played, showMove } from "../../document/match";
import { influence } from "../../document/studies";
import { isReviewing, review, stopReviewing, verdicts } from "../../document/thinking";
import type { Match } from "../../document/work";
import type { MatchSummary, Verdict } from "../../engine/bindings";
import { Badge, colourOf, lighting } from "../controls/players";
import { Button, Section } from "../controls/Section";
import { figure } from "../controls/words";
import { ShareBar } from "./Standings";
import { nameOf } from "./seats";

interface Props {
  game: Match;
  summary: MatchSummary;
}

function Scores({ game, summary }: Props) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Pieces left</th>
          <th scope="col">Influence</th>
        </tr>
      </thead>
      <tbody>
        {influence.value?.standings.map(({ score }, index) => (
          <tr key={index} class={summary.toMove === index + 1 ? "current" : ""} {...lighting({ territory: index + 1 })}>
            <th scope="row">
              <Badge player={index + 1} /> {nameOf(game.seats, index + 1)}{" "}
              {game.seats[index] !== "person" && <small>{game.seats[index]}</small>}
            </th>
            <td>{summary.piecesLeft[index]}</td>
            <td>
              <b>{figure(score)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const DASHES = ["none", "7 4", "2 4", "9 4 2 4"];

function Chart({ game, summary: { scores } }: Props) {
  const players = scores[0] ?? [];
  const turns = game.piecesEach * players.length;
  const highest = Math.max(1, ...scores.flat());
  return (
    <svg
      class="match-chart"
      viewBox={`0 0 ${turns} ${highest}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Influence after each move"
    >
      <line x1={game.shown} x2={game.shown} y1={0} y2={highest} />
      {players.map((_, index) => (
        <polyline
          key={index}
          points={scores.map((row, turn) => `${turn},${highest - (row[index] ?? 0)}`).join(" ")}
          style={{ stroke: colourOf(index + 1), strokeDasharray: DASHES[index] }}
        />
      ))}
    </svg>
  );
}

function remark({ review: { bestMargin, playedMargin, exact }, bestName }: Verdict): string {
  const loss = bestMargin - playedMargin;
  if (loss === 0) return exact ? "best (exact)" : "none better found";
  return exact
    ? `gave up ${figure(loss)}: ${bestName} was best (exact)`
    : `gave up about ${figure(loss)}: ${bestName} looks best`;
}

function Moves({ game, summary }: Props) {
  if (summary.moves.length === 0) return <p class="hint">No moves yet.</p>;
  return (
    <ol class="moves">
      {summary.moves.map(({ player, name }, index) => {
        const verdict = verdicts.value[index];
        return (
          <li key={index}>
            <button
              type="button"
              class="plain"
              aria-current={game.shown === index + 1}
              onClick={() => showMove(index + 1)}
            >
              <small>{index + 1}</small> <Badge player={player} /> <b>{name}</b>{" "}
              {verdict && <span>{remark(verdict)}</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function ReviewButton({ moves }: { moves: number }) {
  const done = verdicts.value.length;
  if (!isReviewing.value && done >= moves) return null;
  return (
    <Button kind="quiet" onClick={isReviewing.value ? stopReviewing : review}>
      {isReviewing.value ? `Stop reviewing (${done} of ${moves})` : "Review"}
    </Button>
  );
}

export function MatchPanel() {
  const [game, summary] = [match.value, played.value];
  if (!game || !summary) return null;
  const toggleBest = () => {
    showsBestInPlay.value = !showsBestInPlay.value;
  };
  return (
    <>
      <Section title="Game">
        <ShareBar />
        <Scores game={game} summary={summary} />
      </Section>
      <Section title="Influence over the game">
        <Chart game={game} summary={summary} />
      </Section>
      <Section title="Moves" aside={<ReviewButton moves={game.cells.length} />}>
        <Moves game={game} summary={summary} />
      </Section>
      <label class="row check">
        <input type="checkbox" checked={showsBestInPlay.value} onChange={toggleBest} /> Mark each player's best last
        move
      </label>
      <Button onClick={analysePosition}>Analyse this position</Button>
    </>
  );
}
